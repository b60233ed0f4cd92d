import { standingAt } from "../../../../shared/entity.ts";
import {
  type Delay,
  DRILL_TARGET_SECONDS,
  type DrillReport,
  type Roll,
} from "../../../../shared/games/day-camp/drill.ts";
import type { CampEntity } from "../../../../shared/games/day-camp/entities.ts";
import type { Localised } from "../../../../shared/text.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import { best } from "../../../ai/range.ts";
import { release } from "../../../ai/resources/effects.ts";
import { happen } from "../life/feelings.ts";
import type { Script } from "../script/script.ts";
import { childrenAt, nameOf, type Person, personOf, type World } from "../state.ts";
import { stopScenes } from "../vignettes/company.ts";
import { dayOf, minuteOf, sessionTick } from "../week/clock.ts";
import { notice, pickUp, weigh } from "./alarm.ts";
import { safety } from "./danger.ts";
import type { DrillState, Evacuee } from "./state.ts";

const LONGEST_TICKS = ticksIn(40);
/** The roll is called for this long once everyone is there, and its result stays up for a while. */
const ROLL_CALL_TICKS = ticksIn(2);
const REPORT_TICKS = ticksIn(12);
/** A shorter delay is not held against anyone. */
const LEAST_DELAY_TICKS = ticksIn(3);

export const knowsToFlee = ({ goals }: Pick<Script, "goals">): boolean =>
  Object.values(goals).some(({ when }) => when === "in-danger");

/** It gives no order. It only lets the smoke out and rings the bell. */
export function soundAlarm(world: World, place: string): void {
  const { state, script } = world;
  stopScenes(world);
  const present = Object.values(state.people).filter(({ group, role }) => group !== null || role === "director");
  const calm = (): Evacuee => ({
    dread: 0,
    warned: false,
    flight: null,
    dithersUntil: null,
    left: null,
    safeAt: null,
    delays: {},
  });
  const people = Object.fromEntries(present.map(({ id }) => [id, calm()]));
  state.day.drill = { place, since: state.tick, people, over: null };
  // Each has a safety to lose, whether or not they know it yet.
  for (const { holder } of present) holder.acquired.push(safety(0));
  const text = { key: "log.alarm", params: { place: script.places[place]?.name as Localised } };
  world.events.push({ kind: "alarm", audience: "everyone", tone: "warning", text, data: { place } });
}

/** One tick of the day's drill, if it has one. It is put off while a child is missing. */
export function holdDrill(world: World): void {
  const { state } = world;
  const { drill } = state.day;
  if (!drill) {
    const { drill: place, drillHour } = dayOf(world);
    if (place && !state.search && minuteOf(world) >= 60 * drillHour) soundAlarm(world, place);
    return;
  }
  if (drill.over) return;
  for (const [turn, [id, evacuee]] of Object.entries(drill.people).entries()) {
    const person = personOf(world, id);
    const beat = (state.tick + turn) % TICKS_PER_SECOND;
    if (beat === 0) notice(world, person, drill);
    if (beat % 5 === 1) weigh(world, person, evacuee);
    const doing = doingOf(person, evacuee);
    if (doing !== "safe" && doing !== "running") evacuee.delays[doing] = (evacuee.delays[doing] ?? 0) + 1;
  }
  const lastOut = Math.max(...childrenAt(world).map(({ id }) => drill.people[id]?.safeAt ?? Infinity));
  if (state.tick >= Math.min(lastOut + ROLL_CALL_TICKS, drill.since + LONGEST_TICKS)) endDrill(world);
}

function doingOf({ body }: Person, { dread, flight, safeAt }: Evacuee): Roll[number]["doing"] {
  if (safeAt !== null) return "safe";
  if (flight) return ({ escape: "running", salvage: "toy", warn: "friend" } as const)[flight.kind];
  return dread > 0 ? "staying" : body.pose === "sleep" ? "asleep" : "unaware";
}

/** The threat is lifted, and toys go back to their owners. Those who were out in good time hear so. */
export function endDrill(world: World): void {
  const { drill } = world.state.day;
  if (!drill || drill.over) return;
  const report = reportOf(world, drill);
  drill.over = { at: world.state.tick, report };
  for (const [id, evacuee] of Object.entries(drill.people)) {
    release(personOf(world, id).holder, "safety");
    pickUp(personOf(world, id), evacuee);
  }
  for (const { child, seconds } of report.children)
    if (seconds !== null && seconds <= DRILL_TARGET_SECONDS)
      happen(world, { kind: "all-clear", patient: personOf(world, child) });
  const last = report.children[0] as DrillReport["children"][number];
  const params = { seconds: report.seconds, child: nameOf(world, last.child) };
  const text = { key: last.seconds === null ? "log.called-off" : "log.all-clear", params };
  world.events.push({ kind: "all-clear", audience: "everyone", text, data: report });
}

function reportOf(world: World, { since, people }: DrillState): DrillReport {
  const { tick, day } = world.state;
  const secondsTo = (end: number) => Math.ceil((end - since) / TICKS_PER_SECOND);
  const children = childrenAt(world)
    .map(({ id }) => {
      const { safeAt, delays } = people[id] as Evacuee;
      const held = (Object.entries(delays) as [Delay, number][]).filter(([, ticks]) => ticks >= LEAST_DELAY_TICKS);
      const delay = delays.toy ? "toy" : (best(held, ([, ticks]) => ticks)?.[0] ?? null);
      return { child: id, seconds: safeAt === null ? null : secondsTo(safeAt), delay } as const;
    })
    .sort((a, b) => (b.seconds ?? LONGEST_TICKS) - (a.seconds ?? LONGEST_TICKS));
  return { day: day.number, seconds: children[0]?.seconds ?? secondsTo(tick), children };
}

/** The roll, and the toys that were dropped. */
export function drillEntities(world: World): CampEntity[] {
  const { day, tick } = world.state;
  if (!day.drill || day.phase !== "day") return [];
  const { place, since, people, over } = day.drill;
  if (over && tick >= over.at + REPORT_TICKS) return [];
  const roll = childrenAt(world).map((child) => ({
    child: child.id,
    doing: doingOf(child, people[child.id] as Evacuee),
  }));
  const toys = Object.values(people).flatMap(({ left }) => left ?? []);
  return [
    {
      id: "drill",
      kind: "drill",
      audience: "everyone",
      data: { place, since: sessionTick(world.state, since), roll, report: over?.report ?? null },
    },
    ...toys.map(
      ({ toy, at }): CampEntity => ({
        id: `toy:${toy}`,
        kind: "toy",
        audience: "everyone",
        motion: standingAt(at),
        data: { toy },
      }),
    ),
  ];
}
