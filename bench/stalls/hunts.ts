import { setTimeout as delay } from "node:timers/promises";
import { Device } from "../../server/testing/device.ts";
import type { Joined } from "../../shared/protocol/http.ts";

const LONGEST_MS = 60_000;

/** The first game since the server started, which therefore solves the maze. It ends at the seeker's first step. */
export async function firstHunt(address: string): Promise<void> {
  const device = new Device(address);
  const founding = { scenario: "hide-and-seek", name: "Hider", seat: "hider", start: true };
  const link = await device.connect(await device.ok<Joined>("/sessions", founding));
  // The first cell is a nook, which no fork looks into.
  await link.does({ type: "play", move: { type: "go", cell: 0 } });
  const hasStepped = () =>
    link.entities.some(({ id, data }) => id === "runner:seeker" && Object(data).to !== Object(data).cell);
  for (const start = performance.now(); !hasStepped(); await delay(100)) {
    if (performance.now() - start > LONGEST_MS) throw new Error("The seeker never took a step.");
  }
  await link.room.leave();
}
