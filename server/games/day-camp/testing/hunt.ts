import { join } from "node:path";
import { type HiderMove, type HuntEntity, huntIn } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { Match } from "../../../host/match.ts";
import type { Rules } from "../../contract.ts";
import type { Play } from "../hide-and-seek/play.ts";
import { CONTENT } from "../script/read.ts";
import type { State } from "../state.ts";

export const HUNT_FILE = join(CONTENT, "hide-and-seek.yaml");

/** A match in which a test holds one seat, while the NPCs and the seeker think as they do live. */
export class Playing {
  readonly match: Match;

  constructor(
    rules: object,
    readonly seat: string,
    seed = 1,
  ) {
    this.match = new Match(rules as Rules, seed);
    this.match.submit({ type: "control", seat, controller: "person" });
  }

  get state(): State {
    return this.match.state as State;
  }

  get play(): Play {
    return this.state.interlude?.play as Play;
  }

  get scene() {
    return this.match.rules.scene(this.state);
  }

  get hunt() {
    return huntIn(this.scene as HuntEntity[]) as NonNullable<ReturnType<typeof huntIn>>;
  }

  /** The refusal's code, if there is one. */
  tries(action: object, seat = this.seat): string | undefined {
    return this.match.submit({ type: "action", seat, action: action as never })?.refused;
  }

  moves(move: HiderMove): string | undefined {
    return this.tries({ type: "play", move });
  }

  until(condition: () => unknown, mostSeconds = 200): this {
    for (let tick = 0; !condition(); tick++) {
      if (tick >= ticksIn(mostSeconds)) throw new Error(`After ${mostSeconds} s, still not: ${condition}`);
      this.match.advance();
      for (const _slice of this.match.think());
    }
    return this;
  }

  waits(seconds: number): this {
    const end = this.match.tick + ticksIn(seconds);
    return this.until(() => this.match.tick >= end);
  }
}
