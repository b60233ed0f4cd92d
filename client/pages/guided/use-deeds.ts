import { useEffect, useReducer } from "react";
import { isRefusal } from "../../../shared/refusal.ts";
import type { Text } from "../../../shared/text.ts";
import { ticksIn } from "../../../shared/time.ts";
import { type Listed, logOf } from "../../session/log.ts";
import { replayOf } from "./class-teams.ts";
import { projected } from "./projected.ts";

const ANSWER_TICKS = ticksIn(8);

/** By session, the log that the room may see. It outlives a slide. */
export type Deeds = Map<string, Listed[]>;

/**
 * What teams did at a tick, where no finding says it. Their replays are fetched one at a time, for as long as the slide
 * is shown, and only the log is kept. A team whose replay cannot be had goes without words.
 */
export function useDeeds(deeds: Deeds, sessions: readonly string[]): (session: string, tick: number) => Text[] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const wanted = sessions.find((session) => !deeds.has(session));
  useEffect(() => {
    if (wanted === undefined) return;
    void replayOf(wanted).then((replay) => {
      deeds.set(wanted, isRefusal(replay) ? [] : logOf(projected(replay).recording.events, []));
      redraw();
    });
  }, [deeds, wanted]);
  return (session, tick) => deedAt(deeds.get(session) ?? [], tick);
}

/** A short answer, such as "That’s right", says little without the words that it answers. */
export function deedAt(log: readonly Listed[], tick: number): Text[] {
  const lines = log.filter((candidate) => candidate.tick === tick);
  // When no seat acted, the game's last word sums the moment up.
  const line = lines.find(({ seat }) => seat) ?? lines.at(-1);
  if (!line) return [];
  const before = log.findLast((earlier) => earlier.tick < tick && earlier.tone === "speech");
  const answers = line.tone === "speech" && before && before.seat !== line.seat && tick - before.tick <= ANSWER_TICKS;
  return answers ? [before.text, line.text] : [line.text];
}
