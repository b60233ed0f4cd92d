import { distanceBetween, type Point } from "../../../shared/entity.ts";
import { draw, randomStream } from "../random.ts";
import { sum } from "../range.ts";
import { type Call, castingOf, castOf, type Part, roleOf, type Stage, type Why, zoneOf } from "./programme.ts";
import type { Role, Zone } from "./vignette.ts";

/** How far a fit is swayed either way. It is drawn once for each performance, so asking again changes no mind. */
const WHIM = 0.15;
/** In a crowd, only this many of those who do not play are remembered. */
const MOST_REMEMBERED = 16;

export const has = ({ company }: Stage, actor: string, quality: string, lead: string | undefined): boolean =>
  company.rate(actor, quality, lead) >= 0.5;

export const pullOn = ({ company }: Stage, actor: string, { ignores }: Role, part?: Part): Why | undefined =>
  company.pulls(actor, part).find((pull) => !ignores.includes(pull));

function fitOf({ company, programme, seed }: Stage, zone: Zone, role: Role, actor: string, lead?: string): number {
  const weights = Object.entries(role.prefers);
  const leaning = sum(weights.map(([quality, weight]) => weight * (company.rate(actor, quality, lead) - 0.5)));
  const scale = Math.max(1, sum(weights.map(([, weight]) => Math.abs(weight))));
  const whim = WHIM * (2 * draw(randomStream(seed, zone.id, programme.castings[zone.id]?.plays ?? 0, actor)) - 1);
  return Math.round(100 * Math.min(1, Math.max(0, 0.5 + leaning / scale + whim))) / 100;
}

/** Only a higher priority takes someone from a scene that is under way. */
function isEngaged({ programme, zones }: Stage, zone: Zone, actor: string): boolean {
  const held = programme.parts[actor]?.zone;
  return held !== undefined && programme.playing[held]?.cut === null && zoneOf(zones, held).priority >= zone.priority;
}

type Audition = { zone: Zone; role: string; at: Point | null; lead: string | undefined; places: number };

/** Asks everyone within reach who has the role's qualities, bar those `spoken` for. The best fit comes first. It changes nothing. */
export function audition(stage: Stage, { zone, role: id, at, lead, places }: Audition, spoken: Call[]): Call[] {
  const { company } = stage;
  const role = roleOf(zone, id);
  const isSpoken = (actor: string) =>
    spoken.some((call) => call.actor === actor && (call.verdict === "chosen" || call.verdict === "left"));
  let left = places;
  return company.actors
    .filter((actor) => role.is.every((quality) => has(stage, actor, quality, lead)) && !isSpoken(actor))
    .filter((actor) => at === null || distanceBetween(company.positionOf(actor), at) <= zone.reach)
    .map((actor) => ({ actor, role: id, fit: fitOf(stage, zone, role, actor, lead) }))
    .sort((a, b) => b.fit - a.fit)
    .map((call): Call => {
      const why = isEngaged(stage, zone, call.actor)
        ? "engaged"
        : (pullOn(stage, call.actor, role) ?? (call.fit < role.threshold ? "unwilling" : undefined));
      return why ? { ...call, verdict: "refused", why } : { ...call, verdict: left-- > 0 ? "chosen" : "passed" };
    });
}

/** The latest word on each actor. */
export function merged(before: readonly Call[], calls: readonly Call[]): Call[] {
  const latest = [...new Map([...before, ...calls].map((call) => [call.actor, call])).values()];
  let others = 0;
  return latest.filter(({ verdict }) => verdict === "chosen" || verdict === "left" || others++ < MOST_REMEMBERED);
}

export function engage(stage: Stage, zone: Zone, { actor, role }: Call): void {
  const { programme, company, now } = stage;
  if (programme.parts[actor]) dismiss(stage, actor, "taken");
  const { distance } = roleOf(zone, role);
  const beside = castOf(programme, zone).filter(([, part]) => roleOf(zone, part.role).distance === distance);
  let slot = 0;
  while (beside.some(([, part]) => part.slot === slot)) slot++;
  programme.parts[actor] = { zone: zone.id, role, slot, since: now, step: 0, began: null, placed: false };
  company.enter(actor);
}

/** With no `why`, the scene is over. */
export function dismiss({ programme, company, zones }: Stage, actor: string, why?: Why): void {
  const casting = castingOf(programme, zoneOf(zones, (programme.parts[actor] as Part).zone));
  if (why)
    casting.calls = casting.calls.map((call) => (call.actor === actor ? { ...call, verdict: "left", why } : call));
  delete programme.parts[actor];
  company.exit(actor);
}
