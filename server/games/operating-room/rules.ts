import type { Recorded } from "../../../shared/event.ts";
import { type Action, actionSchema } from "../../../shared/games/operating-room/actions.ts";
import type { TheatreEvent } from "../../../shared/games/operating-room/events.ts";
import type { Input } from "../../../shared/input.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../shared/time.ts";
import { chance, randomStream } from "../../ai/random.ts";
import type { Rules } from "../contract.ts";
import { applyAction, type Outcome } from "./apply.ts";
import { backdropOf, briefingOf } from "./backdrop.ts";
import { debriefOf } from "./debrief/debrief.ts";
import { guideOf } from "./guide.ts";
import { inspect } from "./inspection.ts";
import { decide } from "./npc/npc.ts";
import { optionsOf } from "./offers.ts";
import { Planner } from "./protocol/planner.ts";
import { Protocol } from "./protocol/protocol.ts";
import { refuse } from "./refusals.ts";
import type { Scenario } from "./scenario/script.ts";
import { sceneOf } from "./scene.ts";
import { type Case, type Knowledge, knowledgeOf, memberIn, type State } from "./state.ts";
import { openVoteIfDue } from "./teamwork/challenge.ts";
import { Doctrine } from "./teamwork/doctrine.ts";
import { messagesOpenTo } from "./teamwork/inbox.ts";
import { watchPatient } from "./teamwork/monitoring.ts";
import { emptyBoard } from "./teamwork/state.ts";
import { beginTrouble, cuesOf } from "./teamwork/troubles.ts";
import { drawTruth } from "./teamwork/variant.ts";
import { bearing, Theatre } from "./theatre.ts";
import { stopSkipping, takeStock } from "./waiting.ts";
import { stride } from "./walking.ts";
import { carryOn, conclude } from "./work.ts";

export function caseOf(scenario: Scenario): Case {
  const { script, diagram } = scenario;
  const protocol = new Protocol(scenario);
  const [planner, theatre, doctrine] = [new Planner(protocol), new Theatre(script), new Doctrine(script, protocol)];
  return { script, diagram, protocol, planner, theatre, doctrine };
}

export function rulesOf(theCase: Case): Rules<State, Knowledge, Action> {
  const { script, protocol, doctrine } = theCase;
  return {
    briefing: briefingOf(theCase),
    backdrop: backdropOf(theCase),
    limitTicks: ticksIn(script.limitMinutes * 60),
    actions: actionSchema,
    start: (seed) => start(theCase, seed),

    apply(state, input) {
      const outcome = apply(theCase, state, input);
      if (!isRefusal(outcome) && outcome.length > 0) stopSkipping(theCase, state, outcome);
      return outcome;
    },

    tick(state) {
      state.tick++;
      const fromTheStart = state.tick === 1 && protocol.ending(state.situation);
      if (fromTheStart) return conclude(state, fromTheStart.id);
      const events = state.team.flatMap((member) => {
        stride(member, state.tick);
        return carryOn(theCase, state, member);
      });
      if (state.ending === null && state.tick % TICKS_PER_SECOND === 0) events.push(...watchPatient(theCase, state));
      if (state.ending === null) events.push(...openVoteIfDue(theCase, state));
      takeStock(theCase, state);
      stopSkipping(theCase, state, events);
      return events;
    },

    status: ({ ending, skipping }) => (ending !== null ? { ending } : skipping ? "skipping" : "running"),
    knows: knowledgeOf,
    options(knowledge) {
      if (knowledge.ending !== null) return [];
      return [...optionsOf(theCase, knowledge), ...(doctrine.hasFacts ? messagesOpenTo(theCase, knowledge) : [])];
    },
    decide: (knowledge, random) => decide(theCase, knowledge, random),
    scene: (state) => sceneOf(theCase, state),
    inspect: (state, entity) => inspect(theCase, state, entity),
    guide: (state) => guideOf(theCase, state),
    debrief: async ({ state, events }) => debriefOf(theCase, state, events as Recorded<TheatreEvent>[]),
  };
}

function start(theCase: Case, seed: number): State {
  const { script, protocol, theatre } = theCase;
  const seats = Object.keys(script.seats);
  const hurried = chance(randomStream(seed, "hurried"), script.hurried?.chance ?? 0) && script.hurried?.seat;
  return {
    tick: 0,
    guided: true,
    aloud: false,
    situation: protocol.start,
    done: [],
    early: [],
    team: seats.map((seat) => {
      const at = theatre.home(seat);
      const facing = bearing(at, [0, 0]);
      return { seat, controller: "npc", at, route: [], facing, job: null, freeSince: 0, actedAt: 0, awaited: null };
    }),
    departure: null,
    board: emptyBoard(),
    skipping: false,
    ending: null,
    minds: Object.fromEntries(
      seats.map((seat) => [seat, { facts: [], told: [], tray: null, hurried: seat === hurried }]),
    ),
    loops: [],
    played: [],
    truth: drawTruth(theCase, seed),
  };
}

function apply(theCase: Case, state: State, input: Input<Action>): Outcome {
  switch (input.type) {
    case "action":
      return applyAction(theCase, state, input.seat, input.action);
    case "control": {
      const { seat, controller } = input;
      // A newcomer to a seat gets the full time to find their bearings.
      Object.assign(memberIn(state, seat), { controller, awaited: null, actedAt: state.tick });
      if (controller === "person" && !state.played.includes(seat)) state.played.push(seat);
      state.skipping = false;
      return [];
    }
    case "setting":
      if (input.setting === "mode") state.guided = input.choice === "guided";
      else state.aloud = input.choice === "aloud";
      return [];
    case "cue":
      if (!cuesOf(theCase, state).some((cue) => cue.id === input.cue && cue.state === "ready"))
        return refuse("not-possible");
      return beginTrouble(theCase, state, input.cue);
    case "external":
      return refuse("not-possible");
  }
}
