import type { SeatId } from "../../../../shared/audience.ts";
import { Recent } from "../../../ai/recent.ts";
import { neededEvents, stepsLeft } from "../diagram/exploration.ts";
import { type Marking, Net, type Step } from "../diagram/net.ts";
import type { Scenario, Script } from "../scenario/script.ts";
import { Remedies } from "./remedies.ts";
import { after, changes, type Effect, firstWorld, type Need, unmetNeed, type World } from "./world.ts";

/** The ending of a diagram that finishes where the script names none. */
export const COMPLETED = "completed";

const KEPT_MARKINGS = 256;

/** Where a team stands, with clock time and positions left out. This is a node of the planner's graph. */
export type Situation = {
  readonly world: World;
  /** The world as it would be had the team done nothing but the protocol's steps. */
  readonly expected: World;
  readonly marking: Marking;
};

/** An action of the script, with its names resolved. */
export type Act = Omit<Script["actions"][string], "who" | "needs" | "effects"> & {
  id: string;
  who: SeatId[];
  needs: Need[];
  effects: Effect[];
  /** Absent for an act outside the protocol. */
  step: Step | undefined;
};

export type Ending = { id: string; value: number };

/** What a team can do and what follows from it: the diagram's tokens joined to the script's world. */
export class Protocol {
  readonly net: Net;
  readonly properties: { id: string; of: string; values: string[] }[];
  readonly acts: ReadonlyMap<string, Act>;
  readonly start: Situation;
  /** The script adds no property and no ending, as in a drill, so the tokens alone say where a team stands. */
  readonly isBare: boolean;
  /** By marking. Absent for the usual diagram, which can end with no optional event. */
  readonly #neededEvents: Recent<Step[]> | undefined;
  readonly #endings: (Ending & { at: string | undefined; when: Need[] })[];
  readonly #remedies: Remedies;

  constructor({ script, diagram }: Scenario) {
    this.net = new Net(diagram);
    this.properties = Object.entries(script.properties).map(([id, { of, values }]) => ({
      id,
      of,
      values: Object.keys(values),
    }));

    const steps = new Map(this.net.steps.map((step) => [step.id, step]));
    const seatsIn = (lane: string) =>
      Object.keys(script.seats).filter((seat) => script.seats[seat]?.lane.includes(lane));
    this.acts = new Map(
      Object.entries(script.actions).map(([id, action]) => {
        const step = steps.get(id);
        const who = step ? seatsIn(step.role.id) : (action.who ?? []);
        const effects = Object.entries(action.effects).map(([name, value]) => this.#effect(name, value));
        return [id, { ...action, id, who, step, effects, needs: this.#needs(action.needs) }];
      }),
    );
    this.#endings = Object.entries(script.endings).map(([id, { at, when = {}, value }]) => ({
      id,
      value,
      at,
      when: this.#needs(when),
    }));
    this.#remedies = new Remedies([...this.acts.values()]);
    this.isBare = this.properties.length + this.#endings.length === 0;
    this.#neededEvents = neededEvents(this.net, this.net.start).length > 0 ? new Recent(KEPT_MARKINGS) : undefined;
    const world = firstWorld(this.properties.length);
    this.start = { world, expected: world, marking: this.net.start };
  }

  act(id: string): Act {
    return this.acts.get(id) as Act;
  }

  /**
   * The steps that the team is expected to take, whether or not their needs are met. An optional event is among them
   * when the script gives it a need that holds, when the diagram cannot end without it, or when nothing else can move.
   */
  due({ world, expected, marking }: Situation): Act[] {
    const enabled = this.net.enabled(marking).map(({ id }) => this.act(id));
    if (!enabled.some(({ step }) => step?.optional)) return enabled;
    const needed = this.#neededEvents?.get(this.net.keyOf(marking), () => neededEvents(this.net, marking));
    const isPossible = ({ needs }: Act) => !unmetNeed(world, needs);
    const isCalledFor = (act: Act) =>
      !act.step?.optional || needed?.includes(act.step) || (act.needs.length > 0 && isPossible(act));
    const canMove = enabled.some((act) => isCalledFor(act) && (isPossible(act) || !unmetNeed(expected, act.needs)));
    return enabled.filter(
      (act) => isCalledFor(act) || (!canMove && act.step?.optional === "instead" && isPossible(act)),
    );
  }

  /** Whether doing it now would move a token. That is so of an optional event too, though nobody waits for it. */
  isDue({ marking }: Situation, { step }: Act): boolean {
    return step !== undefined && this.net.isEnabled(marking, step);
  }

  /** What NPCs may plan with: the steps that are due and possible, and the ways back while the team is astray. */
  moves(situation: Situation): Act[] {
    const due = this.due(situation);
    const possible = due.filter(({ needs, vote }) => vote !== "no-go" && !unmetNeed(situation.world, needs));
    if (situation.world === situation.expected) return possible;
    return [...possible, ...this.#remedies.within(situation, due).filter((act) => !due.includes(act))];
  }

  /**
   * A task whose turn comes when its work is already done passes, and so does a step that is among the `early` ones.
   * `counted` is told of each.
   */
  perform(situation: Situation, act: Act, counted?: (task: Act) => void, early: readonly string[] = []): Situation {
    const world = after(situation.world, act.effects);
    let next = { world, expected: situation.expected, marking: situation.marking };
    if (this.isDue(situation, act)) next = this.#pass(next, act);
    while (next.world !== next.expected || early.length > 0) {
      const { expected } = next;
      const passed = this.due(next).find(
        ({ id, step, effects }) =>
          early.includes(id) || (step?.kind === "task" && changes(expected, effects) && !changes(world, effects)),
      );
      if (!passed) break;
      counted?.(passed);
      early = early.filter((id) => id !== passed.id);
      next = this.#pass(next, passed);
    }
    return next;
  }

  /** The first ending of the script that holds. One with no `at` strikes as soon as its condition is met. */
  ending({ world, marking }: Situation): Ending | undefined {
    const finished = this.net.isFinished(marking);
    const reached = finished ? this.net.nodesAt(marking).map(({ id }) => id) : [];
    const ending = this.#endings.find(
      ({ at, when }) => (at === undefined || reached.includes(at)) && !unmetNeed(world, when),
    );
    return ending ?? (finished ? { id: COMPLETED, value: 1 } : undefined);
  }

  /** Tokens are left, and nothing that anyone does can move them. */
  isDeadlocked(situation: Situation): boolean {
    const { marking } = situation;
    const mayMove = this.net.enabled(marking).some(({ optional }) => optional !== "alongside");
    return !mayMove && !this.net.isFinished(marking) && this.due(situation).length === 0;
  }

  /** The ids of the fewest steps that would finish the protocol. A No-Go is no way of finishing it. */
  stepsLeft({ marking }: Situation): string[] {
    const noGo = [...this.acts.values()].filter(({ vote }) => vote === "no-go").map(({ id }) => id);
    return stepsLeft(this.net, marking, noGo).map(({ id }) => id);
  }

  holds({ world }: Situation, condition: Record<string, string[]>): boolean {
    return !unmetNeed(world, this.#needs(condition));
  }

  #pass({ world, expected, marking }: Situation, { step, effects }: Act): Situation {
    return { world, expected: after(expected, effects), marking: this.net.fire(marking, step as Step) };
  }

  #effect(name: string, value: string): Effect {
    const property = this.properties.findIndex(({ id }) => id === name);
    return { property, value: this.properties[property]?.values.indexOf(value) ?? 0 };
  }

  #needs(condition: Record<string, string[]>): Need[] {
    return Object.entries(condition).map(([name, values]) => {
      const accepted = values.map((value) => this.#effect(name, value));
      return {
        property: accepted[0]?.property ?? 0,
        values: accepted.reduce((mask, { value }) => mask | (1 << value), 0),
      };
    });
  }
}
