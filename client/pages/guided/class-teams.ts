import { isScored, type Outcome } from "../../../shared/debrief.ts";
import type { Replay } from "../../../shared/protocol/http.ts";
import type { Lesson, TeamSession } from "../../../shared/protocol/lessons.ts";
import type { Note, Notes } from "../../../shared/protocol/notes.ts";
import { outcomeForPlayers } from "../../../shared/recording/playback.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";

/** A team that has ended, with only what the room may see of it. */
export type Team = TeamSession & { outcome: Outcome; notes: Note[] };

/** A round's first plays. A branch is compared with its parent, not with other teams. */
export const playsOf = ({ sessions }: Lesson, round: number): TeamSession[] =>
  sessions.filter((session) => session.round === round && !session.branch).sort((a, b) => a.team - b.team);

export const endedRoundsOf = ({ sessions }: Lesson): number[] => [
  ...new Set(sessions.filter(({ phase, branch }) => phase === "ended" && !branch).map(({ round }) => round)),
];

export async function teamsOf(plays: readonly TeamSession[]): Promise<Team[]> {
  const ended = plays.filter(({ phase }) => phase === "ended");
  const teams = await Promise.all(
    ended.map(async (play) => {
      const path = `sessions/${play.id}`;
      const [outcome, { notes }] = await Promise.all([need<Outcome>(`${path}/outcome`), need<Notes>(`${path}/notes`)]);
      return { ...play, outcome: outcomeForPlayers(outcome), notes: notes.filter(({ shared }) => shared) };
    }),
  );
  return teams.filter(({ outcome }) => isScored(outcome));
}

export const replayOf = (session: string): Promise<Replay | Refusal> => ask<Replay>(`sessions/${session}/replay`);
