import { APPLES_A_ROUND, type HiderMove, nameOfCell, WAYS } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { Refusal } from "../../../../shared/refusal.ts";
import { untranslated } from "../../../../shared/text.ts";
import { hiddenFrom, wayTo } from "../../../ai/hunt/maze.ts";
import { pick } from "../../../ai/random.ts";
import { best } from "../../../ai/range.ts";
import { refusalOf } from "../refusal.ts";
import { groundsOf, stepsBetween } from "./grounds.ts";
import type { Hunting } from "./play.ts";
import { makeNoise } from "./seeking.ts";

const STRIDE_TICKS = 4;
/** Keys that are pressed faster than the hider runs are kept up to this many. */
const MOST_AHEAD = 2;
/** An apple falls at least this far from the hider, in a maze that is large enough. */
const APPLE_STEPS = 5;

/** A step into a hedge only stops the hider. */
export function steer(turn: Hunting, move: Extract<HiderMove, { type: "step" | "go" }>): void {
  const { hedges } = groundsOf(turn.world.script);
  const { round } = turn.play;
  if (move.type === "go") round.route = wayTo(hedges, round.run.to, [move.cell]);
  else {
    const kept = round.isSteered ? round.route.slice(0, MOST_AHEAD - 1) : [];
    const from = kept.at(-1) ?? round.run.to;
    const to = hedges.steps[from]?.[1 + WAYS.indexOf(move.way)] as number;
    round.route = to === from ? kept : [...kept, to];
  }
  round.isSteered = move.type === "step";
  setOff(turn);
}

function setOff({ play: { round }, now }: Hunting): void {
  const to = now >= round.run.end ? round.route.shift() : undefined;
  if (to !== undefined) round.run = { from: round.cell, to, start: now, end: now + STRIDE_TICKS };
}

/** One tick of the hider's running. The seeker hears nothing while counting aloud. */
export function run(turn: Hunting): void {
  const { world, play, now, tell } = turn;
  const { hedges } = groundsOf(world.script);
  const { round } = play;
  if (round.cell !== round.run.to && now >= round.run.start + STRIDE_TICKS / 2) {
    const cell = round.run.to;
    round.cell = cell;
    if (round.phase === "seeking" && hedges.leaves.includes(cell)) makeNoise(turn, { cell, cause: "leaves" });
    if (cell === round.apple) {
      round.picked++;
      round.pocket++;
      const text = { key: "hunt.log.picked", params: { cell: untranslated(nameOfCell(hedges, cell)) } };
      tell({ kind: "apple", audience: "everyone", text, data: { cell } });
      dropApple(turn);
    }
  }
  setOff(turn);
}

/** One at a time, and never near, so that a hider who wants them has to keep moving. */
export function dropApple({ world, play: { round, random } }: Hunting): void {
  const grounds = groundsOf(world.script);
  const steps = grounds.distances[round.cell] as number[];
  const least = Math.min(APPLE_STEPS, Math.max(...steps));
  const far = [...steps.keys()].filter((cell) => (steps[cell] as number) >= least);
  const quiet = far.filter((cell) => !grounds.hedges.leaves.includes(cell));
  round.apple = round.picked < APPLES_A_ROUND ? (pick(random, quiet.length > 0 ? quiet : far) as number) : null;
}

/** It lands as far from the hider as the maze allows, where the seeker cannot see it. */
export function throwApple(turn: Hunting): Refusal | undefined {
  const grounds = groundsOf(turn.world.script);
  const { round } = turn.play;
  if (round.phase !== "seeking") return refusalOf("not-now");
  if (round.pocket === 0) return { refused: "no-apple", text: { key: "hunt.no-apple" } };
  const unseen = hiddenFrom(grounds.hedges, round.suspicion.seeker);
  round.pocket--;
  makeNoise(turn, { cell: best(unseen, (cell) => stepsBetween(grounds, round.cell, cell)) as number, cause: "apple" });
  return undefined;
}
