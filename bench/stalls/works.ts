import { setTimeout as delay } from "node:timers/promises";
import type { Device } from "../../server/testing/device.ts";
import type { RosterImport } from "../../shared/protocol/classes.ts";
import { MOST_LEARNERS } from "../../shared/protocol/classes.ts";
import type { Branched, Upload } from "../../shared/protocol/http.ts";
import type { Imported } from "../../shared/protocol/records.ts";
import { REHEARSAL_RUNS, type Run, type SavedDraft } from "../../shared/protocol/studio.ts";
import { idOf, PER_CLASS } from "../classes/school.ts";
import { firstHunt } from "./hunts.ts";

export type Played = { file: Uint8Array; ticks: number };
export type Materials = Record<"csv" | "xlsx" | "plan" | "weather" | "draft", Uint8Array> &
  Record<"camp" | "mission", Played>;

/** In order: some take up what an earlier one made. Each fails unless the server really did the work. */
export function worksOf(instructor: Device, materials: Materials): Record<string, () => Promise<unknown>> {
  async function ask(path: string, body?: Uint8Array): Promise<Response> {
    const headers = { cookie: instructor.cookie, "content-type": "application/octet-stream" };
    const sent = body && { method: "POST", body: body as Uint8Array<ArrayBuffer> };
    const response = await fetch(`${instructor.address}/api${path}`, { headers, ...sent });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }
  const send = async <Answer>(path: string, body: Uint8Array) => (await (await ask(path, body)).json()) as Answer;
  /** Nothing is kept or parsed, since this process also plays the rooms. */
  const download = async (path: string) => (await ask(path)).body?.pipeTo(new WritableStream());

  const made = { class: "", scenario: "home-flat", camp: "", mission: "", work: "", draft: new Uint8Array() };

  async function enrol(file: Uint8Array, kind: "new" | "changed") {
    made.class ||= (await instructor.ok<{ id: string }>("/classes", { name: "Everyone" })).id;
    const { changes, problems } = await send<RosterImport>(`/classes/${made.class}/roster`, file);
    if (changes.filter((change) => change.kind === kind).length < MOST_LEARNERS) throw new Error(problems[0]?.text.en);
  }

  async function upload(name: string, file: Uint8Array) {
    const { scenario, problems } = await send<Upload>(`/uploads?scenario=${made.scenario}&name=${name}`, file);
    if (!scenario) throw new Error(problems[0]?.message);
    made.scenario = scenario;
  }

  async function bring(what: "camp" | "mission") {
    made[what] = (await send<Imported>("/recordings", materials[what].file)).id;
  }

  const branch = (what: "camp" | "mission") =>
    instructor.ok<Branched>(`/sessions/${made[what]}/branches`, { tick: Math.floor(0.95 * materials[what].ticks) });

  return {
    "Nothing, for comparison": () => delay(2_000),
    "The first game of hide-and-seek, which solves the maze": () => firstHunt(instructor.address),
    "The largest roster, as CSV": () => enrol(materials.csv, "new"),
    "The same as XLSX, changing everyone": () => enrol(materials.xlsx, "changed"),
    "The largest weather file": () => upload("year.epw", materials.weather),
    "The largest plan": () => upload("home.sh3d", materials.plan),
    "The first start of a session on both": () => instructor.create("Owner", { scenario: made.scenario }),
    "The import of a camp week": () => bring("camp"),
    "Its export": () => download(`/sessions/${made.camp}/recording`),
    "Its replay": () => download(`/sessions/${made.camp}/replay`),
    "A branch late in it, played again from the start": () => branch("camp"),
    "A home mission's branch, and its debrief": async () => {
      await bring("mission");
      await instructor.ok(`/sessions/${(await branch("mission")).id}/end`, {});
    },
    "A case in the studio: copied, checked, saved and published": async () => {
      const { id } = await instructor.ok<{ id: string }>("/works", { scenario: "count" });
      const { work } = await instructor.ok<SavedDraft>(`/works/${id}`);
      Object.assign(made, { work: id, draft: Buffer.from(JSON.stringify(work)) });
      await send("/studio/checks", made.draft);
      await send(`/works/${id}/draft?base=0&revision=1&writer=bench`, made.draft);
      await instructor.ok(`/works/${id}/versions`, { class: made.class });
    },
    [`Its rehearsal, ${REHEARSAL_RUNS} runs`]: async () => {
      for (let first = 1; first <= REHEARSAL_RUNS; ) {
        const path = `/studio/runs?first=${first}&last=${REHEARSAL_RUNS}`;
        first += (await send<{ runs: Run[] }>(path, made.draft)).runs.length;
      }
    },
    "The largest draft, saved and opened": async () => {
      await send(`/works/${made.work}/draft?base=1&revision=2&writer=bench`, materials.draft);
      await download(`/works/${made.work}`);
    },
    [`The XLSX of a class of ${PER_CLASS} sessions`]: () => download(`/classes/${idOf(0)}/results.xlsx`),
    "Its statements": () => download(`/classes/${idOf(0)}/statements.json`),
  };
}
