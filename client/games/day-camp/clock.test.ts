import { expect, test } from "vitest";
import { clock } from "./clock.ts";

test("the log's clock stands still in the morning and the evening, and runs in between", () => {
  const phases = (["day", "evening", "morning"] as const).map((phase, sequence) => ({
    kind: "phase" as const,
    audience: "everyone" as const,
    sequence,
    tick: [100, 3_700, 4_000][sequence] as number,
    data: { day: 1, phase },
  }));
  expect([50, 100, 1_900, 3_800, 4_100].map((tick) => clock(null, phases)?.(tick))).toEqual([
    "09:00",
    "09:00",
    "13:00",
    "17:00",
    "09:00",
  ]);
});

test("it also stands still during an interlude, and there is none for one that is played alone", () => {
  const common = { audience: "everyone", sequence: 0 } as const;
  const events = [
    { ...common, tick: 100, kind: "phase", data: { day: 1, phase: "day" } },
    { ...common, tick: 550, kind: "interlude", data: { id: "hide-and-seek", over: false } },
    { ...common, tick: 1_000, kind: "interlude", data: { id: "hide-and-seek", over: true } },
  ] as const;
  expect([550, 900, 1_450].map((tick) => clock(null, events)?.(tick))).toEqual(["10:00", "10:00", "11:00"]);
  expect(clock({ alone: "hide-and-seek" }, events)).toBeUndefined();
});
