import type { Viewer } from "../audience.ts";
import type { Recording } from "../recording/format.ts";
import type { Text } from "../text.ts";
import { ticksIn } from "../time.ts";
import type { Lens, Potentials } from "./lens.ts";
import { momentsOf, ticksAcross } from "./moments.ts";
import { LAYERS, totalOf, WEIGHTS, weigh } from "./potentials.ts";

/** In ticks. Each ends where the next starts, and `peak` is when most was going on. */
export type Chapter = { start: number; end: number; peak: number; title: Text };

type Sample = Potentials & { tick: number };

const MOST_CHAPTERS = 12;
const MOST_SAMPLES = 600;
const SHORTEST_TICKS = ticksIn(8);
/** No chapter is shorter than this share of the mean one, unless the story turns that quickly. */
const SHORTEST_SHARE = 0.35;

/** Cuts first where the game's story turns, then where the mix of the three potentials changes most. */
export function chaptersOf(
  lens: Lens,
  recording: Pick<Recording, "ticks" | "reels" | "events">,
  viewer: Viewer,
): Chapter[] {
  const { ticks } = recording;
  const momentAt = momentsOf(recording, viewer);
  const { events } = momentAt(ticks);
  const samples = ticksAcross(ticks, MOST_SAMPLES).map((tick) => ({ tick, ...totalOf(lens.sources(momentAt(tick))) }));
  const bounds = cutsIn(samples, lens.turns(events), ticks);
  const taken = new Set<string>();
  const chapters: Chapter[] = [];
  for (const [index, start] of bounds.slice(0, -1).entries()) {
    const end = bounds[index + 1] ?? ticks;
    const last = end === ticks ? end : end - 1;
    const within = ({ tick }: { tick: number }) => start <= tick && tick <= last;
    const peak = samples.filter(within).sort((a, b) => weigh(b) - weigh(a))[0]?.tick ?? start;
    // What an input does shows in the picture of the tick after its event.
    const stretch = { first: momentAt(Math.min(start + 1, last)), peak: momentAt(peak), last: momentAt(last) };
    const titles = lens.titles({ ...stretch, events: events.filter(within) });
    const title = titles.find((text) => !taken.has(JSON.stringify(text))) ?? (titles[0] as Text);
    taken.add(JSON.stringify(title));
    chapters.push({ start, end, peak, title });
  }
  return chapters;
}

/** Five for five minutes, and twelve from half an hour. */
const countFor = (ticks: number) => Math.min(MOST_CHAPTERS, Math.round(2.2 * Math.sqrt(ticks / ticksIn(60))));

/** Binary segmentation. The result is in order, from 0 to `ticks`. */
function cutsIn(samples: readonly Sample[], turns: readonly number[], ticks: number): number[] {
  const cuts = [0, ticks];
  const add = (tick: number) => cuts.splice(cuts.findLastIndex((cut) => cut < tick) + 1, 0, tick);
  for (const turn of turns)
    if (cuts.length <= MOST_CHAPTERS && turn < ticks && cuts.every((cut) => Math.abs(cut - turn) >= SHORTEST_TICKS))
      add(turn);
  const count = countFor(ticks);
  const shortest = Math.max(SHORTEST_TICKS, (SHORTEST_SHARE * ticks) / Math.max(1, count));
  while (cuts.length <= count) {
    const [best] = cuts
      .slice(1)
      .flatMap((end, index) => changesIn(samples, cuts[index] ?? 0, end, shortest))
      .sort((a, b) => b.gain - a.gain);
    if (!best || best.gain < 1e-9) break;
    add(best.tick);
  }
  return cuts;
}

/** For each place to cut a stretch, how much of the potentials' squared deviation from their means it explains. */
function changesIn(samples: readonly Sample[], start: number, end: number, shortest: number) {
  const within = samples.filter(({ tick }) => start <= tick && tick < end);
  const whole = totalOf(within);
  const before = totalOf([]);
  return within.flatMap((sample, count) => {
    const after = within.length - count;
    let gain = 0;
    for (const layer of LAYERS) {
      const step = WEIGHTS[layer] * (before[layer] / count - (whole[layer] - before[layer]) / after);
      gain += (step * step * count * after) / within.length;
      before[layer] += sample[layer];
    }
    return count > 0 && sample.tick - start >= shortest && end - sample.tick >= shortest
      ? [{ tick: sample.tick, gain }]
      : [];
  });
}
