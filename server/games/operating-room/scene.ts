import type { SeatId } from "../../../shared/audience.ts";
import type { Cues } from "../../../shared/cue.ts";
import { standingAt } from "../../../shared/entity.ts";
import type {
  Condition,
  Figure,
  Notebook,
  Progress,
  TheatreEntity,
  Thing,
} from "../../../shared/games/operating-room/entities.ts";
import type { Fact } from "../../../shared/games/operating-room/facts.ts";
import { alarmsOf } from "../../../shared/games/operating-room/vitals.ts";
import { toCentimetres } from "../../ai/navigation/floor.ts";
import { remembered } from "../../ai/remembered.ts";
import { isAstray } from "./choices.ts";
import { menuOf } from "./offers.ts";
import type { Situation } from "./protocol/protocol.ts";
import { valueIn, type World } from "./protocol/world.ts";
import { type Case, knowledgeOf, type Member, type State } from "./state.ts";
import { huddleOf, inboxOf, requestsIn } from "./teamwork/inbox.ts";
import { cuesOf } from "./teamwork/troubles.ts";

const audience = "everyone";

/** Objects, progress and the team's conditions change only with the situation, so they are drawn once for each. */
const stills = new WeakMap<Situation, { things: Thing[]; progress: Progress["data"]; conditions: Condition[] }>();

export function sceneOf(theCase: Case, state: State): (TheatreEntity | Cues)[] {
  const { situation, team, guided } = state;
  const still = remembered(stills, situation, () => ({
    things: things(theCase, situation.world),
    progress: progress(theCase, state),
    conditions: team.map(({ seat }) => conditionOf(theCase, situation.world, seat)),
  }));
  return [
    ...still.things,
    { id: "progress", kind: "progress", audience: guided ? audience : "instructor", data: still.progress },
    ...team.flatMap((member, index): TheatreEntity[] => {
      const { seat } = member;
      const menu = menuOf(theCase, knowledgeOf(state, seat));
      return [
        figure(theCase, state, member, still.conditions[index] as Condition),
        { id: `menu:${seat}`, kind: "menu", audience: [seat], data: menu },
      ];
    }),
    ...(theCase.doctrine.hasFacts ? teamwork(theCase, state) : []),
  ];
}

function teamwork(theCase: Case, state: State): (TheatreEntity | Cues)[] {
  const { vitals, mutedUntil } = state.board;
  const cues = cuesOf(theCase, state);
  const entities: (TheatreEntity | Cues)[] = [
    { id: "huddle", kind: "huddle", audience, data: huddleOf(theCase, state) },
  ];
  if (vitals) {
    const data = { ...vitals, alarms: alarmsOf(vitals), muted: state.tick < mutedUntil };
    entities.push({ id: "monitor", kind: "monitor", audience, data });
  }
  if (cues.length > 0) entities.push({ id: "cues", kind: "cues", audience: "instructor", data: { cues } });
  const requests = requestsIn(theCase, state);
  for (const { seat } of state.team) {
    const knowledge = knowledgeOf(state, seat);
    entities.push(notebook(seat, knowledge.mind.facts), {
      id: `inbox:${seat}`,
      kind: "inbox",
      audience: [seat],
      data: inboxOf(theCase, knowledge, requests),
    });
  }
  return entities;
}

const notebooks = new WeakMap<Fact[], Notebook>();

function notebook(seat: SeatId, facts: Fact[]): Notebook {
  return remembered(
    notebooks,
    facts,
    (): Notebook => ({
      id: `notebook:${seat}`,
      kind: "notebook",
      audience: [seat],
      data: { seat, facts },
    }),
  );
}

function things(theCase: Case, world: World): Thing[] {
  return Object.entries(theCase.script.objects).map(([object, { at }]) => ({
    id: `object:${object}`,
    kind: "object",
    audience,
    motion: standingAt(toCentimetres(at)),
    data: { object, ...conditionOf(theCase, world, object) },
  }));
}

function figure(
  theCase: Case,
  { guided }: State,
  { seat, at, route, facing, job, awaited }: Member,
  { looks, states }: Condition,
): Figure {
  const doing = job && { act: job.act, gesture: theCase.protocol.act(job.act).gesture, work: job.work };
  return {
    id: `figure:${seat}`,
    kind: "figure",
    audience,
    motion: route[0] ?? standingAt(at),
    data: { seat, facing, doing, awaited: guided && awaited !== null, looks, states },
  };
}

function progress({ protocol, script }: Case, { situation, done }: State): Progress["data"] {
  const objectives = Object.entries(script.objectives).map(([id, { steps }]) => ({
    id,
    done: steps.filter((step) => done.includes(step)).length,
    total: steps.length,
  }));
  const total = done.length + protocol.stepsLeft(situation).length;
  const astray = !protocol.ending(situation) && isAstray(protocol, situation);
  const due = protocol.due(situation).map(({ id }) => id);
  return { done: done.length, total, astray, objectives, ticked: [...done], due };
}

function conditionOf({ protocol, script }: Case, world: World, owner: string): Condition {
  const condition: Condition = { looks: [], states: {} };
  protocol.properties.forEach(({ id, of, values }, index) => {
    if (of !== owner) return;
    const value = values[valueIn(world, index)] as string;
    condition.states[id] = value;
    condition.looks.push(...(script.properties[id]?.values[value]?.looks ?? []));
  });
  return condition;
}
