import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chaptersOf } from "../../shared/observer/chapters.ts";
import type { Lens } from "../../shared/observer/lens.ts";
import { momentsOf, ticksAcross } from "../../shared/observer/moments.ts";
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

/** None of these was used for tuning. `least` guards the figures in docs/observer.md, which miss the aim of 0.85. */
const HELD_OUT: Record<GameId, { seeds: number[]; least: number }> = {
  "operating-room": { seeds: from(100, 15), least: 0.8 },
  "day-camp": { seeds: from(100, 3), least: 0.7 },
  "home-energy": { seeds: [1, 3, 5, 7, 8, 10, 12, 14, 17, 18, 19, 20], least: 0.7 },
};

describe.each(GAMES)("$id", async (game) => {
  const stored = (await readRecording(join(STORED, `${game.id}-1.understudy`))) as Recording;
  const lensOf = ({ header }: Recording) => game.lens?.(header.backdrop) as Lens;
  const lens = lensOf(stored);

  test("the observer catches more of the debrief's moments than a camera that is pointed at random", async () => {
    const { seeds, least } = HELD_OUT[game.id as GameId];
    const played = seeds.slice(0, runs({ quick: 0, full: seeds.length }));
    const scores: Record<"late" | "strict", ReturnType<typeof scoreOf>>[] = [];
    for (const seed of played.length > 0 ? played : [undefined]) {
      const recording = seed === undefined ? stored : await recordingOf(game.id as GameId, seed);
      const [own, notable] = [lensOf(recording), notableIn(recording)];
      const film = filmOf(own, recording, "spectator");
      scores.push({ late: scoreOf(own, film, notable, REACTION_TICKS), strict: scoreOf(own, film, notable, 0) });
    }
    const total = (camera: keyof ReturnType<typeof scoreOf>, when: "late" | "strict" = "late") =>
      sum(scores.map((score) => score[when][camera]));
    expect(total("observer")).toBeGreaterThan(total("random"));
    expect(total("observer")).toBeLessThanOrEqual(total("hindsight"));
    if (played.length === 0) return;
    for (const when of ["late", "strict"] as const)
      for (const camera of ["events", "hindsight", "observer", "fixed", "random"] as const)
        console.log(game.id, when, camera, total(camera, when));
    expect(total("observer") / total("hindsight")).toBeGreaterThanOrEqual(least);
    if (game.id === "day-camp") expect(total("observer")).toBeGreaterThan(total("fixed"));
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
    expect(lens.sources(empty).filter(({ tension, work, discovery }) => tension + work + discovery > 0)).toEqual([]);
  });
});
