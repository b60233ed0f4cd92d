import type { SeatId } from "../../shared/audience.ts";
import type { Playable } from "../games/catalogue.ts";
import { hashOf, type Match } from "../host/match.ts";
import type { Run } from "../host/simulation.ts";
import type { Subject } from "./conformance-checks.ts";
import { open, type Play, play, playsOf } from "./conformance-plays.ts";
import { runs } from "./counts.ts";

export const SEEDS = Array.from({ length: runs({ quick: 3, full: 12 }) }, (_, seed) => seed);
/** Checks that copy the state once for each option look at one tick in this many. It is prime. */
const SPARSE_TICKS = 53;

/** A match as it stood at one tick. `acting` are the seats that could act. */
export type Moment = Pick<Match, "rules" | "state" | "seed" | "tick"> & { seats: SeatId[]; acting: SeatId[] };

/** `prints` has one for each `stride` ticks. Checks share all this, so none may alter it. */
export type Reference = Playable & { plays: (Play & Run & { prints: string[] })[]; moments: Moment[] };

export const printOf = ({ rules, state }: Match) => hashOf(JSON.stringify([state, rules.scene(state)]));

const references = new WeakMap<Subject, Promise<Reference>>();

/** The first play of each seed and setting. It is made once, for all the checks that look at it or compare with it. */
export function referenceOf(subject: Subject): Promise<Reference> {
  const reference = references.get(subject) ?? playThrough(subject);
  references.set(subject, reference);
  return reference;
}

async function playThrough({ game, file, ticks, stride = 1 }: Subject): Promise<Reference> {
  const reference: Reference = { ...(await open(game, file, ticks)), plays: [], moments: [] };
  for (const each of playsOf(reference.rules, SEEDS)) {
    const prints: string[] = [];
    const run = await play(reference.rules, each, (match) => {
      if (match.tick % stride === 0) prints.push(printOf(match));
      if (match.tick % (SPARSE_TICKS * stride) === 0 && !match.isOver) reference.moments.push(momentOf(match));
    });
    reference.plays.push({ ...each, ...run, prints });
  }
  return reference;
}

function momentOf(match: Match): Moment {
  const { rules, state, seed, tick, controllers } = match;
  const seats = Object.keys(controllers);
  return { rules, state: structuredClone(state), seed, tick, seats, acting: seats.filter((id) => match.mayAct(id)) };
}
