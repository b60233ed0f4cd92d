import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DOORS, DOORS_VALUE } from "../ai/pomdp/testing/models.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { expectOneLineCause, jsonOf, understudy } from "./testing/command.ts";

type Bounds = { lower: number; upper: number; converged: boolean; backups: number };

const folder = scratchFolder();

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const doors = saved("doors.95.POMDP", Buffer.from(`\ufeff${DOORS}`, "utf16le"));

test.each([
  [["--seconds", "120"], { converged: true }],
  [["--seconds", "120", "--backups", "40"], { converged: false, backups: 40 }],
  [["--seconds", "0.001"], { converged: false, backups: 0 }],
])("with %j it prints bounds around the value", async (flags, expected) => {
  const bounds = await jsonOf<Bounds>("validate", "pomdp", doors, ...flags);
  expect(bounds).toMatchObject(expected);
  expect(bounds.lower).toBeLessThanOrEqual(DOORS_VALUE);
  expect(bounds.upper).toBeGreaterThanOrEqual(DOORS_VALUE);
});

test("a file that cannot be solved is named, with the cause", async () => {
  const broken = saved("broken.pomdp", `${DOORS}T: jump identity`);
  expectOneLineCause(await understudy(["validate", "pomdp", broken]), broken, 'Line 18: "jump"');
  const endless = saved("endless.pomdp", DOORS.replace("0.95", "1.0"));
  expectOneLineCause(await understudy(["validate", "pomdp", endless]), endless, "discount is 1");
});

test("check gives its sizes", async () => {
  const sizes = { states: 2, actions: 3, observations: 2 };
  expect(await jsonOf("check", doors)).toEqual({
    kind: "POMDP",
    problems: [],
    ...sizes,
    discount: 0.95,
    values: "reward",
  });
});
