import { Device } from "../../server/testing/device.ts";
import type { SessionPage } from "../../shared/protocol/http.ts";
import type { LessonPage } from "../../shared/protocol/lessons.ts";
import type { ClassResults } from "../../shared/protocol/records.ts";
import { INSTRUCTOR, idOf } from "./school.ts";

export const LATER_VIEWS = 10;

export type Timing = { page: string; first: number; later: number };

/** On a server that has only just started, so a first view finds nothing kept and nothing compiled. */
export async function timePages(address: string): Promise<Timing[]> {
  const [instructor, learner] = [new Device(address), new Device(address)];
  await instructor.ok("/sign-in", INSTRUCTOR);
  await learner.ok("/me", { token: "token-0" });

  const timings: Timing[] = [];
  async function time<Body>(page: string, device: Device, path: string, listed: (body: Body) => unknown[]) {
    const times: number[] = [];
    for (let view = 0; view <= LATER_VIEWS; view++) {
      const start = performance.now();
      const body = await device.ok<Body>(path);
      times.push(performance.now() - start);
      if (listed(body).length === 0) throw new Error(`${path} lists nothing.`);
    }
    timings.push({ page, first: times[0] as number, later: Math.max(...times.slice(1)) });
  }

  const sessions = (page: SessionPage) => page.sessions;
  const taught = `/classes/${idOf(0)}`;
  await time("The instructor's list", instructor, "/sessions", sessions);
  await time("Its page after 9,900 sessions", instructor, `/sessions?after=${idOf(100)}`, sessions);
  await time("The classes", instructor, "/classes", (body: { classes: unknown[] }) => body.classes);
  await time("A class", instructor, taught, (body: { learners: unknown[] }) => body.learners);
  await time("Its lessons", instructor, `${taught}/lessons`, (page: LessonPage) => page.lessons);
  await time("Its results", instructor, `${taught}/results`, (results: ClassResults) => results.scenarios);
  await time("A learner's sessions", learner, "/me/sessions", sessions);
  return timings;
}
