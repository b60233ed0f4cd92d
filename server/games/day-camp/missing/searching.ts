import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import type { Action } from "../../../../shared/games/day-camp/actions.ts";
import type { RefusalCode } from "../../../../shared/games/day-camp/phrases/staff.ts";
import type { Json } from "../../../../shared/json.ts";
import { ticksIn } from "../../../../shared/time.ts";
import type { Status } from "../../../ai/behaviour/tree.ts";
import { afterClue, afterMissing } from "../../../ai/hunt/suspicion.ts";
import { sample, weighted } from "../../../ai/pomdp/model.ts";
import { randomStream } from "../../../ai/random.ts";
import { giveUpSpot, isMoving, positionOf, rounded, say, setOff } from "../life/walking.ts";
import { nameOf, type Person, type World } from "../state.ts";
import { answerIn, stepOf } from "../thoughts.ts";
import { groundOf } from "./ground.ts";
import { endSearch, type Searching } from "./missing.ts";

/** Long enough that a player can read the chances, and that a second pair of eyes shortens the search. */
const PEER_TICKS = ticksIn(3);
/** An adult stands this far to the side of a bush, and counts as there within the second distance. */
const [BESIDE_METRES, THERE_METRES] = [1.2, 0.3];
/** How often the other children point to the right bush. Otherwise they point to any other. */
const TIP_IS_RIGHT = 0.6;

export const isSearching = ({ state: { search } }: World, { id }: Person): boolean =>
  search !== null && (search.searcher === id || id in search.helpers);

/** The act of a searcher, who follows their suspicion, and of a helper, who goes to one bush. */
export function searchOn(world: World, adult: Person, elapsed: number): Status {
  const { search } = world.state;
  if (!search || !isSearching(world, adult)) return "failure";
  const helped = search.helpers[adult.id];
  const cell = helped ?? search.to;
  if (!hasSeen(world, search, adult, cell, elapsed)) return "running";
  if (cell === search.truth) {
    say(world, adult, "found-you");
    endSearch(world, adult);
    return "success";
  }
  const { hunt } = groundOf(world, search.bushes);
  if (helped !== undefined) {
    delete search.helpers[adult.id];
    delete search.peering[adult.id];
    learn(world, search, (bush) => Number(bush !== cell));
    return "success";
  }
  if (!search.hasLooked) search.suspicion = afterMissing(hunt, search.suspicion, cell);
  search.hasLooked = true;
  if (search.next === null) return "running";
  Object.assign(search, { to: search.next, hasLooked: false, next: null, question: search.question + 1 });
  delete search.peering[adult.id];
  hasSeen(world, search, adult, search.to, elapsed);
  return "running";
}

/** Takes an adult to a cell, and for a bush has them peer behind it. */
function hasSeen(world: World, search: Searching, adult: Person, cell: number, elapsed: number): boolean {
  const { tick } = world.state;
  const [x, z] = groundOf(world, search.bushes).hunt.maze.cells[cell] as Point;
  const isBush = cell < search.bushes.length;
  const point = rounded([isBush ? x + (x > 0 ? -BESIDE_METRES : BESIDE_METRES) : x, z]);
  if (distanceBetween(positionOf(world, adult), point) > THERE_METRES) {
    const bound = adult.body.route.at(-1) ?? adult.body.leg.to;
    giveUpSpot(world, adult);
    if (elapsed === 0 || !isMoving(world, adult) || distanceBetween(bound, point) > 0)
      setOff(world, adult, { place: null, point }, "run");
    delete search.peering[adult.id];
    return false;
  }
  adult.body.pose = "stare";
  if (!isBush) return true;
  if (!(adult.id in search.peering)) say(world, adult, "anyone");
  search.peering[adult.id] ??= tick + PEER_TICKS;
  return tick >= (search.peering[adult.id] as number);
}

/** Evidence from someone else, as its likelihood for a child behind each bush. */
function learn(world: World, search: Searching, likelihood: (bush: number) => number): void {
  const { maze } = groundOf(world, search.bushes).hunt;
  search.suspicion = afterClue(maze, search.suspicion, [...search.bushes.keys()].map(likelihood));
  Object.assign(search, { next: null, question: search.question + 1 });
}

export function help(
  world: World,
  adult: Person,
  action: Extract<Action, { type: "look" | "ask" }>,
): RefusalCode | undefined {
  const { search, seed } = world.state;
  if (!search) return "nobody-missing";
  if (action.type === "look") {
    if (action.bush >= search.bushes.length) return "unknown";
    if (search.helpers[adult.id] === action.bush) return "on-the-way";
    search.helpers[adult.id] = action.bush;
    delete search.peering[adult.id];
    return undefined;
  }
  if (search.tip !== null) return "already-asked";
  const pointing = (tip: number, truth: number) =>
    tip === truth ? TIP_IS_RIGHT : (1 - TIP_IS_RIGHT) / (search.bushes.length - 1);
  const tips = weighted(search.bushes.map((_, bush) => [bush, pointing(bush, search.truth)]));
  const tip = sample(randomStream(seed, "tip", search.since), tips);
  search.tip = tip;
  learn(world, search, (bush) => pointing(tip, bush));
  const text = { key: "log.tip", params: { child: nameOf(world, search.child), bush: tip + 1 } };
  world.events.push({ kind: "tip", audience: "everyone", text, data: { bush: tip } });
  return undefined;
}

/** The next step is thought out during the present one, supposing that it finds nobody. */
export function ponderSearch(world: World): Generator<void, Json> | undefined {
  const { search } = world.state;
  if (!search || search.next !== null) return undefined;
  const { hunt, mind } = groundOf(world, search.bushes);
  const { suspicion, to, hasLooked, question } = search;
  return stepOf(mind, hasLooked ? suspicion : afterMissing(hunt, suspicion, to), question);
}

export function heedSearch(world: World, thought: Json): RefusalCode | undefined {
  const { search } = world.state;
  if (!search || search.next !== null) return "not-now";
  search.next = answerIn(thought, search.question, groundOf(world, search.bushes).hunt.maze.steps[search.to]) ?? null;
  return search.next === null ? "not-now" : undefined;
}
