import { join } from "node:path";
import type { Action } from "../../../../shared/games/day-camp/actions.ts";
import { type Backdrop, DIRECTOR } from "../../../../shared/games/day-camp/backdrop.ts";
import { DAY_TICKS } from "../../../../shared/games/day-camp/entities.ts";
import type { CampEvent } from "../../../../shared/games/day-camp/events.ts";
import { explain } from "../../../../shared/games/day-camp/explain.ts";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import type { Input } from "../../../../shared/input.ts";
import { isRefusal } from "../../../../shared/refusal.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { rulesOf } from "../rules.ts";
import { CONTENT, readCamp } from "../script/read.ts";
import type { Script } from "../script/script.ts";
import { type Band, childrenAt, type Person, personOf, type State, settingOf, type World } from "../state.ts";
import { inWords } from "./words.ts";

export const WEEK_FILE = join(CONTENT, "camp-week.yaml");
export const WEEK = (await readCamp(WEEK_FILE)).scenario as Script;

/** The shipped camp, with only some of its days. */
export function weekOf(...days: string[]): Script {
  const rows = days.map((id) => [id, WEEK.days[id]]);
  return { ...WEEK, days: Object.fromEntries(rows), targets: WEEK.targets.slice(0, days.length) };
}

/** A camp in which no seat acts unless a test makes it. */
export class Camp {
  readonly rules;
  readonly state: State;
  readonly world: World;

  constructor(script = WEEK, seed = 1) {
    this.rules = rulesOf(script);
    this.state = this.rules.start(seed);
    this.world = { ...settingOf(script), state: this.state, events: [] };
  }

  get children(): Person[] {
    return childrenAt(this.world);
  }

  person(id: string): Person {
    return personOf(this.world, id);
  }

  group(counsellor: string): Band {
    return this.state.groups[counsellor] as Band;
  }

  picture(seat = DIRECTOR): Picture {
    return this.rules.knows(this.state, seat).picture();
  }

  logged<Kind extends CampEvent["kind"]>(kind: Kind) {
    return this.world.events.filter((event): event is Extract<CampEvent, { kind: Kind }> => event.kind === kind);
  }

  /** "Why do I feel this?", in English. */
  why(id: string): string {
    const feeling = this.picture().feelings.get(id);
    if (!feeling) return "";
    const { what, because, urge } = explain(this.rules.backdrop as Backdrop, feeling);
    return [what, ...because, urge].map((text) => inWords(text)).join(" ");
  }

  /** The refusal's code, if there is one. */
  input(input: Input<Action>): string | undefined {
    const result = this.rules.apply(this.state, input);
    if (isRefusal(result)) return result.refused;
    this.world.events.push(...(result as CampEvent[]));
    return undefined;
  }

  tries(action: Action, seat = DIRECTOR): string | undefined {
    return this.input({ type: "action", seat, action });
  }

  does(action: Action, seat = DIRECTOR): this {
    const refused = this.tries(action, seat);
    if (refused) throw new Error(`${JSON.stringify(action)} is refused: ${refused}`);
    return this;
  }

  seats(seat: string): this {
    this.input({ type: "control", seat, controller: "person" });
    return this;
  }

  /** Takes away every taste, fear, bond, toy and deed, and today's scenes bar some `zones`, so that only what a test sets up happens. */
  plain(...zones: string[]): this {
    for (const person of Object.values(this.state.people)) {
      Object.assign(person.mind, { tastes: {}, fears: {}, relations: {} });
      person.holder.barred = ["fetch", "snatch", "chat", "show-off", "tease", "console", "jump"];
      person.secrets = [];
      person.story.opensOn = 99;
    }
    this.state.day.wishes = [];
    const paused = { calls: [], outcome: "uncast", since: 0, plays: 0, opensAt: Number.MAX_SAFE_INTEGER } as const;
    for (const id in this.world.script.zones)
      if (!zones.includes(id)) this.state.day.vignettes.castings[id] = { ...paused, calls: [] };
    return this;
  }

  /** Makes a group of just these children, at an activity. */
  gathers(counsellor: string, activity: string | null, ...children: string[]): this {
    const others = Object.values(this.state.groups).filter((group) => group.counsellor !== counsellor);
    for (const child of this.group(counsellor).children.filter((id) => !children.includes(id))) {
      const roomiest = others.reduce((a, b) => (b.children.length < a.children.length ? b : a));
      this.does({ type: "move", child, counsellor: roomiest.counsellor });
    }
    for (const child of children) this.tries({ type: "move", child, counsellor });
    this.tries({ type: "lead", activity }, counsellor);
    return this;
  }

  /** Opens the gates, after the last of the morning's choices that the camp can afford, unless one has been made. */
  opens(): this {
    const last = this.picture().agenda.dilemma.choices.findLast(({ price }) => price <= this.state.money);
    this.tries({ type: "choose", choice: last?.id ?? "" });
    return this.does({ type: "next" });
  }

  waits(seconds: number, eachTick?: () => void): this {
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      this.#tick();
      eachTick?.();
    }
    return this;
  }

  until(condition: () => unknown, mostSeconds = 120): this {
    for (let tick = 0; !condition(); tick++) {
      if (tick >= ticksIn(mostSeconds)) throw new Error(`After ${mostSeconds} s, still not: ${condition}`);
      this.#tick();
    }
    return this;
  }

  /** Skips to the evening, as though each child had spent the day in this mood. */
  closes(moodOf: (child: Person) => number = () => 0.2): this {
    if (this.state.day.phase === "morning") this.opens();
    for (const child of this.children)
      Object.assign(child.today, { moodTotal: DAY_TICKS * moodOf(child), samples: DAY_TICKS });
    this.state.tick = this.state.day.since + DAY_TICKS;
    this.#tick();
    return this;
  }

  #tick(): void {
    this.world.events.push(...(this.rules.tick(this.state) as CampEvent[]));
  }
}
