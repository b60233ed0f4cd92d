import type { Point } from "../../../../shared/entity.ts";
import { clamp } from "../../../ai/range.ts";
import { type Part, type Performance, roleOf, zoneOf } from "../../../ai/vignettes/programme.ts";
import { rounded } from "../life/walking.ts";
import type { World } from "../state.ts";

/** In degrees from the back. The front fills last, since it hides the middle. */
const BEARINGS = [0, 100, -100, 50, -50, 145, -145, 180];
/** Nearer than this, someone behind the middle would be hidden by whoever stands in it. */
const BESIDE_METRES = 2;
const NEXT_RING_METRES = 1.5;
/** The picture shortens depth, and places are wider than they are deep. */
const DEPTH_SHARE = 0.8;

/** Where an actor stands in their scene, or that much further out. */
export function markOf({ script, zones, state }: World, { zone, role, slot }: Part, further = 0): Point {
  const { at } = state.day.vignettes.playing[zone] as Performance;
  const { distance } = roleOf(zoneOf(zones, zone), role);
  const rank = slot + Number(distance < BESIDE_METRES);
  const radius = distance + further + NEXT_RING_METRES * Math.floor(rank / BEARINGS.length);
  const bearing = ((BEARINGS[rank % BEARINGS.length] as number) * Math.PI) / 180;
  const [width, depth] = script.size;
  return rounded([
    clamp(at[0] + radius * Math.sin(bearing), -width / 2, width / 2),
    clamp(at[1] - DEPTH_SHARE * radius * Math.cos(bearing), -depth / 2, depth / 2),
  ]);
}
