import type { Viewer } from "../../shared/audience.ts";
import type { Replay } from "../../shared/protocol/http.ts";
import { entitiesAt, eventsUntil } from "../../shared/recording/playback.ts";

export const SEEKS = 1_000;
/** A prime, so that seeks land all over the recording and its reels. */
const STRIDE = 7_919;

/** What `usePlayback` computes for a seek that also changes the point of view, which is the dearest kind. */
export function slowestSeek({ recording }: Replay): number {
  const viewers: Viewer[] = ["instructor", ...recording.header.briefing.seats.map(({ id }) => ({ seat: id }))];
  let slowest = 0;
  for (let seek = 0; seek < SEEKS; seek++) {
    const [tick, viewer] = [(seek * STRIDE) % recording.ticks, viewers[seek % viewers.length] as Viewer];
    const start = performance.now();
    const heard = eventsUntil(recording, Infinity, viewer);
    const events = heard.slice(0, heard.findLastIndex((event) => event.tick <= tick) + 1);
    const entities = entitiesAt(recording, tick, viewer);
    slowest = Math.max(slowest, performance.now() - start);
    if (entities.length + events.length === 0) throw new Error(`There is nothing to see at tick ${tick}.`);
  }
  return slowest;
}
