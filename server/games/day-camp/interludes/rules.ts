import { sees } from "../../../../shared/audience.ts";
import type { Entity } from "../../../../shared/entity.ts";
import type { Action, Move } from "../../../../shared/games/day-camp/actions.ts";
import type { Offers } from "../../../../shared/games/day-camp/interludes.ts";
import type { Refusal } from "../../../../shared/refusal.ts";
import { sum } from "../../../ai/range.ts";
import type { Rules } from "../../contract.ts";
import { refusalOf } from "../refusal.ts";
import { type Setting, type State, type World, worldOf } from "../state.ts";
import { sessionTick } from "../week/clock.ts";
import { openGates, startWeek } from "../week/days.ts";
import type { Interlude, Sight } from "./interlude.ts";
import {
  beginInterlude,
  beginWhatIsDue,
  type Current,
  currentOf,
  interludeEntities,
  playMove,
  startInterlude,
  tickInterlude,
} from "./playing.ts";
import { interludeNamed, interludesIn } from "./registry.ts";

/** What a seat knows of the day, and of the interlude under way or else of those on offer. */
export type WiderKnowledge<Day> = Day & { interlude: Interlude | undefined; sight(): Sight };

const playing = (move: Move): Action => ({ type: "play", move });

/** The day's rules, standing aside whenever an interlude is played. */
export function withInterludes<Day>(
  setting: Setting,
  day: Rules<State, Day, Action>,
): Rules<State, WiderKnowledge<Day>, Action> {
  const { script } = setting;
  const interludes = interludesIn(script);
  const current = (state: State) => currentOf(worldOf(setting, state));
  const scene = (state: State): Entity[] => [...day.scene(state), ...interludeEntities(worldOf(setting, state))];
  const outcomeOf = (state: State, act: (world: World) => Refusal | undefined) => {
    const world = worldOf(setting, state);
    return act(world) ?? world.events;
  };

  const rules: Rules<State, WiderKnowledge<Day>, Action> = {
    ...day,
    backdrop: {
      ...(day.backdrop as object),
      interludes: Object.fromEntries(interludes.map(({ interlude, terms }) => [interlude.id, terms.backdrop])),
      alone: script.alone,
    },
    limitTicks: day.limitTicks + script.targets.length * sum(interludes.map(({ terms }) => terms.mostTicks)),
    scene,

    apply(state, input) {
      if (input.type === "action") {
        const { seat, action } = input;
        if (action.type === "start") return outcomeOf(state, (world) => startInterlude(world, seat, action.interlude));
        if (action.type === "play") return outcomeOf(state, (world) => playMove(world, seat, action.move));
      }
      if (!state.interlude || input.type === "control") return day.apply(state, input);
      return outcomeOf(state, (world) => {
        const { interlude, turn } = currentOf(world) as Current;
        return input.type === "external" && interlude.heed?.(turn, input.result) ? undefined : refusalOf("interlude");
      });
    },

    tick(state) {
      const world = worldOf(setting, state);
      if (state.interlude) tickInterlude(world);
      else {
        world.events = day.tick(state) as World["events"];
        beginWhatIsDue(world);
      }
      return world.events;
    },

    knows: (state, seat) => ({
      ...day.knows(state, seat),
      interlude: state.interlude ? interludeNamed(state.interlude.id) : undefined,
      sight() {
        const entities = interludeEntities(worldOf(setting, state)).filter((entity) => sees({ seat }, entity));
        return { script, seat, now: sessionTick(state), entities };
      },
    }),

    options(known) {
      const { interlude, sight } = known;
      if (interlude) return interlude.options(sight()).map(playing);
      const offers = (sight().entities as Offers[]).flatMap(({ data }) => data.offers);
      return [...day.options(known), ...offers.map(({ id }): Action => ({ type: "start", interlude: id }))];
    },

    *decide(known, random) {
      const { interlude, sight } = known;
      if (!interlude) return yield* day.decide(known, random);
      const move = yield* interlude.decide(sight(), random);
      return move && playing(move);
    },

    ponder(state) {
      const now = current(state);
      return now ? now.interlude.ponder?.(now.turn) : day.ponder?.(state);
    },

    characters(state) {
      const now = current(state);
      const own = now?.interlude.characters?.(now.turn) ?? [];
      return script.alone === null ? [...own, ...(day.characters?.(state) ?? [])] : own;
    },

    *inspect(state, entity) {
      const now = current(state);
      return now?.interlude.inspect?.(now.turn, entity) ?? (yield* day.inspect(state, entity));
    },
  };
  return script.alone === null ? rules : { ...rules, ...aloneRules(setting, rules, interludeNamed(script.alone)) };
}

/** What differs for a script that is one interlude and no more. */
function aloneRules(setting: Setting, week: Pick<Rules, "briefing">, interlude: Interlude) {
  const { script } = setting;
  const { alone } = interlude;
  const briefing = { ...week.briefing, ordersInPause: false, ...alone.briefing(script) };
  const seats = briefing.seats.map(({ id }) => id);
  const turnOf = (state: State) => (currentOf(worldOf(setting, state)) as Current).turn;
  return {
    briefing,
    limitTicks: (interlude.termsOf(script)?.mostTicks ?? 0) + 1,
    start(seed) {
      const world = worldOf(setting, startWeek(setting, seed, seats));
      world.state.lessons = [];
      openGates(world);
      beginInterlude(world, interlude, null);
      return world.state;
    },
    guide: (state) => alone.guide(turnOf(state)),
    async debrief({ state }) {
      const debrief = alone.debrief(turnOf(state));
      return { ...debrief, details: { alone: interlude.id, details: debrief.details } };
    },
  } satisfies Partial<Rules<State>>;
}
