import { join } from "node:path";
import {
  type OutingMove,
  type OutingPicture,
  outingIn,
  type TownStreet,
} from "../../../../shared/games/day-camp/outing.ts";
import { randomStream } from "../../../ai/random.ts";
import { currentOf } from "../interludes/playing.ts";
import { marginNow } from "../outing/kerb.ts";
import { leadWalk } from "../outing/npc.ts";
import type { StreetScript } from "../outing/script.ts";
import { LEADER, type Outing, streetAhead } from "../outing/state.ts";
import { CONTENT, readCamp } from "../script/read.ts";
import type { Script } from "../script/script.ts";
import { Camp } from "./camp.ts";

export const EXERCISE_FILE = join(CONTENT, "road-safety.yaml");
export const EXERCISE = (await readCamp(EXERCISE_FILE)).scenario as Script;

/** The exercise with one of its streets, and no passer-by. */
export function streetOf(id: string, changes: Partial<StreetScript> = {}): Script {
  const street = { ...EXERCISE.town?.streets[id], sight: null, ...changes } as StreetScript;
  return { ...EXERCISE, town: { destination: street.name, passersBy: 0, streets: { [id]: street } } };
}

/** An outing whose leader does only what a test says. */
export class Stroll extends Camp {
  readonly #random = randomStream("leader");

  get outing(): Outing {
    return currentOf(this.world)?.turn as Outing;
  }

  get seen(): OutingPicture {
    return outingIn(this.rules.scene(this.state)) as OutingPicture;
  }

  /** What a group in line would have to spare, which no player is told. */
  get margin(): number {
    return marginNow(this.outing, streetAhead(this.outing) as TownStreet);
  }

  plays(move: OutingMove, seat = LEADER): string | undefined {
    return this.tries({ type: "play", move }, seat);
  }

  /** The NPC leads, except that it never steps off. */
  linesUp(): this {
    return this.until(() => {
      const move = leadWalk(this.rules.knows(this.state, LEADER).sight(), this.#random);
      if (move && move.type !== "cross") this.plays(move);
      const { phase, looked } = this.seen;
      return phase === "kerb" && looked.left && looked.right && this.outing.now > this.outing.play.phaseSince + 40;
    });
  }

  /** Steps off once the margin is within these bounds, and gives the verdict. */
  crosses(least: number, most = Number.POSITIVE_INFINITY, eachTick?: () => void) {
    const { play } = this.outing;
    const count = play.crossings.length;
    for (const pupil of Object.values(play.pupils)) pupil.mindsUntil = Number.MAX_SAFE_INTEGER;
    this.until(() => this.margin >= least && this.margin <= most).does({ type: "play", move: { type: "cross" } });
    this.until(() => eachTick?.() ?? play.crossings.length > count);
    return play.crossings[count] as (typeof play.crossings)[number];
  }
}
