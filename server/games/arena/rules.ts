import type { Recorded } from "../../../shared/event.ts";
import { type Action, actionSchema, type RefusalCode } from "../../../shared/games/arena/actions.ts";
import { type Backdrop, SETTINGS } from "../../../shared/games/arena/backdrop.ts";
import { THROW_TICKS, WALK_TICKS } from "../../../shared/games/arena/entities.ts";
import type { ArenaEvent } from "../../../shared/games/arena/events.ts";
import type { Side } from "../../../shared/games/arena/ruleset.ts";
import type { View } from "../../../shared/games/arena/view.ts";
import type { Input } from "../../../shared/input.ts";
import type { Mind } from "../../../shared/strategy.ts";
import { ticksIn } from "../../../shared/time.ts";
import type { Rules } from "../contract.ts";
import type { Bot } from "./bots/bot.ts";
import { botsOf, rosterOf } from "./bots/roster.ts";
import { briefingOf } from "./briefing.ts";
import { debriefOf } from "./debrief/debrief.ts";
import { drawRules } from "./engine/draw.ts";
import { startingPosition } from "./engine/position.ts";
import { viewOf } from "./engine/sight.ts";
import { guideOf } from "./guide.ts";
import { charactersOf, inspect } from "./inspection.ts";
import { optionsOf } from "./options.ts";
import { act, tick, toMove } from "./play.ts";
import { sceneOf } from "./scene.ts";
import { fieldOf } from "./script/map.ts";
import type { Script } from "./script/script.ts";
import { botOf, type State, startOf, type World } from "./state.ts";

/** The view is made only when asked for. `bot` plays the seat when no person does. */
export type Knowledge = { view(): View; mayAct: boolean; bot: string; mind: Mind };

export function rulesOf(script: Script): Rules<State, Knowledge, Action> {
  const field = fieldOf(script.map);
  const bots = botsOf(script);
  const longestPlayback = 1 + WALK_TICKS + script.rules.mostChildren * (WALK_TICKS + THROW_TICKS);
  return {
    briefing: briefingOf(script),
    backdrop: { field, draw: script.draw, bots: rosterOf(script) } satisfies Backdrop,
    limitTicks: 2 * script.rules.rounds * (ticksIn(script.turnSeconds) + longestPlayback) + 1,
    actions: actionSchema,
    start: (seed) => startOf(script, field, seed),

    apply(state, input) {
      const world: World = { script, state, events: [] };
      const refused = apply(world, input);
      return refused ? { refused, text: { key: `refusal.${refused}` } } : world.events;
    },

    tick(state) {
      const world: World = { script, state, events: [] };
      tick(world);
      return world.events;
    },

    status(state) {
      const [{ result }, side] = [state.position, toMove(state)];
      if (result) return { ending: result.winner ? result.by : "draw" };
      return { awaiting: side ? [side] : [] };
    },

    knows: (state, seat) => ({
      view: () => viewOf(state.position, seat as Side),
      mayAct: toMove(state) === seat,
      bot: botOf(script, state, seat as Side),
      mind: state.minds[seat as Side],
    }),

    options: ({ view, mayAct }) => (mayAct ? optionsOf(view()) : []),

    *decide({ view, mayAct, bot, mind }, random) {
      return mayAct ? { type: "turn", ...(yield* (bots[bot] as Bot)(view(), mind, random)) } : undefined;
    },

    scene: (state) => sceneOf(script, state),
    characters: charactersOf,
    inspect: (state, entity) => inspect(script, state, entity),
    guide: guideOf,
    debrief: async ({ state, events }) => debriefOf(script, state, events as Recorded<ArenaEvent>[]),
  };
}

function apply(world: World, input: Input<Action>): RefusalCode | undefined {
  const { state } = world;
  if (input.type === "action") return act(world, input.seat, input.action);
  if (input.type === "setting") return choose(world, input.setting, input.choice);
  if (input.type !== "control") return "unknown";
  const side = input.seat as Side;
  state.controllers[side] = input.controller;
  if (input.controller === "person" && !state.played.includes(side)) state.played.push(side);
  return undefined;
}

function choose({ script, state }: World, setting: string, choice: string): RefusalCode | undefined {
  if (setting === SETTINGS.opponent && rosterOf(script).some(({ id }) => id === choice)) state.opponent = choice;
  else if (setting === SETTINGS.rules && (choice === "drawn" || choice === "default")) {
    state.drawn = choice === "drawn";
    state.position = startingPosition(state.position.field, state.drawn ? drawRules(script, state.seed) : script.rules);
  } else return "unknown";
  return undefined;
}
