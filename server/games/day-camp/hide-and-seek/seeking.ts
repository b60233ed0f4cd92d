import { distanceBetween } from "../../../../shared/entity.ts";
import { EARSHOT_CELLS, type Noise, nameOfCell } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { Json } from "../../../../shared/json.ts";
import { untranslated } from "../../../../shared/text.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { afterClue, afterMissing, chanceToSee, inThousandths } from "../../../ai/hunt/suspicion.ts";
import { firstSlices, inSlicesOf } from "../../../ai/slices.ts";
import { answerIn, SLICE, stepOf } from "../thoughts.ts";
import { groundsOf } from "./grounds.ts";
import { type Hunting, pointOf, termsOfRound } from "./play.ts";

/** How much of the maze is solved in each tick before the search, so that the count is long enough for it all. */
const STUDY_SLICES_A_TICK = 24;
/** The seeker allows that a noise may have nothing to do with the hider. */
const FALSE_ALARM = 0.02;

/** The next step is thought out during the present one, supposing that it shows nobody. If it does, none is needed. */
export function ponder({ world, play: { round } }: Hunting): Generator<void, Json | undefined> | undefined {
  const { mind, hunt } = groundsOf(world.script);
  const { phase, suspicion, walk, next, question } = round;
  if (phase === "ready" || phase === "counting")
    return firstSlices(STUDY_SLICES_A_TICK, inSlicesOf(SLICE, mind.study()));
  if (phase === "over" || next !== null) return undefined;
  return stepOf(mind, walk ? afterMissing(hunt, suspicion, walk.to) : suspicion, question);
}

export function heed({ world, play: { round } }: Hunting, thought: Json): boolean {
  const ways = groundsOf(world.script).hedges.steps[round.walk?.to ?? round.suspicion.seeker];
  const to = answerIn(thought, round.question, ways);
  if (to === undefined || round.phase !== "seeking" || round.next !== null) return false;
  round.next = to;
  return true;
}

/** One tick of the search: the seeker arrives and looks, then sets off again if they know where to. */
export function seek({ world, play, now }: Hunting): void {
  const grounds = groundsOf(world.script);
  const { round } = play;
  if (round.walk) round.searched++;
  if (round.walk && now >= round.walk.end) {
    round.suspicion = afterMissing(grounds.hunt, round.suspicion, round.walk.to);
    round.walk = null;
  }
  const { suspicion, next: to, cell: hider, noise } = round;
  if (round.walk || to === null || grounds.hedges.sight[suspicion.seeker]?.includes(hider)) return;
  const { seeker, chances } = suspicion;
  const odds = inThousandths(chanceToSee(grounds.hunt, suspicion, to));
  round.steps.push({ tick: now, seeker, to, hider, chances: chances.map(inThousandths), odds, noise });
  round.walk = { from: seeker, to, start: now, end: now + ticksIn(termsOfRound(grounds, play).pace) };
  Object.assign(round, { next: null, noise: null, question: round.question + 1 });
}

/** The seeker hears roughly where a noise is, and cannot tell an apple from a footstep. */
export function makeNoise({ world, play: { round }, tell }: Hunting, noise: Noise): void {
  const grounds = groundsOf(world.script);
  const { hedges } = grounds;
  const source = pointOf(grounds, noise.cell);
  const likelihoods = hedges.cells.map((_, cell) =>
    distanceBetween(pointOf(grounds, cell), source) <= EARSHOT_CELLS ? 1 : FALSE_ALARM,
  );
  round.suspicion = afterClue(hedges, round.suspicion, likelihoods);
  Object.assign(round, { noise, next: null, question: round.question + 1 });
  const text = { key: `hunt.log.${noise.cause}`, params: { cell: untranslated(nameOfCell(hedges, noise.cell)) } };
  tell({ kind: "noise", audience: "everyone", text, data: { ...noise, from: round.cell } });
}
