import { indexOfLargest } from "../range.ts";
import { type Branch, branches, rewardFor } from "./belief.ts";
import { blindValues, informedValues, type Values } from "./first-bounds.ts";
import { LowerBound } from "./lower-bound.ts";
import { type Belief, type Pomdp, upTo } from "./model.ts";
import { bestPlan, type Policy, type Valued } from "./policy.ts";
import { type Regions, regionAfter, regionsOf } from "./regions.ts";
import { UpperBound } from "./upper-bound.ts";

/** A belief to which a trial has come. Only the start lies in no region. */
export type Node = { belief: Belief; region?: number };
export type Child = Branch & { region: number };
/** A node with its children, by action. */
export type Expanded = Node & { children: Child[][] };
export type Choice = { action: number; value: number };

/** The two bounds on the value of every belief, and the backups that bring them together. */
export class Bounds {
  readonly #lower: LowerBound;
  readonly #upper: UpperBound;

  static *of(model: Pomdp, precision: number): Generator<void, Bounds> {
    const regions = yield* regionsOf(model);
    const blind = yield* blindValues(model, regions, precision);
    return new Bounds(model, regions, blind, yield* informedValues(model, precision));
  }

  private constructor(
    readonly model: Pomdp,
    private readonly regions: Regions,
    blind: Values,
    private readonly informed: Values,
  ) {
    this.#lower = new LowerBound(model, regions, blind);
    this.#upper = new UpperBound(model, informed);
  }

  get policy(): Policy {
    return { regions: this.regions, vectors: [...this.#lower.policy.vectors] };
  }

  expand({ belief, region }: Node): Expanded {
    const children = upTo(this.model.actions).map((action) =>
      branches(this.model, belief, action).map(({ observation, chance, belief: next }) => ({
        observation,
        chance,
        belief: next,
        region: regionAfter(this.regions, action, observation),
      })),
    );
    return { belief, region, children };
  }

  gap(child: Child): number {
    return this.#upper.at(child.region, child.belief) - this.#plan(child).value;
  }

  roughGap(child: Child): number {
    return this.#upper.roughlyAt(child.belief) - this.#plan(child).value;
  }

  /** What one would do who knew the state. */
  actionKnowing(state: number): number {
    return indexOfLargest(this.informed.map((row) => row[state] as number));
  }

  /** The action that is sure to earn most. */
  safest(node: Expanded): Choice {
    return this.#choose(node, (child) => this.#plan(child).value);
  }

  /** The action that may earn most. */
  boldest(node: Expanded): Choice {
    return this.#choose(node, ({ region, belief }) => this.#upper.at(region, belief));
  }

  raiseLower(node: Expanded): number {
    const { action, value } = this.safest(node);
    if (node.region === undefined) return value;
    const plans = new Map(node.children[action]?.map((child) => [child.observation, this.#plan(child).vector]));
    this.#lower.learn(node.region, node.belief, action, plans);
    return value;
  }

  dropUpper(node: Expanded): number {
    const { value } = this.boldest(node);
    if (node.region !== undefined) this.#upper.learn(node.region, node.belief, value);
    return value;
  }

  #plan({ region, belief }: Child): Valued {
    return bestPlan(this.#lower.policy, region, belief);
  }

  #choose({ belief, children }: Expanded, worth: (child: Child) => number): Choice {
    const { model } = this;
    const values = children.map((after, action) => {
      let later = 0;
      for (const child of after) later += child.chance * worth(child);
      return rewardFor(model, belief, action) + model.discount * later;
    });
    const action = indexOfLargest(values);
    return { action, value: (model.rho?.at(belief) ?? 0) + (values[action] as number) };
  }
}
