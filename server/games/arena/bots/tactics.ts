import type { Order } from "../../../../shared/games/arena/actions.ts";
import { type Cell, distance, isSameCell } from "../../../../shared/games/arena/field.ts";
import { doorstepOf, moveOf, rangeFrom, stopsOf, targetsOf } from "../../../../shared/games/arena/reach.ts";
import { otherSide, type Patrol } from "../../../../shared/games/arena/ruleset.ts";
import type { Child, Figure, View } from "../../../../shared/games/arena/view.ts";
import { draw, type Random } from "../../../ai/random.ts";
import { best } from "../../../ai/range.ts";
import { walkTo } from "../engine/ways.ts";

/** Where a child is sent. Within `slack` steps it has arrived. `caution` is how much it minds being hit, from 0 to 1. */
export type Errand = { to: Cell; slack: number; caution: number };

/** What a child weighs when it picks where to stop, against a whole turn's walk towards its goal, which counts 1. */
const WEIGHTS = { post: 1.2, soaking: 2, tag: 1.5, carrier: 4, flag: 4, danger: 2, whim: 0.15 };
/** How many rounds a rival that has gone into the fog is still feared. */
const FEARED_ROUNDS = 1;

/**
 * A turn being planned, on a copy of the view that follows its orders. Every bot but the random one walks and throws
 * through this, so that they differ only in strategy: whom they recruit, and whom they send where.
 */
export class Plan {
  readonly view: View;
  readonly #orders: Order[] = [];
  /** They throw last, at whoever the others' walks have brought to light. */
  readonly #waiting: Order[] = [];

  constructor(
    view: View,
    private readonly random: Random,
  ) {
    const copies = <T>(items: T[]) => items.map((item) => ({ ...item }));
    this.view = { ...view, children: copies(view.children), rivals: copies(view.rivals), posts: copies(view.posts) };
  }

  get orders(): Order[] {
    return [...this.#orders, ...this.#waiting];
  }

  /** Whoever has the flag goes home, whatever the errand. */
  send(id: number, errand: Errand): void {
    const { view } = this;
    const child = view.children.find((each) => each.id === id) as Child;
    if (child.canMove)
      this.#walk(child, child.carrying ? { to: view.field.bases[view.side], slack: 1, caution: 0.2 } : errand);
    if (!child.canThrow) return;
    const target = this.#targetFrom(child, child.at);
    if (!target) return void this.#waiting.push({ type: "throw", child: id });
    this.#orders.push({ type: "throw", child: id, rival: target.id });
    target.dry -= view.rules.patrols[child.patrol].strength;
    view.rivals = view.rivals.filter(({ dry }) => dry > 0);
  }

  /** False when tokens or room are lacking. Send the children first, so that they leave the base free. */
  recruit(patrol: Patrol): boolean {
    const { view } = this;
    const { cost } = view.rules.patrols[patrol];
    const at = doorstepOf(view);
    if (!at || cost > view.tokens || view.children.length >= view.rules.mostChildren) return false;
    view.tokens -= cost;
    const idle = { carrying: false, canMove: false, canThrow: false, exposed: false };
    view.children.push({ id: 0, patrol, at, dry: view.rules.dry, ...idle });
    this.#orders.push({ type: "recruit", patrol });
    return true;
  }

  #walk(child: Child, { to, slack, caution }: Errand): void {
    const { view } = this;
    const [left, move] = [walkTo(view.field, to), moveOf(view, child)];
    const flag = view.flags[otherSide(view.side)];
    const feared = [...view.rivals, ...view.lastSeen.filter(({ round }) => view.round - round <= FEARED_ROUNDS)];
    const worthOf = (at: Cell) => {
      const target = this.#targetFrom(child, at);
      const post = view.posts.some((each) => each.owner !== view.side && isSameCell(each.at, at));
      const hit = target ? this.#worthOfHit(child, target) : 0;
      const tagged = target && target.dry <= view.rules.patrols[child.patrol].strength ? target : undefined;
      return (
        (-Math.max(0, left(at) - slack) / move) * (child.carrying ? WEIGHTS.carrier : 1) +
        (post ? WEIGHTS.post : 0) +
        (!flag.carried && isSameCell(at, flag.at) ? WEIGHTS.flag : 0) +
        (child.carrying && distance(at, to) <= 1 ? Infinity : hit) -
        WEIGHTS.danger * caution * this.#dangerAt(child, at, feared, tagged) +
        WEIGHTS.whim * draw(this.random)
      );
    };
    const { at } = best(stopsOf(view, child), (stop) => worthOf(stop.at)) ?? child;
    if (!isSameCell(at, child.at)) this.#orders.push({ type: "move", child: child.id, to: at });
    child.at = at;
    for (const post of view.posts) if (isSameCell(post.at, at)) post.owner = view.side;
  }

  /** The share of its dryness that the child could lose there before its next turn. */
  #dangerAt(child: Child, at: Cell, feared: Figure[], tagged: Figure | undefined): number {
    const { view } = this;
    let soaking = 0;
    for (const rival of feared) {
      const reach = moveOf(view, rival) + rangeFrom(view, rival.patrol, rival.at);
      if (rival !== tagged && distance(rival.at, at) <= reach) soaking += view.rules.patrols[rival.patrol].strength;
    }
    return Math.min(1, soaking / child.dry);
  }

  #targetFrom(child: Child, at: Cell): Figure | undefined {
    return best(targetsOf(this.view, { patrol: child.patrol, at }), (rival) => this.#worthOfHit(child, rival));
  }

  #worthOfHit({ patrol }: Child, { dry, carrying }: Figure): number {
    const { patrols, dry: full } = this.view.rules;
    const soaked = Math.min(dry, patrols[patrol].strength);
    return ((WEIGHTS.soaking * soaked) / full + (WEIGHTS.tag * soaked) / dry) * (carrying ? WEIGHTS.carrier : 1);
  }
}
