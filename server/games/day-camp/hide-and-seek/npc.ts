import { type HiderMove, type HuntEntity, huntIn, WAYS } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { neighbours, sees } from "../../../ai/hunt/maze.ts";
import { chance, draw, type Random } from "../../../ai/random.ts";
import { best } from "../../../ai/range.ts";
import type { Sight } from "../interludes/interlude.ts";
import { type Grounds, groundsOf, stepsBetween } from "./grounds.ts";

/** It starts a round on one of these ticks, which leaves a moment to read the last result. */
const READY_TICKS = ticksIn(3);
/** In each tick at a standstill, so that it is about as quick as a child. */
const ALERTNESS = 0.5;
/** In the seeker's steps until a cell is in their sight: more than this is no safer. */
const SAFE = 4;
/** What a goal gains or loses, in those same steps. */
const WORTH = { apple: 1.5, leaves: -1.2, deadEnd: -0.7, step: -0.08, whim: 0.5 };

function screenOf({ entities }: Sight) {
  const hunt = huntIn(entities as HuntEntity[]);
  return hunt?.pocket && { ...hunt, pocket: hunt.pocket };
}

/** Only the seat that hides has a pocket, and any move. */
export function optionsOf(sight: Sight): HiderMove[] {
  const screen = screenOf(sight);
  if (!screen || screen.round.phase === "over") return [];
  const { round, pocket, hider } = screen;
  return [
    ...(round.phase === "ready" ? [{ type: "ready" } as const] : []),
    ...WAYS.map((way): HiderMove => ({ type: "step", way })),
    { type: "go", cell: round.apple ?? hider.to },
    ...(round.phase === "seeking" && pocket.apples > 0 ? [{ type: "throw" } as const] : []),
    { type: "give-up" },
  ];
}

/** The NPC hider watches the seeker as a player does, and pays no heed to the heat map. */
export function hide(sight: Sight, random: Random): HiderMove | undefined {
  const screen = screenOf(sight);
  if (!screen || screen.round.phase === "over") return undefined;
  const { round, pocket, seeker, hider } = screen;
  if (round.phase === "ready") return sight.now % READY_TICKS === 0 ? { type: "ready" } : undefined;
  if (sight.now < hider.motion.end || !chance(random, ALERTNESS)) return undefined;

  const grounds = groundsOf(sight.script);
  const { hedges } = grounds;
  const here = hider.cell;
  const safety = (cell: number) =>
    Math.min(SAFE, ...(hedges.sight[cell] ?? []).map((lookout) => stepsBetween(grounds, seeker.to, lookout)));
  const isWatched = (cell: number) =>
    round.phase === "seeking" && (sees(hedges, seeker.cell, cell) || sees(hedges, seeker.to, cell));
  const worth = (route: number[]) => {
    const goal = route.at(-1) ?? here;
    return (
      safety(goal) +
      WORTH.apple * Number(goal === round.apple) +
      WORTH.leaves * Number(round.phase === "seeking" && route.some((cell) => hedges.leaves.includes(cell))) +
      WORTH.deadEnd * Number(neighbours(hedges, goal).length === 1) +
      WORTH.step * route.length +
      WORTH.whim * (route.length === 0 ? 1 : draw(random))
    );
  };
  const [next] = best(routesFrom(grounds, here, isWatched), worth) ?? [];
  if (next !== undefined) return { type: "go", cell: next };
  return round.phase === "seeking" && pocket.apples > 0 && safety(here) < SAFE - 1 ? { type: "throw" } : undefined;
}

/** The shortest route to every cell that can be reached unseen, the empty one first. */
function routesFrom({ hedges }: Grounds, here: number, isWatched: (cell: number) => boolean): number[][] {
  const routes = new Map<number, number[]>([[here, []]]);
  for (const [cell, route] of routes) {
    for (const next of neighbours(hedges, cell)) {
      if (!routes.has(next) && !isWatched(next)) routes.set(next, [...route, next]);
    }
  }
  return [...routes.values()];
}
