import { ticksIn } from "../../../shared/time.ts";
import { audition, dismiss, engage, has, merged, pullOn } from "./casting.ts";
import {
  type Cut,
  castingOf,
  castOf,
  type Part,
  type Performance,
  type Programme,
  roleOf,
  type Stage,
  zoneOf,
} from "./programme.ts";
import { type Beat, ENDING_SECONDS, type Step, type Zone } from "./vignette.ts";

/** How long a scene waits for someone to take over a main role. */
const RECAST_TICKS = ticksIn(3);
/** A scene that was cut short may be tried again this soon, whatever its zone's pause. */
const RETRY_SECONDS = 30;

const travels = (step: Step) => step.do === "walk" || step.do === "run";

/** A scene that has reached the last of several beats takes nobody on, and counts as played whatever happens. */
const isInFinale = ({ vignette }: Zone, { beat }: Performance) => beat > 0 && beat === vignette.timeline.length - 1;

export const beatOf = ({ vignette }: Zone, { beat }: Performance): Beat => vignette.timeline[beat] as Beat;

/** The walk that a latecomer still owes from an earlier beat. */
function entranceOf({ vignette }: Zone, { beat, cut }: Performance, { role, placed }: Part): Step | undefined {
  if (placed || cut) return undefined;
  return vignette.timeline
    .slice(0, beat)
    .flatMap(({ tracks }) => tracks[role] ?? [])
    .find(travels);
}

/** Undefined for someone who has no part, or who waits at the synchronisation point. */
export function stepOf(zones: readonly Zone[], { parts, playing }: Programme, actor: string): Step | undefined {
  const part = parts[actor];
  if (!part) return undefined;
  const [zone, performance] = [zoneOf(zones, part.zone), playing[part.zone] as Performance];
  const tracks = performance.cut ? zone.vignette.ending : beatOf(zone, performance).tracks;
  return entranceOf(zone, performance, part) ?? tracks[part.role]?.[part.step];
}

/** Whether a scene has the use of someone's body. Otherwise they go about their own life. */
export const isDirected = (zones: readonly Zone[], programme: Programme, actor: string): boolean =>
  actor in programme.parts && stepOf(zones, programme, actor)?.do !== "carry-on";

/** One step of a performance: who leaves, who comes, and how far each has got. It looks for people only while `casting`. */
export function perform(stage: Stage, zone: Zone, performance: Performance, casting: boolean): void {
  const { programme, company, now } = stage;
  for (const [actor, part] of castOf(programme, zone)) {
    const why = company.actors.includes(actor) ? pullOn(stage, actor, roleOf(zone, part.role), part) : "away";
    if (why) dismiss(stage, actor, why);
  }
  if (!performance.cut && !isInFinale(zone, performance)) {
    if (zone.trigger.when.every((state) => company.holds(state))) keepCast(stage, zone, performance, casting);
    else cutShort(stage, zone, "lapsed");
  }
  const busy = castOf(programme, zone).filter(([actor, part]) => !follow(stage, zone, performance, actor, part));
  const isAwaited = ([, { role }]: [string, Part]) => performance.cut || roleOf(zone, role).kind !== "extra";
  const limit = ticksIn(performance.cut ? ENDING_SECONDS : beatOf(zone, performance).seconds);
  const isShort = performance.shortSince !== null;
  if ((busy.some(isAwaited) || isShort) && now - performance.beatSince < limit) return;
  if (isShort) cutShort(stage, zone, "deserted");
  else if (performance.cut || performance.beat === zone.vignette.timeline.length - 1) close(stage, zone);
  else turnTo(stage, zone, { beat: performance.beat + 1 });
}

const vacanciesOf = ({ programme }: Stage, zone: Zone, role: string) =>
  roleOf(zone, role).count - castOf(programme, zone).filter(([, part]) => part.role === role).length;

function fillVacancies(stage: Stage, zone: Zone, performance: Performance): void {
  const { programme } = stage;
  const record = castingOf(programme, zone);
  for (const [rank, role] of Object.keys(zone.vignette.roles).entries()) {
    const places = vacanciesOf(stage, zone, role);
    if (places === 0) continue;
    const calls = audition(stage, { zone, role, at: performance.at, lead: performance.lead, places }, record.calls);
    record.calls = merged(record.calls, calls);
    for (const call of calls.filter(({ verdict }) => verdict === "chosen")) {
      engage(stage, zone, call);
      if (rank === 0 && programme.parts[performance.lead]?.zone !== zone.id) performance.lead = call.actor;
    }
  }
}

function keepCast(stage: Stage, zone: Zone, performance: Performance, casting: boolean): void {
  const { now } = stage;
  const vacantMain = () =>
    Object.entries(zone.vignette.roles).filter(([id, { kind }]) => kind === "main" && vacanciesOf(stage, zone, id) > 0);
  const isHopeless = vacantMain().some(([, { recast }]) => !recast);
  if (casting && !isHopeless) fillVacancies(stage, zone, performance);
  performance.shortSince = vacantMain().length > 0 ? (performance.shortSince ?? now) : null;
  if (isHopeless || now - (performance.shortSince ?? now) >= RECAST_TICKS) cutShort(stage, zone, "deserted");
}

/** Goes on with an actor's track, and says whether it is finished. */
function follow(stage: Stage, zone: Zone, performance: Performance, actor: string, part: Part): boolean {
  const { zones, programme, company, now } = stage;
  for (let step = stepOf(zones, programme, actor); step; step = stepOf(zones, programme, actor)) {
    if (part.began === null) company.begin(actor, step, zone);
    part.began ??= now;
    if (now - part.began < ticksIn(step.seconds)) return false;
    if (step.do === "carry-on" && has(stage, actor, step.with as string, performance.lead)) return false;
    if (travels(step) && !company.hasArrived(actor)) return false;
    if (!entranceOf(zone, performance, part)) part.step++;
    part.placed ||= travels(step);
    part.began = null;
  }
  return true;
}

function turnTo({ programme, now }: Stage, zone: Zone, turn: Partial<Performance>): void {
  Object.assign(programme.playing[zone.id] as Performance, turn, { beatSince: now, shortSince: null });
  for (const [, part] of castOf(programme, zone)) Object.assign(part, { step: 0, began: null });
}

/** Whoever remains plays the ending. */
export function cutShort(stage: Stage, zone: Zone, cut: Cut): void {
  const performance = stage.programme.playing[zone.id] as Performance;
  if (performance.cut) return;
  if (isInFinale(zone, performance)) close(stage, zone);
  else turnTo(stage, zone, { cut });
}

/** Gives everyone back at once. */
export function close(stage: Stage, zone: Zone, cut?: Cut): void {
  const { programme, company, now } = stage;
  const performance = programme.playing[zone.id] as Performance;
  const casting = castingOf(programme, zone);
  for (const [actor] of castOf(programme, zone)) dismiss(stage, actor);
  delete programme.playing[zone.id];
  casting.outcome = performance.cut ?? (cut && !isInFinale(zone, performance) ? cut : "played");
  casting.opensAt = now + ticksIn(casting.outcome === "played" ? zone.pause : Math.min(zone.pause, RETRY_SECONDS));
  casting.plays++;
  company.announce(zone, performance);
}
