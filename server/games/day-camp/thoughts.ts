import type { Json } from "../../../shared/json.ts";
import type { Seeker } from "../../ai/hunt/seeker.ts";
import type { Suspicion } from "../../ai/hunt/suspicion.ts";
import { inSlicesOf } from "../../ai/slices.ts";

/** The beliefs that a seeker handles before the server gets a turn. */
export const SLICE = 6;

/** A seeker's next step, for `Rules.ponder`. It names its question, since play may have moved on by the time it comes. */
export function* stepOf(seeker: Seeker, suspicion: Suspicion, question: number): Generator<void, Json> {
  return { question, to: yield* inSlicesOf(SLICE, seeker.step(suspicion)) };
}

/** Undefined unless the thought answers this question with one of these cells. It may come from an imported file. */
export function answerIn(thought: Json, question: number, cells: readonly number[] = []): number | undefined {
  const given = Object(thought);
  return given.question === question ? cells.find((cell) => cell === given.to) : undefined;
}
