import type { Action } from "../../../../shared/games/operating-room/actions.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { chance, type Random } from "../../../ai/random.ts";
import { type Case, type Knowledge, memberIn } from "../state.ts";
import { tendPatient } from "./emergency.ts";
import { answerTeammates, leadChecklist, runErrands, shareFacts } from "./manners.ts";
import { followProtocol } from "./protocol.ts";
import { actOnDoubts, castVote, isWilling, pressOn, speakUp } from "./vigilance.ts";

/** On average it takes half a second to notice anything. */
const NOTICE_CHANCE = 0.2;
const OBJECTION_TICKS = ticksIn(0.5);
/** Time for the last thing said to be heard before the next. */
const SPEAKING_TICKS = ticksIn(2);

/** What a seat would do as a teammate, the most pressing first. Each is worked out only if those before are passed over. */
export function* impulses(theCase: Case, knowledge: Knowledge): Generator<Action> {
  if (!theCase.doctrine.hasFacts) return;
  for (const urge of [
    speakUp,
    tendPatient,
    answerTeammates,
    actOnDoubts,
    castVote,
    pressOn,
    runErrands,
    shareFacts,
    leadChecklist,
  ])
    yield* urge(theCase, knowledge);
}

/** Object to a departure; else be a good teammate; else follow the protocol. */
export function* decide(theCase: Case, knowledge: Knowledge, random: Random): Generator<void, Action | undefined> {
  const { seat, tick, departure } = knowledge;
  yield* theCase.theatre.floor.lay();
  if (!chance(random, NOTICE_CHANCE)) return;
  if (departure && departure.seat !== seat)
    return tick - departure.tick >= OBJECTION_TICKS ? { type: "object" } : undefined;
  const [impulse] = impulses(theCase, knowledge);
  if (impulse) return tick - memberIn(knowledge, seat).actedAt >= SPEAKING_TICKS ? impulse : undefined;
  return yield* followProtocol(theCase, knowledge, random, (act) => isWilling(theCase, knowledge, act));
}
