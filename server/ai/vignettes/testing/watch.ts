import { ticksIn } from "../../../../shared/time.ts";
import { type Programme, roleOf, zoneOf } from "../programme.ts";
import { longestSeconds, type Zone } from "../vignette.ts";
import { DIRECTING_TICKS } from "../zones.ts";

/** What is wrong with a programme. Casts are read from each zone's own book, and not from the parts that they must agree with. */
export function breachesIn(zones: readonly Zone[], { parts, playing, castings }: Programme, now: number): string[] {
  const breaches: string[] = [];
  const cast = new Map<string, string>();
  for (const id of Object.keys(playing)) {
    const zone = zoneOf(zones, id);
    const { calls = [], since = 0 } = castings[id] ?? {};
    const chosen = calls.filter(({ verdict }) => verdict === "chosen");
    const slack = DIRECTING_TICKS * (zone.vignette.timeline.length + 1);
    if (now - since > ticksIn(longestSeconds(zone.vignette)) + slack) breaches.push(`${id} is stuck`);
    for (const { actor, role } of chosen) {
      if (cast.has(actor)) breaches.push(`${actor} is in both ${cast.get(actor)} and ${id}`);
      if (parts[actor]?.zone !== id || parts[actor].role !== role)
        breaches.push(`${actor} has lost their part in ${id}`);
      if (chosen.filter((call) => call.role === role).length > roleOf(zone, role).count)
        breaches.push(`${id} has too many as ${role}`);
      cast.set(actor, id);
    }
  }
  for (const actor in parts) if (!cast.has(actor)) breaches.push(`${actor} is held by a scene that is over`);
  return breaches;
}
