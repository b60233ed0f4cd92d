import type { SeatId } from "../../shared/audience.ts";
import type { Cues } from "../../shared/cue.ts";
import type { Lens } from "../../shared/observer/lens.ts";
import { interestOf } from "../../shared/observer/spotlight.ts";
import type { Team } from "../../shared/protocol/wall.ts";
import type { Text } from "../../shared/text.ts";
import { ticksIn } from "../../shared/time.ts";
import type { Match } from "./match.ts";
import type { Session } from "./session.ts";

/** Both are in time on the wall clock at the present speed. */
const IDLE_AFTER_TICKS = ticksIn(120);
const TROUBLE_LASTS_TICKS = ticksIn(15);

/** How a live session stands, for its instructor's wall. */
export type Glance = Pick<
  Team,
  | "phase"
  | "held"
  | "stopped"
  | "speed"
  | "tick"
  | "secondsLeft"
  | "progress"
  | "tally"
  | "latest"
  | "latestBy"
  | "cues"
> & {
  interest: number;
  trouble: { text: Text; seat?: SeatId } | null;
  learners: { learnerId: string; seat: SeatId | null; present: boolean; hand: boolean; idle: boolean }[];
};

/** A game without a lens has the share of its time limit as its progress. */
export function glanceAt(session: Session, lens: Lens | undefined): Glance {
  const { match, company, phase, held, secondsLeft } = session;
  const { tick, events, rules } = match;
  const { speed, stopped } = session.status;
  const entities = [...session.recorder.entities.values()];
  const moment = { tick, entities, events };
  const playing = phase === "playing";
  const warning = events.findLast(({ tone, text }) => tone === "warning" && text);
  const recent = playing && warning && tick - warning.tick < TROUBLE_LASTS_TICKS * speed;
  const latest = events.findLast(({ text }) => text);
  const cues = entities.find((entity): entity is Cues => entity.kind === "cues");
  const tally = lens?.tally?.(moment);
  return {
    ...{ phase, held, speed, tick, secondsLeft, ...(stopped && { stopped }), ...(tally && { tally }) },
    progress: lens ? lens.progress(moment) : tick / rules.limitTicks,
    interest: lens && playing ? interestOf(lens, moment) : 0,
    latest: latest?.text ?? null,
    latestBy: latest?.seat ?? null,
    trouble: recent && warning.text ? { text: warning.text, ...(warning.seat && { seat: warning.seat }) } : null,
    cues: cues?.data.cues ?? [],
    learners: company.learners.map((learner) => ({
      ...learner,
      idle: playing && learner.seat !== null && tick - lastStirred(match, learner.seat) > IDLE_AFTER_TICKS * speed,
    })),
  };
}

function lastStirred({ inputs }: Match, seat: SeatId): number {
  return inputs.findLast(({ input }) => "seat" in input && input.seat === seat)?.tick ?? 0;
}
