import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playhead } from "./playhead.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("play runs ten ticks a second, times the speed, and a pause holds the place", () => {
  const playhead = new Playhead(1000);
  playhead.toggle();
  vi.advanceTimersByTime(2_000);
  playhead.setSpeed(4);
  vi.advanceTimersByTime(1_050);
  expect(playhead.now()).toBeCloseTo(62);
  playhead.toggle();
  vi.advanceTimersByTime(5_000);
  expect(playhead.now()).toBeCloseTo(62);
});

test("it stops at the end, and from there plays from the start", () => {
  const playhead = new Playhead(30, 25);
  playhead.toggle();
  vi.advanceTimersByTime(2_000);
  expect(playhead.position()).toMatchObject({ tick: 30, playing: false });
  playhead.toggle();
  expect(playhead.position()).toMatchObject({ tick: 0, playing: true });
});

test("a seek stays inside the recording", () => {
  const playhead = new Playhead(30, 999);
  expect(playhead.position().tick).toBe(30);
  playhead.seek(-5);
  expect(playhead.position().tick).toBe(0);
});

test("it stops when its page has gone", () => {
  const playhead = new Playhead(1000);
  const leave = playhead.subscribe(() => {});
  playhead.toggle();
  leave();
  expect(vi.getTimerCount()).toBe(0);
});

test("a clip stops at its own end, and from there plays from its own start", () => {
  const playhead = new Playhead(1000);
  playhead.playClip(200, 230);
  vi.advanceTimersByTime(9_000);
  expect(playhead.position()).toMatchObject({ tick: 230, playing: false });
  playhead.toggle();
  expect(playhead.position()).toMatchObject({ tick: 200, playing: true });
});
