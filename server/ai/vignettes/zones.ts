import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { ticksIn } from "../../../shared/time.ts";
import { audition, engage, merged } from "./casting.ts";
import { close, cutShort, perform } from "./performance.ts";
import type { Call, Performance, Stage } from "./programme.ts";
import type { Trigger, Zone } from "./vignette.ts";

/** Call `direct` at every multiple of this. Triggers and vacancies are looked at every other time. */
export const DIRECTING_TICKS = ticksIn(0.5);
const CASTING_TICKS = 2 * DIRECTING_TICKS;
/** A zone that forms round its lead tries this many, the best first. */
const MOST_LEADS = 3;

/** Starts the scenes that are due, and moves on those under way. */
export function direct(stage: Stage): void {
  const { zones, programme, company, now, timeOfDay } = stage;
  const casting = now % CASTING_TICKS === 0;
  for (const zone of zones) {
    const isOpen = casting && !programme.playing[zone.id] && now >= (programme.castings[zone.id]?.opensAt ?? 0);
    if (isOpen && isTime(zone.trigger, timeOfDay) && zone.trigger.when.every((state) => company.holds(state)))
      tryOut(stage, zone);
    const performance = programme.playing[zone.id];
    if (performance) perform(stage, zone, performance, casting);
  }
}

/** Ends every scene now, as when a day closes. */
export function stopAll(stage: Stage): void {
  for (const zone of stage.zones) if (stage.programme.playing[zone.id]) close(stage, zone, "stopped");
}

/** Hours may run past midnight. */
export function isTime({ from, until }: Trigger, timeOfDay: number): boolean {
  const [begun, unfinished] = [timeOfDay >= (from ?? 0), timeOfDay < (until ?? Number.POSITIVE_INFINITY)];
  return from !== null && until !== null && until < from ? begun || unfinished : begun && unfinished;
}

/** The scenes under way whose ground a zone would share. */
function overlapping({ zones, programme }: Stage, zone: Zone, at: Point): Zone[] {
  return zones.filter(({ id, radius }) => {
    const other = programme.playing[id];
    return other?.cut === null && distanceBetween(other.at, at) < radius + zone.radius;
  });
}

function isRipe(stage: Stage, zone: Zone, at: Point): boolean {
  const { company } = stage;
  if (overlapping(stage, zone, at).some(({ priority }) => priority >= zone.priority)) return false;
  const isNear = (actor: string) => distanceBetween(company.positionOf(actor), at) <= zone.radius;
  return zone.trigger.near === 0 || company.actors.filter(isNear).length >= zone.trigger.near;
}

/** Nobody is disturbed unless every main role can be filled. */
function tryOut(stage: Stage, zone: Zone): void {
  const { programme, company, now } = stage;
  if (zone.at && !isRipe(stage, zone, zone.at)) return;
  const [role] = Object.keys(zone.vignette.roles) as [string];
  const leads = audition(stage, { zone, role, at: zone.at, lead: undefined, places: 0 }, []);
  const note = (calls: Call[], outcome: "uncast" | "playing") => {
    const { plays = 0 } = programme.castings[zone.id] ?? {};
    programme.castings[zone.id] = { calls, outcome, since: now, plays, opensAt: now };
  };
  const willing = leads.filter(({ verdict }) => verdict === "passed").slice(0, MOST_LEADS);
  if (leads.length > 0 && willing.length === 0) note(merged([], leads), "uncast");
  for (const lead of willing) {
    const at = zone.at ?? company.positionOf(lead.actor);
    if (!zone.at && !isRipe(stage, zone, at)) continue;
    const { calls, isWhole } = mainCast(stage, zone, at, lead, leads);
    if (!isWhole) {
      note(
        calls.map((call) => (call.verdict === "chosen" ? { ...call, verdict: "passed" } : call)),
        "uncast",
      );
      continue;
    }
    note(calls, "playing");
    for (const lesser of overlapping(stage, zone, at)) cutShort(stage, lesser, "displaced");
    const performance: Performance = { at, lead: lead.actor, beat: 0, beatSince: now, shortSince: null, cut: null };
    programme.playing[zone.id] = performance;
    for (const call of calls) if (call.verdict === "chosen") engage(stage, zone, call);
    company.announce(zone, performance);
    return;
  }
}

function mainCast(stage: Stage, zone: Zone, at: Point, lead: Call, leads: Call[]) {
  let calls = merged(leads, [{ ...lead, verdict: "chosen" }]);
  for (const [role, { kind, count }] of Object.entries(zone.vignette.roles)) {
    const places = kind === "main" ? count - Number(role === lead.role) : 0;
    if (places === 0) continue;
    const asked = audition(stage, { zone, role, at, lead: lead.actor, places }, calls);
    calls = merged(calls, asked);
    if (asked.filter(({ verdict }) => verdict === "chosen").length < places) return { calls, isWhole: false };
  }
  return { calls, isWhole: true };
}
