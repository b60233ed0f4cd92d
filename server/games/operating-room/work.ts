import type { SeatId } from "../../../shared/audience.ts";
import type { ActionOf } from "../../../shared/games/operating-room/actions.ts";
import type { Standing } from "../../../shared/games/operating-room/entities.ts";
import type { TheatreEvent } from "../../../shared/games/operating-room/events.ts";
import { phrase } from "../../../shared/games/operating-room/phrases.ts";
import type { Localised, Text } from "../../../shared/text.ts";
import { ticksIn } from "../../../shared/time.ts";
import { isAstray, standingOf } from "./choices.ts";
import type { BuiltInEnding } from "./endings.ts";
import { DRUGS } from "./patient/formulary.ts";
import type { Act } from "./protocol/protocol.ts";
import { unmetNeed } from "./protocol/world.ts";
import { said } from "./speech.ts";
import type { Case, Job, Member, State } from "./state.ts";
import { carryOut } from "./teamwork/care.ts";
import { slip } from "./teamwork/record.ts";
import { show } from "./teamwork/troubles.ts";
import { callsForNoGo, crisisOf, numberWords } from "./teamwork/variant.ts";
import { bearing } from "./theatre.ts";
import { freeSpot, setOff, stand } from "./walking.ts";

const audience = "everyone";

export function begin(
  { protocol, theatre }: Case,
  state: State,
  member: Member,
  action: ActionOf<"do">,
): TheatreEvent[] {
  const { seat, controller } = member;
  const { amount = null, choice = null } = action;
  const act = protocol.act(action.act);
  const events = drop(state, member);
  const standing = standingOf(protocol, state.situation, act);
  const spot = freeSpot(
    theatre.spotsFor(act),
    state.team.filter((other) => other !== member),
  );
  if (spot) setOff(theatre, member, spot, state.tick);
  else stand(member, state.tick);
  member.job = { act: act.id, amount, choice, standing, by: controller, work: null };

  events.push({
    kind: "began",
    audience: state.guided ? audience : "instructor",
    seat,
    data: { act: act.id, standing },
  });
  if (standing === "remedy") events.push(said(seat, phrase("say.remedy", { act: act.name }), act.id));
  // What cannot be undone is worth a shout before it is done.
  if (standing === "stray" && protocol.ending(protocol.perform(state.situation, act))) {
    state.departure = { seat, act: act.id, tick: state.tick };
  }
  return events;
}

export function drop(state: State, member: Member): TheatreEvent[] {
  const { job, seat } = member;
  if (!job) return [];
  member.job = null;
  member.freeSince = state.tick;
  if (state.departure?.seat === seat && state.departure.act === job.act) state.departure = null;
  return [{ kind: "dropped", audience, seat, data: { act: job.act } }];
}

/** One tick of a member's job. A job that has become impossible or needless meanwhile is left, with a word. */
export function carryOn(theCase: Case, state: State, member: Member): TheatreEvent[] {
  const { job } = member;
  if (!job) return [];
  const act = theCase.protocol.act(job.act);
  const needless = job.standing !== "stray" && standingOf(theCase.protocol, state.situation, act) === "stray";
  if (needless || unmetNeed(state.situation.world, act.needs)) {
    stand(member, state.tick);
    const why = phrase(needless ? "say.needless" : "say.interrupted", { act: act.name });
    return [...drop(state, member), said(member.seat, why, act.id)];
  }
  if (member.route.length > 0) return [];
  if (job.work) return state.tick >= job.work.end ? finish(theCase, state, member, job) : [];

  job.work = { start: state.tick, end: state.tick + ticksIn(act.seconds) };
  const focus = theCase.theatre.focusOf(act, member.at);
  if (focus) member.facing = bearing(member.at, focus);
  return act.reads ? [show(theCase, state, member.seat, act.reads)] : [];
}

export function conclude(state: State, ending: BuiltInEnding | (string & {}), unanswered?: SeatId): TheatreEvent[] {
  state.ending = ending;
  for (const member of state.team) {
    stand(member, state.tick);
    member.job = null;
  }
  return [{ kind: "ended", audience, data: { ending, ...(unanswered ? { unanswered } : {}) } }];
}

function finish(theCase: Case, state: State, member: Member, job: Job): TheatreEvent[] {
  const { seat } = member;
  const { by, amount, choice } = job;
  const act = theCase.protocol.act(job.act);
  const standing = standingOf(theCase.protocol, state.situation, act);
  member.job = null;
  member.freeSince = state.tick;

  if (choice !== null && choice !== act.right) {
    const [given, right] = [choice, act.right as string].map((id) => act.choices?.[id]) as [Localised, Localised];
    slip(
      state,
      { ...member, controller: by },
      "instrument",
      phrase("finding.instrument", { act: act.name, given, right }),
    );
    return [{ ...said(seat, phrase("say.wrong-instrument", { given }), act.id), by }];
  }

  const data = { act: act.id, standing, ...(amount === null ? {} : { amount }) };
  const text = logged(act, standing, amount);
  const events: TheatreEvent[] = [
    { kind: "did", audience, seat, by, data, text, ...(standing === "stray" ? { tone: "warning" } : {}) },
  ];
  if (standing === "stray") state.departure = { seat, act: act.id, tick: state.tick };
  else if (standing !== "remedy" && act.says) events.push({ ...said(seat, act.says, act.id), by });
  events.push(...carryOut(theCase, state, member, act, { ...job, standing }));

  const isEarly = standing === "free" && act.step && !state.done.includes(act.id) && !state.early.includes(act.id);
  if (isEarly) state.early.push(act.id);
  return [...events, ...takeStep(theCase, state, act)];
}

/** Moves the protocol on by an act, and ends the case if that is its end. */
export function takeStep(theCase: Case, state: State, act: Act): TheatreEvent[] {
  const { protocol } = theCase;
  const events: TheatreEvent[] = [];
  const wasAstray = isAstray(protocol, state.situation);
  if (protocol.isDue(state.situation, act)) state.done.push(act.id);
  const counted = ({ id, name }: Act) => {
    const inOrder = state.early.includes(id);
    state.done.push(id);
    state.early = state.early.filter((other) => other !== id);
    events.push({
      kind: "counted",
      audience,
      data: { act: id },
      ...(inOrder ? {} : { text: phrase("log.counted", { act: name }) }),
    });
  };
  state.situation = protocol.perform(state.situation, act, counted, state.early);

  const ending = protocol.ending(state.situation);
  const wentAhead = state.board.committed && (act.measure === "incise" || ending) && callsForNoGo(theCase, state.truth);
  const harmed = state.truth.troubles.some((trouble) => trouble.struck !== null && !crisisOf(theCase, trouble));
  if (wentAhead || (ending && ending.value > 0 && harmed)) return [...events, ...conclude(state, "harmed")];
  if (ending) return [...events, ...conclude(state, ending.id)];
  if (protocol.isDeadlocked(state.situation)) return [...events, ...conclude(state, "deadlocked")];
  if (wasAstray && !isAstray(protocol, state.situation)) {
    events.push({ kind: "rejoined", audience, data: null, text: phrase("log.rejoined") });
  }
  return events;
}

function logged({ name, drug }: Act, standing: Standing, amount: number | null): Text {
  const act =
    drug && amount !== null ? phrase("log.dose", { act: name, dose: numberWords(amount, DRUGS[drug].unit) }) : name;
  return standing === "stray" || standing === "remedy" ? phrase(`log.${standing}`, { act }) : act;
}
