import {
  type Action,
  ADVICE,
  PERIODS,
  type Period,
  type Use,
  VERBS,
} from "../../../shared/games/home-energy/actions.ts";
import { MANAGER } from "../../../shared/games/home-energy/backdrop.ts";
import type { RefusalCode } from "../../../shared/games/home-energy/phrases/notices.ts";
import type { Text } from "../../../shared/text.ts";
import type { Home } from "./house/home.ts";
import { reschedule } from "./house/schedules.ts";
import { advise, answer } from "./people/advice.ts";
import { leaveScene } from "./people/company.ts";
import { describeUse, isResting, standUp, walkTo } from "./people/jobs.ts";
import { jobsOf, MOST_QUEUED, verbsOf, whyNot } from "./people/offers.ts";
import { deviceOf, type Resident, secondOf, type View, type World } from "./state.ts";

const MANAGERS_ONLY = new Set(["schedule", "schedule-water"]);
/** Offered to bots as examples. A person may choose any set point. */
const SOME_SET_POINTS = [0, 16, 19, 22];

export function refusalOf(view: View, seat: string, action: Action): RefusalCode | undefined {
  const { home, state } = view;
  if (action.type !== "advise" && MANAGERS_ONLY.has(action.type) !== (seat === MANAGER)) return "not-your-job";
  const me = state.residents[seat] as Resident;
  if (me && (me.room === null || me.backAt > secondOf(view))) return "out";
  switch (action.type) {
    case "use":
      return me.queue.length >= MOST_QUEUED ? "too-many" : whyNot(view, me, action, jobsOf(me));
    case "walk":
      if (me.job && !isResting(me)) return "busy";
      return home.ways.roomAt(action.to) === undefined ? "not-indoors" : undefined;
    case "stop":
      return me.queue.length > 0 || isResting(me) ? undefined : "nothing-to-stop";
    case "answer":
      return me.asked ? undefined : "not-asked";
    case "advise": {
      if (action.seat === seat || !Object.hasOwn(state.residents, action.seat)) return "unknown";
      const other = state.residents[action.seat] as Resident;
      return other.room === null
        ? "they-are-out"
        : other.pose === "sleep"
          ? "they-sleep"
          : other.asked
            ? "they-think"
            : undefined;
    }
    case "schedule":
      return Object.hasOwn(state.schedules, action.room) ? undefined : "unknown";
    case "schedule-water":
      return undefined;
  }
}

/** Carries out an action that has not been refused. */
export function obey(world: World, seat: string, action: Action): void {
  const { home, state, events } = world;
  const me = state.residents[seat] as Resident;
  const log = (room: string | null) =>
    events.push({ kind: "schedule", audience: "everyone", seat, text: describeAction(home, action), data: { room } });
  switch (action.type) {
    case "use": {
      if (!me.job) leaveScene(world, seat);
      // Only the last word on a thermostat matters.
      const superseded = (use: Use) => use.verb === "set" && use.thing === action.thing;
      me.queue = [...me.queue.filter((use) => !superseded(use)), action];
      return;
    }
    case "walk":
      leaveScene(world, seat);
      me.queue = [];
      standUp(me);
      return void walkTo(world, me, action.to);
    case "stop":
      me.queue = [];
      if (isResting(me)) standUp(me);
      return;
    case "answer":
      return void answer(world, me, { accept: action.accept, why: "plain" });
    case "advise":
      return void advise(world, seat, state.residents[action.seat] as Resident, action.advice);
    case "schedule":
      log(action.room);
      reschedule(world, action.room, action.period, action.value);
      return;
    case "schedule-water":
      deviceOf(world, home.the("water-heater").id).mode = action.mode;
      log(null);
  }
}

export function describeAction(home: Home, action: Action): Text {
  switch (action.type) {
    case "use":
      return describeUse(home, action);
    case "advise":
      return {
        key: "did.advise",
        params: { name: home.resident(action.seat).name, habit: { key: `habit.${action.advice}` } },
      };
    case "schedule":
      return {
        key: action.value === 0 ? "did.schedule-off" : "did.schedule",
        params: { room: home.room(action.room).name, period: { key: `period.${action.period}` }, value: action.value },
      };
    case "schedule-water":
      return { key: `did.water-heater.${action.mode}` };
    default:
      return { key: "did.other" };
  }
}

export function optionsOf(view: View, seat: string): Action[] {
  const { home, state } = view;
  const candidates: Action[] = [
    ...home.fittings.flatMap((thing) =>
      verbsOf(thing).flatMap((verb): Use[] => {
        const use = { type: "use", thing: thing.id, verb } as const;
        return verb === "set" ? SOME_SET_POINTS.map((value) => ({ ...use, value })) : [use];
      }),
    ),
    ...home.plan.rooms.map(({ middle: [x, z] }): Action => ({ type: "walk", to: [x, z] })),
    { type: "stop" },
    ...[true, false].map((accept): Action => ({ type: "answer", accept })),
    ...Object.keys(state.residents).flatMap((other) =>
      ADVICE.map((advice): Action => ({ type: "advise", seat: other, advice })),
    ),
    ...Object.keys(state.schedules).flatMap((room) =>
      (Object.keys(PERIODS) as Period[]).flatMap((period) =>
        SOME_SET_POINTS.map((value): Action => ({ type: "schedule", room, period, value })),
      ),
    ),
    ...VERBS["water-heater"].map((mode): Action => ({ type: "schedule-water", mode })),
  ];
  return candidates.filter((action) => !refusalOf(view, seat, action));
}
