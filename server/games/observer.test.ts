import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chaptersOf } from "../../shared/observer/chapters.ts";
import type { Lens } from "../../shared/observer/lens.ts";
import { momentsOf, ticksAcross } from "../../shared/observer/moments.ts";
import { BEAT_SECONDS } from "../../shared/observer/observer.ts";
import type { Recording } from "../../shared/recording/format.ts";
import { sum } from "../ai/range.ts";
import { readRecording } from "../cli/recording-file.ts";
import { STORED } from "../store/testing/stored-session.ts";
import { runs } from "../testing/counts.ts";
import { notableIn } from "../testing/observer/notable.ts";
import { type GameId, recordingOf } from "../testing/observer/recordings.ts";
import { filmOf, REACTION_TICKS, scoreOf } from "../testing/observer/score.ts";
import { GAMES } from "./registry.ts";

const from = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

/** The share of the catch with hindsight that the observer must reach. */
const AIM = 0.85;
/** More than this is tiring to watch. */
const MOST = { cutsAMinute: 4, shareOfBeatsPanning: 0.16 };

/** None of these was used for tuning. They give the figures in docs/observer.md. */
const HELD_OUT: Record<GameId, number[]> = {
  "operating-room": from(200, 15),
  "day-camp": from(200, 3),
  "home-energy": from(24, 24),
  arena: from(200, 30),
};
/** The home's only rounds that are not played at random. The observer was tuned on them. */
const SCRIPTED_HOMES = from(0, 16);

function countsIn(lens: Lens, recording: Recording) {
  // The view of whoever watches NPCs play, or the replay.
  const viewer = recording.header.briefing.opposed ? "gallery" : "spectator";
  const [film, notable] = [filmOf(lens, recording, viewer), notableIn(recording)];
  const strict = scoreOf(lens, film, notable, 0);
  const pans = film.filter(({ cuts, shot }, beat) => {
    const before = film[beat - 1];
    return before?.cuts === cuts && before.shot.middle.join() !== shot.middle.join();
  });
  return {
    ...scoreOf(lens, film, notable, REACTION_TICKS),
    hindsightAtTheTick: strict.hindsight,
    observerAtTheTick: strict.observer,
    beats: film.length,
    cuts: film.at(-1)?.cuts ?? 0,
    pans: pans.length,
  };
}
type Counts = ReturnType<typeof countsIn>;

function expectWellDirected({ observer, hindsight, fixed, beats, cuts, pans }: Counts): void {
  expect(observer / hindsight).toBeGreaterThanOrEqual(AIM);
  expect(observer).toBeLessThanOrEqual(hindsight);
  expect(observer).toBeGreaterThanOrEqual(fixed);
  expect((60 * cuts) / (beats * BEAT_SECONDS)).toBeLessThanOrEqual(MOST.cutsAMinute);
  expect(pans / beats).toBeLessThanOrEqual(MOST.shareOfBeatsPanning);
}

describe.each(GAMES)("$id", async (game) => {
  const stored = (await readRecording(join(STORED, `${game.id}-1.understudy`))) as Recording;
  const lensOf = ({ header }: Recording) => game.lens?.(header.backdrop) as Lens;
  const lens = lensOf(stored);

  test("the observer calmly catches 85% of what hindsight does, and no less than the best fixed camera", () => {
    expectWellDirected(countsIn(lens, stored));
  });

  const sets = [{ name: "held-out", seeds: HELD_OUT[game.id as GameId] }];
  if (game.id === "home-energy") sets.push({ name: "scripted tuning", seeds: SCRIPTED_HOMES });
  test.runIf(runs({ quick: 0, full: 1 })).each(sets)("so it does over the $name sessions", async ({ name, seeds }) => {
    const all: Counts[] = [];
    for (const seed of seeds) {
      const recording = await recordingOf(game.id as GameId, seed);
      all.push(countsIn(lensOf(recording), recording));
    }
    const keys = Object.keys(all[0] as Counts) as (keyof Counts)[];
    const totals = Object.fromEntries(keys.map((key) => [key, sum(all.map((counts) => counts[key]))])) as Counts;
    console.log(game.id, name, totals);
    expectWellDirected(totals);
    expect(totals.observer).toBeGreaterThan(totals.fixed);
  });

  test("its lens gives progress, curves, and chapters that cover the session", () => {
    const momentAt = momentsOf(stored, "instructor");
    const progress = ticksAcross(stored.ticks, 20).map((tick) => lens.progress(momentAt(tick)));
    expect(progress.every((share) => share >= 0 && share <= 1)).toBe(true);
    expect(progress.at(-1)).toBeGreaterThan(progress[0] as number);
    expect(lens.curves(stored.ticks, momentAt).length).toBeGreaterThan(0);
    const chapters = chaptersOf(lens, stored, "spectator");
    expect(chapters.length).toBeGreaterThan(1);
    expect([0, ...chapters.map(({ end }) => end)]).toEqual([...chapters.map(({ start }) => start), stored.ticks]);
  });

  test("its lens bears a view whose entities have yet to arrive", () => {
    const empty = { tick: 0, entities: [], events: [] };
    expect(lens.progress(empty)).toBe(0);
    expect(lens.contenders?.(empty) ?? []).toEqual([]);
    expect(lens.sources(empty).filter(({ tension, work, discovery }) => tension + work + discovery > 0)).toEqual([]);
  });
});
