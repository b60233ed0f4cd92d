import { APPLES_A_ROUND, type HiderMove, nameOfCell } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { Refusal } from "../../../../shared/refusal.ts";
import { untranslated } from "../../../../shared/text.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import { neighbours, sees } from "../../../ai/hunt/maze.ts";
import { firstSuspicion, onFinding } from "../../../ai/hunt/suspicion.ts";
import { draw, pick, type Random } from "../../../ai/random.ts";
import { refusalOf } from "../refusal.ts";
import { nameOf } from "../state.ts";
import { type Grounds, groundsOf } from "./grounds.ts";
import { dropApple, run, steer, throwApple } from "./hiding.ts";
import { type Hunting, type Play, standing, termsOfRound } from "./play.ts";
import { seek } from "./seeking.ts";

/** A round waits this long for its hider, who may start it sooner. Then come the count, the search and the result. */
export const PHASE_TICKS = { ready: ticksIn(45), counting: ticksIn(7), over: ticksIn(3.5) };
/** Of a round's 100 points. The rest is for time unseen. */
const APPLE_POINTS = 15;
/** How many times likelier than another cell the seeker first thinks the end of a blind alley. */
const NOOK_HUNCH = 2;

/** Both start at a fork. The seeker's hunch differs a little from round to round, and so does their route. */
export function newRound({ hedges }: Grounds, random: Random, index: number, now: number, question = 0): Play["round"] {
  const cells = [...hedges.cells.keys()];
  const forks = cells.filter((cell) => neighbours(hedges, cell).length > 2);
  const cell = pick(random, forks.length > 0 ? forks : cells) as number;
  const hunch = cells.map(
    (each) => (neighbours(hedges, each).length === 1 ? NOOK_HUNCH : 1) * (0.75 + 0.5 * draw(random)),
  );
  return {
    index,
    phase: "ready",
    since: now,
    searched: 0,
    cell,
    run: standing(cell),
    route: [],
    isSteered: false,
    pocket: 1,
    apple: null,
    picked: 0,
    suspicion: firstSuspicion(hedges, cell, hunch),
    walk: null,
    next: null,
    question,
    noise: null,
    steps: [],
  };
}

export const isOver = ({ world, play, now }: Hunting): boolean =>
  play.round.phase === "over" && isLast(groundsOf(world.script), play) && now - play.round.since >= PHASE_TICKS.over;

const isLast = ({ rounds }: Grounds, { round, isGivenUp }: Play) => isGivenUp || round.index === rounds.length - 1;

export function tick(turn: Hunting): void {
  const { world, play, now, tell } = turn;
  const grounds = groundsOf(world.script);
  const { round } = play;
  const { phase } = round;
  if (phase === "counting" || phase === "seeking") run(turn);
  if (phase === "seeking") {
    const isSeen = () => sees(grounds.hedges, round.suspicion.seeker, round.cell);
    if (isSeen()) return void endRound(turn, true, true);
    seek(turn);
    const isTimeUp = round.searched >= ticksIn(termsOfRound(grounds, play).seconds);
    if (isSeen() || isTimeUp) endRound(turn, isSeen());
  } else if (now - round.since < PHASE_TICKS[phase]) return;
  else if (phase === "ready") beginCount(turn);
  else if (phase === "counting") {
    Object.assign(round, { phase: "seeking", since: now });
    dropApple(turn);
    const text = { key: "hunt.log.search", params: { seeker: nameOf(world, play.seeker) } };
    tell({ kind: "search", audience: "everyone", text, data: null });
  } else if (!isLast(grounds, play))
    play.round = newRound(grounds, play.random, round.index + 1, now, round.question + 1);
}

function beginCount({ world, play: { round, seeker }, now, tell }: Hunting): void {
  Object.assign(round, { phase: "counting", since: now });
  const text = { key: "hunt.log.count", params: { round: round.index + 1, seeker: nameOf(world, seeker) } };
  tell({ kind: "count", audience: "everyone", text, data: { round: round.index + 1 } });
}

/** It is a blunder when the hider came into sight, and not the seeker. */
function endRound({ world, play, now, tell }: Hunting, isFound: boolean, isBlunder = false): void {
  const grounds = groundsOf(world.script);
  const { round } = play;
  const { seconds } = termsOfRound(grounds, play);
  const lasted = Math.floor(round.searched / TICKS_PER_SECOND);
  const points = Math.round(((100 - APPLES_A_ROUND * APPLE_POINTS) * lasted) / seconds) + APPLE_POINTS * round.picked;
  const score = { isFound, lasted, seconds, apples: round.picked, points };
  play.past.push({ ...score, tick: now, steps: round.steps, isBlunder });
  Object.assign(round, { phase: "over", since: now, route: [], apple: null, walk: null, steps: [] });
  if (isFound) round.suspicion = onFinding(round.suspicion, round.cell);
  const cell = untranslated(nameOfCell(grounds.hedges, round.cell));
  const params = { cell, lasted, seeker: nameOf(world, play.seeker) };
  const text = { key: `hunt.log.${play.isGivenUp ? "given-up" : isFound ? "found" : "safe"}`, params };
  tell({ kind: "round", audience: "everyone", text, data: score });
}

/** Any move of the hider's starts a round that is waiting. */
export function apply(turn: Hunting, seat: string, move: HiderMove): Refusal | undefined {
  const { play, world } = turn;
  const { phase } = play.round;
  if (seat !== play.seat) return { refused: "not-hider", text: { key: "hunt.not-hider" } };
  if (phase === "over" || (move.type === "ready" && phase !== "ready")) return refusalOf("not-now");
  if (move.type === "go" && move.cell >= groundsOf(world.script).hedges.cells.length) return refusalOf("unknown");
  if (move.type === "throw") return throwApple(turn);
  if (move.type === "give-up") {
    play.isGivenUp = true;
    return void endRound(turn, true);
  }
  if (phase === "ready") beginCount(turn);
  return move.type === "ready" ? undefined : void steer(turn, move);
}
