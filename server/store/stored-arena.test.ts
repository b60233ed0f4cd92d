import { join } from "node:path";
import { expect, test } from "vitest";
import type { Viewer } from "../../shared/audience.ts";
import type { Recording } from "../../shared/recording/format.ts";
import { entitiesAt } from "../../shared/recording/playback.ts";
import { readRecording } from "../cli/recording-file.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { openStored, STORED } from "./testing/stored-session.ts";

const scratch = scratchFolder();

/** These facts belong to the stored session. No later change to the rules or the scenario may alter them. */
function expectFirstArena(recording: Recording): void {
  expect(recording).toMatchObject({
    header: { game: "arena", rulesVersion: 1, briefing: { id: "arena-meadow" } },
    ticks: 761,
    outcome: { ending: "points", debrief: { figures: { winner: "blue", points: { red: 40, blue: 94 } } } },
  });
  expect(recording.events).toHaveLength(125);
  const seenBy = (viewer: Viewer) => entitiesAt(recording, 200, viewer).map(({ data }) => data);
  const match = { round: 7, rules: { patrols: { fox: { cost: 9, strength: 1 } } } };
  const red = { side: "red", children: { length: 3 }, rivals: { length: 3 } };
  expect(seenBy({ seat: "red" })).toMatchObject([match, red]);
  expect(seenBy("instructor")).toMatchObject([match, red, { side: "blue", children: { length: 6 } }]);
}

test("an arena recording file of the first format opens", async () => {
  expectFirstArena((await readRecording(join(STORED, "arena-1.understudy"))) as Recording);
});

test("an arena session in a database of its first release is listed and opens", async () => {
  const { sessions, recording } = await openStored("arena-1", scratch);
  expect(sessions).toMatchObject([{ game: "arena", phase: "ended", names: ["Ada"] }]);
  expectFirstArena(recording);
});
