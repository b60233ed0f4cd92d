import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Rules } from "../games/contract.ts";
import { inSlices } from "../heavy/slices.ts";
import type { Cut, Fork, Past } from "../store/records.ts";
import { Match } from "./match.ts";
import { Recorder } from "./recorder.ts";

/**
 * Plays a session again up to a tick, short of the inputs made at that tick: a mistake made there has yet to be made.
 * The settings, which precede all play, are always kept.
 */
export function forkAt(past: Past, rules: Rules, tick: number): Promise<Fork | Refusal> {
  return inSlices(playUntil(past, rules, tick));
}

function* playUntil(past: Past, rules: Rules, tick: number): Generator<void, Fork | Refusal> {
  // The branch's players number their own requests afresh.
  const inputs = past.inputs
    .filter((logged) => logged.tick < tick || logged.input.type === "setting")
    .map(({ request: _, ...logged }) => logged);
  const { seed, checkpoint, events } = past;
  const match = checkpoint ? Match.restore(rules, seed, checkpoint, { events, inputs }) : new Match(rules, seed);
  let due = 0;
  do {
    const until = Math.min(tick, match.tick + 1);
    while ((inputs[due]?.tick ?? Infinity) <= until) due++;
    match.replay(due > match.inputs.length ? inputs.slice(0, due) : [], until);
    yield;
  } while (match.tick < tick);
  if (match.isOver) return refuse("no-resume", "The game was over by then.");

  const recorder = new Recorder(match);
  recorder.sample();
  recorder.cut();
  const { reel, checkpoint: start } = recorder.takeCuts()[0] as Cut;
  return { events: match.events, inputs: match.inputs, reel, checkpoint: start };
}
