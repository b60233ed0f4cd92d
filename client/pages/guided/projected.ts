import type { Replay } from "../../../shared/protocol/http.ts";

/**
 * A replay for a spectator who hears what any seat heard. Words between two players are what a debrief is about, while
 * what is meant for the instructor must stay off the projector.
 */
export function projected(replay: Replay): Replay {
  const events = replay.recording.events
    .filter(({ audience }) => audience !== "instructor")
    .map((event) => ({ ...event, audience: "everyone" as const }));
  return { ...replay, instructor: false, recording: { ...replay.recording, events } };
}
