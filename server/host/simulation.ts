import type { SeatId } from "../../shared/audience.ts";
import type { Outcome } from "../../shared/debrief.ts";
import type { Json } from "../../shared/json.ts";
import type { Choices } from "../../shared/protocol/settings.ts";
import { FORMAT, FORMAT_VERSION, type Recording } from "../../shared/recording/format.ts";
import { chance, pick, type Random, randomStream } from "../ai/random.ts";
import { headerOf, type Playable } from "../games/catalogue.ts";
import { InputError } from "../input-error.ts";
import { Liaison } from "./liaison.ts";
import { hashOf, Match } from "./match.ts";
import type { Programs } from "./program.ts";
import { Recorder } from "./recorder.ts";

/** Plays a seat as a person would, from outside the rules. It is asked every tick. */
export type StandIn = (match: Match, seat: SeatId, random: Random) => Json | undefined;

/** About one choice every ten seconds, so that what it begins has time to finish. */
const RANDOM_CHOICES_PER_TICK = 0.01;

export const STAND_INS = {
  idle: () => undefined,
  random: ({ rules, state }, seat, random) =>
    chance(random, RANDOM_CHOICES_PER_TICK) ? pick(random, rules.options(rules.knows(state, seat))) : undefined,
} satisfies Record<string, StandIn>;

export type Run = { match: Match; outcome: Outcome; hash: string };

/** Plays a match to its end or its time limit, as fast as it can. `ticked` is called wherever a live host samples. */
export async function simulate(
  match: Match,
  standIns: Record<SeatId, StandIn> = {},
  ticked?: () => void,
  settings: Choices = {},
  programs: Programs = new Map(),
): Promise<Run> {
  const refusal = match.choose(settings);
  if (refusal) throw new Error(`The settings are refused: ${refusal.detail ?? refusal.refused}`);
  const people = Object.entries(standIns).map(([seat, standIn]) => ({
    seat,
    standIn,
    random: randomStream(match.seed, "person", seat),
  }));
  for (const { seat } of people) match.submit({ type: "control", seat, controller: "person" });
  ticked?.();
  const liaison = new Liaison(match, programs);
  try {
    while (!match.isOver) {
      const request = match.rules.request?.(match.state);
      if (request) {
        const answer = await liaison.ask(request);
        if ("failure" in answer) throw new InputError(answer.failure);
        liaison.submit(answer);
        if (match.isOver) break;
      }
      match.advance();
      ticked?.();
      for (const _slice of match.think());
      for (const { seat, standIn, random } of people) {
        const action = match.mayAct(seat) ? standIn(match, seat, random) : undefined;
        if (action !== undefined) match.submit({ type: "action", seat, action });
      }
    }
  } finally {
    await liaison.close();
  }
  ticked?.();
  return {
    match,
    outcome: await match.outcome("time-limit"),
    hash: hashOf(JSON.stringify([match.state, match.events])),
  };
}

export async function simulateAndRecord(
  playable: Playable,
  seed: number,
  standIns?: Record<SeatId, StandIn>,
  settings?: Choices,
  programs?: Programs,
): Promise<Run & { recording: Recording }> {
  const match = new Match(playable.rules, seed);
  const recorder = new Recorder(match);
  const run = await simulate(match, standIns, () => recorder.sample(), settings, programs);
  return { ...run, recording: recordingOf(playable, match, recorder, run.outcome) };
}

/** Of a match that has ended, and that the recorder has followed from its start. */
export function recordingOf(playable: Playable, match: Match, recorder: Recorder, outcome: Outcome): Recording {
  recorder.cut();
  const cuts = recorder.takeCuts();
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    header: headerOf(playable),
    ticks: match.tick,
    events: match.events,
    reels: cuts.map(({ reel }) => reel),
    outcome,
    resume: {
      seed: match.seed,
      scenario: playable.scenario,
      inputs: match.inputs,
      checkpoints: cuts.map(({ checkpoint }) => checkpoint),
    },
  };
}
