import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { parentOf } from "../../../../shared/games/day-camp/vignettes.ts";
import type { Text } from "../../../../shared/text.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { roundedTo, signed } from "../../../ai/range.ts";
import type { Part } from "../../../ai/vignettes/programme.ts";
import { happen } from "../life/feelings.ts";
import { within } from "../life/walking.ts";
import type { Person, World } from "../state.ts";
import { pointsOf } from "../week/verdicts.ts";
import { markOf } from "./marks.ts";

const STROLL_METRES_A_SECOND = 2.5;
/** From the gate's middle to the road, and from a child's place to their parent's. */
const ROAD: Point = [0, 5.5];
const BEYOND_METRES = 1.9;
const LINE_TICKS = ticksIn(2.5);
/** A parent's face is at rest at this many points, and at its most telling this far from it. */
const [INDIFFERENT, TELLING] = [50, 30];
const NOTICEABLE_SMILE = 0.35;

export function speak({ state }: World, who: string, words: Text): void {
  state.day.vignettes.lines[who] = { words, until: state.tick + LINE_TICKS };
}

/** In fifths, from what the verdict would be now. */
export const smileFor = (world: World, child: Person): number =>
  roundedTo(signed((pointsOf(world, child) - INDIFFERENT) / TELLING), 5);

/** A child's parent walks in from the road, and waits until the evening whether or not the child comes. */
export function summon(world: World, child: Person): void {
  const { tick, day } = world.state;
  if (child.role !== "child" || day.vignettes.parents[child.id]) return;
  const to = markOf(world, day.vignettes.parts[child.id] as Part, BEYOND_METRES);
  const from = within(world, "gate", ROAD).point;
  const end = tick + ticksIn(Math.ceil(distanceBetween(from, to) / STROLL_METRES_A_SECOND));
  day.vignettes.parents[child.id] = { from, to, start: tick, end };
}

export function greet(world: World, child: Person): void {
  if (child.role !== "child") return;
  summon(world, child);
  const smile = smileFor(world, child);
  const tone = smile > NOTICEABLE_SMILE ? "glad" : smile < -NOTICEABLE_SMILE ? "worried" : "plain";
  speak(world, parentOf(child.id), { key: `greeting.${tone}` });
  happen(world, {
    kind: tone === "glad" ? "show-parent" : "reunion",
    patient: child,
    agent: tone === "glad" ? child : undefined,
  });
}
