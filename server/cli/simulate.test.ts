import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Recording } from "../../shared/recording/format.ts";
import { shippedPath } from "../installation.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { readRecording } from "./recording-file.ts";
import { expectOneLineCause, jsonOf, understudy } from "./testing/command.ts";

type Runs = { runs: { seed: number; hash: string; file: string; plan: string[] }[] };

const scratch = scratchFolder();
const CASE = "neuro-preparation";
const CONTENT = shippedPath("server/games/operating-room/content", CASE);

test("`scenarios` lists what ships", async () => {
  const seats = ["surgeon", "anaesthetist", "circulating-nurse", "scrub-nurse"];
  expect(await jsonOf("scenarios")).toContainEqual(
    expect.objectContaining({ id: CASE, game: "operating-room", seats }),
  );
  expect((await understudy(["scenarios"])).stdout).toContain(`seats: ${seats.join(", ")}`);
});

test("run k uses seed N + k, and gives the same hash from the id or the file, recorded or not", async () => {
  const { runs } = await jsonOf<Runs>("simulate", CASE, "--seed", "5", "--runs", "2");
  const fields = { finished: true, ending: expect.any(String), score: expect.any(Number), npcOffScript: 0 };
  expect(runs).toMatchObject([5, 6].map((seed) => ({ seed, ...fields })));
  expect(runs[0]?.plan.length).toBeGreaterThanOrEqual(27);
  expect(runs[0]?.hash).not.toBe(runs[1]?.hash);

  const out = join(scratch, "new", "folder");
  const recorded = await jsonOf<Runs>("simulate", `${CONTENT}.yaml`, "--seed", "6", "--out", out);
  const file = join(out, `${CASE}-6.understudy`);
  expect(recorded.runs).toEqual([{ ...runs[1], file }]);
  const { events } = (await readRecording(file)) as Recording;
  expect(await jsonOf("check", file)).toMatchObject({
    kind: "recording",
    problems: [],
    game: "operating-room",
    events: events.length,
  });
});

test("`--seat` says who plays, and the last flag for a seat stands", async () => {
  const seats = ["surgeon=npc", "surgeon=idle", "anaesthetist=random", "scrub-nurse=idle", "scrub-nurse=npc"];
  const flags = seats.flatMap((seat) => ["--seat", seat]);
  const { runs } = await jsonOf<Runs>("simulate", CASE, ...flags, "--out", scratch);
  const { events, resume } = (await readRecording(runs[0]?.file ?? "")) as Recording;
  const acted = (seat: string) => resume?.inputs.some(({ input }) => input.type === "action" && input.seat === seat);
  const actors = (seat: string) => [...new Set(events.filter((event) => event.seat === seat).map(({ by }) => by))];
  expect([acted("surgeon"), acted("anaesthetist")]).toEqual([false, true]);
  expect([actors("anaesthetist"), actors("scrub-nurse")]).toEqual([["person"], ["npc"]]);
});

test("`--set` picks a setting, and the last flag for it stands", async () => {
  const flags = ["--set", "mode=guided", "--set", "mode=assessment"];
  const { runs } = await jsonOf<Runs>("simulate", "routine", ...flags, "--out", join(scratch, "set"));
  const { resume } = (await readRecording(runs[0]?.file ?? "")) as Recording;
  expect(resume?.inputs[0]?.input).toEqual({ type: "setting", setting: "mode", choice: "assessment" });
});

test("a bare diagram plays, with a line for each run", async () => {
  const { code, stdout } = await understudy(["simulate", `${CONTENT}.bpmn`, "--runs", "2"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Seed 1: .+, score \d+\nSeed 2: .+, score \d+\n$/);
});

test("where seats are opposed, the line names the winner", async () => {
  const { stdout } = await understudy(["simulate", "arena-meadow", "--seat", "red=idle"]);
  expect(stdout).toMatch(/^Seed 1: Blue (brings the flag home|wins on points) after \d+ s, score \d+\n$/);
});

test.each([
  [["nowhere"], CASE],
  [["missing.yaml"], "missing.yaml: There is no such file."],
  [[CASE, "--runs", "0"], "--runs"],
  [[CASE, "--seed", "1.5"], "--seed"],
  [[CASE, "--seat", "surgeon=expert"], "=npc, =random or =idle"],
  [[CASE, "--set", "mode"], "then = and one of its choices"],
  [[CASE, "--set", "weather=fine"], 'no setting "weather"'],
  [["routine", "--set", "mode=easy"], "guided, assessment"],
  [[CASE, "--seat", "pilot=idle"], 'no seat "pilot"'],
])("simulate %j gives its cause", async (args, cause) => {
  expectOneLineCause(await understudy(["simulate", ...args, "--json"]), cause);
});

test("an `--out` that is no folder gives its cause", async () => {
  const file = join(scratch, "a-file");
  await writeFile(file, "");
  expectOneLineCause(await understudy(["simulate", CASE, "--out", file]), file, "cannot be written");
});
