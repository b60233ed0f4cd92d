import type { Person } from "../../shared/protocol/classes.ts";
import type { LessonDoor, Place, Plan } from "../../shared/protocol/lessons.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import type { Order, Wall } from "../../shared/protocol/wall.ts";
import { Device } from "./device.ts";
import { FeedLink } from "./feed-link.ts";
import type { Link } from "./link.ts";

/** A learner's browser, without its pages. */
export class Pupil {
  constructor(
    readonly device: Device,
    private readonly code: string,
  ) {}

  static async join(address: string, code: string, name: string): Promise<Pupil> {
    const device = new Device(address);
    await device.ok(`/lesson-codes/${code}/learners`, { name });
    return new Pupil(device, code);
  }

  async you(): Promise<LessonDoor["you"]> {
    return (await this.device.ok<LessonDoor>(`/lesson-codes/${this.code}`)).you;
  }

  async place(): Promise<Place> {
    const place = (await this.you())?.place;
    if (!place) throw new Error("The learner has no place.");
    return place;
  }

  async enter(): Promise<Link> {
    return this.device.connect(await this.place());
  }
}

/** A lesson of a new class, as its instructor runs it. */
export class TaughtLesson {
  private constructor(
    readonly teacher: Device,
    readonly feed: FeedLink,
    readonly classId: string,
    readonly id: string,
    readonly code: string,
  ) {}

  static async launch(teacher: Device, people: Partial<Person>[], plan: Partial<Plan> & { scenario?: string } = {}) {
    const { id: classId } = await teacher.ok<{ id: string }>("/classes", { name: "Second year" });
    if (people.length > 0) await teacher.ok(`/classes/${classId}/learners`, { people });
    const { id, code } = await teacher.ok<{ id: string; code: string }>(`/classes/${classId}/lessons`, {
      scenario: "toy",
      ...plan,
    });
    return new TaughtLesson(teacher, await FeedLink.open(teacher), classId, id, code);
  }

  joins(name: string): Promise<Pupil> {
    return Pupil.join(this.teacher.address, this.code, name);
  }

  orders(order: Order): Promise<Reply> {
    return this.feed.asks("order", { lesson: this.id, order });
  }

  wall(): Promise<Wall> {
    return this.feed.asks("watch", { lesson: this.id });
  }

  /** Each team's members by name, with their seats. */
  async seating(): Promise<Record<string, string | null>[]> {
    const { teams } = await this.wall();
    return teams.map(({ members }) => Object.fromEntries(members.map(({ name, seat }) => [name, seat])));
  }

  async idOf(name: string): Promise<string> {
    const { teams, waiting, removed } = await this.wall();
    const everyone = [...teams.flatMap(({ members }) => members), ...waiting, ...removed];
    return everyone.find((each) => each.name === name)?.learner ?? "";
  }
}
