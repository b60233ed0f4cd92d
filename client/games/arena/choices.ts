import type { Order, RefusalCode } from "../../../shared/games/arena/actions.ts";
import { type Cell, cellsOf, distance, isSameCell, terrainAt } from "../../../shared/games/arena/field.ts";
import { doorstepOf, rangeFrom, type Step, stopsOf, targetsOf } from "../../../shared/games/arena/reach.ts";
import { otherSide, type Patrol } from "../../../shared/games/arena/ruleset.ts";
import type { Child, Figure, View } from "../../../shared/games/arena/view.ts";

/** A throw that a child could make this turn, `from` where it stands or after a walk. `left` is the rival's dryness then. */
export type Shot = { rival: Figure; from: Step; soaked: number; left: number };

/** `stops` leave out the child's own cell. */
export type Choices = { stops: Step[]; shots: Shot[] };

const COVER = { wood: 2, hill: 1 } as Partial<Record<string, number>>;

export function choicesOf(view: View, child: Child): Choices {
  const here: Step = { at: child.at, cost: 0, from: null };
  const stops = child.canMove ? stopsOf(view, child).slice(1) : [];
  const soaks = view.rules.patrols[child.patrol].strength;
  const shots = (child.canThrow ? view.rivals : []).flatMap((rival) => {
    const hits = ({ at }: Step) => targetsOf(view, { ...child, at }).includes(rival);
    const merit = ({ at }: Step) =>
      (view.posts.some((post) => post.owner !== view.side && isSameCell(post.at, at)) ? 100 : 0) +
      3 * distance(at, rival.at) +
      (COVER[terrainAt(view.field, at)] ?? 0);
    // A child who must walk first takes a post on the way if it can, and otherwise keeps its distance.
    const from = hits(here) ? here : stops.filter(hits).sort((a, b) => merit(b) - merit(a))[0];
    const soaked = Math.min(soaks, rival.dry);
    return from ? [{ rival, from, soaked, left: rival.dry - soaked }] : [];
  });
  return { stops, shots };
}

/** Where a child may be sent from however far: the posts that are not its side's, and the base that it is bound for. */
export function goalsOf({ side, posts, field }: View, { canMove, carrying }: Child): Cell[] {
  const wanted = posts.filter(({ owner }) => owner !== side).map(({ at }) => at);
  return canMove ? [...wanted, field.bases[carrying ? side : otherSide(side)]] : [];
}

export function ordersFor(child: Child, { from, rival }: Shot): Order[] {
  const walk: Order[] = from.cost > 0 ? [{ type: "move", child: child.id, to: from.at }] : [];
  return [...walk, { type: "throw", child: child.id, rival: rival.id }];
}

/** Whether a child still has anything to do in this turn. */
export const isReady = (view: View, child: Child): boolean =>
  child.canMove || (child.canThrow && targetsOf(view, child).length > 0);

export function cellsInRange(view: Pick<View, "rules" | "field">, patrol: Patrol, from: Cell): Cell[] {
  const range = rangeFrom(view, patrol, from);
  return cellsOf(view.field).filter((cell) => distance(cell, from) <= range);
}

export function whyNotRecruit(view: View, patrol: Patrol): RefusalCode | undefined {
  if (view.children.length >= view.rules.mostChildren) return "team-full";
  if (view.tokens < view.rules.patrols[patrol].cost) return "too-dear";
  return doorstepOf(view) ? undefined : "base-crowded";
}
