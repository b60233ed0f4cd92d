import { type Action, actionSchema } from "../../../shared/games/home-energy/actions.ts";
import { SECONDS_PER_TICK } from "../../../shared/games/home-energy/backdrop.ts";
import type { RefusalCode } from "../../../shared/games/home-energy/phrases/notices.ts";
import type { Input } from "../../../shared/input.ts";
import type { Rules } from "../contract.ts";
import type { Values } from "../coupling.ts";
import { atOnce } from "../inspection.ts";
import { backdropOf, briefingOf, conditionsOf } from "./backdrop.ts";
import { debriefOf } from "./debrief/debrief.ts";
import { requester, takeAnswer } from "./external/exchange.ts";
import { guideOf } from "./guide.ts";
import { setOffCue } from "./house/cues.ts";
import { Home } from "./house/home.ts";
import { inspect } from "./inspection.ts";
import { decide } from "./npc/npc.ts";
import { obey, optionsOf, refusalOf } from "./orders.ts";
import { sceneOf } from "./scene.ts";
import type { Scenario } from "./script/script.ts";
import { startOf } from "./start.ts";
import { hours, type State, type View, type World } from "./state.ts";
import { afterClimate, isSkipping, tick } from "./tick.ts";

export type Knowledge = View & { seat: string };

export function rulesOf(scenario: Scenario): Rules<State, Knowledge, Action> {
  const home = new Home(scenario);
  const briefing = briefingOf(home);
  return {
    briefing,
    backdrop: backdropOf(home),
    limitTicks: hours(home.script.hours) / SECONDS_PER_TICK + 1,
    actions: actionSchema,
    start: () => startOf(home, home.defaults, Object.fromEntries(briefing.seats.map(({ id }) => [id, "npc"]))),

    apply(state, input) {
      const world: World = { home, state, events: [] };
      const refused = apply(world, input);
      return refused ? { refused, text: { key: `refusal.${refused}` } } : world.events;
    },

    tick(state) {
      const world: World = { home, state, events: [] };
      tick(world);
      return world.events;
    },

    request: scenario.external && requester(home, scenario.external),
    status: (state) =>
      state.ending !== null ? { ending: state.ending } : isSkipping({ home, state }) ? "skipping" : "running",
    knows: (state, seat) => ({ home, state, seat }),
    options: (knowledge) => optionsOf(knowledge, knowledge.seat),

    // biome-ignore lint/correctness/useYield: no choice here takes long enough to be sliced
    *decide(knowledge) {
      return decide(knowledge, knowledge.seat);
    },

    scene: (state) => sceneOf({ home, state }),

    inspect: atOnce((state, entity) => inspect({ home, state }, entity)),
    guide: (state) => guideOf({ home, state }),
    debrief: (history) => debriefOf(home, history),
  };
}

function apply(world: World, input: Input<Action>): RefusalCode | undefined {
  const { home, state } = world;
  switch (input.type) {
    case "action":
      return refusalOf(world, input.seat, input.action) ?? void obey(world, input.seat, input.action);
    case "control":
      state.controllers[input.seat] = input.controller;
      return undefined;
    case "setting": {
      const offered = conditionsOf(home).some(
        ({ id, choices }) => id === input.setting && choices.some((choice) => choice.id === input.choice),
      );
      if (!offered) return "unknown";
      Object.assign(state, startOf(home, { ...state.conditions, [input.setting]: input.choice }, state.controllers));
      return undefined;
    }
    case "cue":
      return setOffCue(world, input.cue) ? undefined : "not-now";
    case "external":
      if (takeAnswer(world, input.result as Values)) afterClimate(world);
      return undefined;
  }
}
