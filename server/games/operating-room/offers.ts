import type { SeatId } from "../../../shared/audience.ts";
import type { Action } from "../../../shared/games/operating-room/actions.ts";
import type { Menu, Offer, Standing } from "../../../shared/games/operating-room/entities.ts";
import { ticksIn } from "../../../shared/time.ts";
import { remembered } from "../../ai/remembered.ts";
import { expectedOf, isLost, isTaken, standingOf } from "./choices.ts";
import { DRUGS } from "./patient/formulary.ts";
import type { Act, Situation } from "./protocol/protocol.ts";
import { changes, unmetNeed, valueIn } from "./protocol/world.ts";
import { type Case, isPerson, type Knowledge, type Member, memberIn, type Room } from "./state.ts";
import { checklistIn } from "./teamwork/inbox.ts";
import { freshFact } from "./teamwork/notebook.ts";
import { isEmergency, urgentActs } from "./teamwork/urgency.ts";
import { isNeeded, unanswered } from "./waiting.ts";

/** A teammate cannot be hurried more often than this. */
const PROMPT_GAP_TICKS = ticksIn(2.5);
const IDLE_TICKS = ticksIn(45);
const PRECEDENCE: Standing[] = ["due", "remedy", "free", "stray"];

type Possible = { act: Act; standing: Standing };

/** `open` is what was left of `all` while the team had `jobs`. */
type Known = { all: Possible[]; jobs: (string | undefined)[]; open: readonly Possible[] };

/** By seat and mode. What has been done changes only along with the situation, which lasts many ticks. */
const knownActs = new WeakMap<Situation, Record<"guided" | "assessed", Map<SeatId, Known>>>();

/** What a seat could begin now, in the script's order. It is the same list until the situation or a job changes. */
export function possibleActs(theCase: Case, room: Room, seat: SeatId): readonly Possible[] {
  const { situation, guided, team } = room;
  if (!knownActs.has(situation)) knownActs.set(situation, { guided: new Map(), assessed: new Map() });
  const bySeat = knownActs.get(situation)?.[guided ? "guided" : "assessed"] as Map<SeatId, Known>;
  const known = bySeat.get(seat);
  if (known && team.every(({ job }, at) => job?.act === known.jobs[at])) return known.open;
  const all = known?.all ?? worthwhileActs(theCase, room, seat);
  const open = all.filter(({ act }) => !isTaken(team, act));
  bySeat.set(seat, { all, jobs: team.map(({ job }) => job?.act), open });
  return open;
}

/** A seat's acts whose needs are met. */
function withinReach({ protocol }: Case, situation: Situation, seat: SeatId): Possible[] {
  return [...protocol.acts.values()]
    .filter((act) => act.who.includes(seat) && !act.vote && !unmetNeed(situation.world, act.needs))
    .map((act) => ({ act, standing: standingOf(protocol, situation, act) }));
}

/**
 * An act that is not called for must be worth doing: it changes something, or can be done again. In an assessment every
 * step yet to be done is there too, or the menu would show which is due. Of several acts with one name, the most
 * fitting stands for all.
 */
function worthwhileActs(theCase: Case, room: Room, seat: SeatId): Possible[] {
  const { situation, done, early, board, guided } = room;
  const worthDoing = ({ act, standing }: Possible) => {
    if (standing === "due" || standing === "remedy") return true;
    const undone = act.step !== undefined && !done.includes(act.id) && !early.includes(act.id);
    if (standing === "free") return undone || !act.step || act.reads !== undefined || act.drug !== undefined;
    return changes(situation.world, act.effects) || (!guided && undone && !theCase.doctrine.checklistOf(act));
  };
  const possible = withinReach(theCase, situation, seat).filter(
    (candidate) => worthDoing(candidate) && (candidate.act.after ?? []).every((act) => act in board.deeds),
  );
  const fittest = new Map<string, Possible>();
  for (const candidate of possible) {
    const rival = fittest.get(candidate.act.name.en);
    const bothDue = rival?.standing === "due" && candidate.standing === "due";
    if (bothDue) fittest.set(candidate.act.id, candidate);
    else if (!rival || PRECEDENCE.indexOf(candidate.standing) < PRECEDENCE.indexOf(rival.standing))
      fittest.set(candidate.act.name.en, candidate);
  }
  return [...fittest.values()];
}

/** The look that the checklist item in hand needs from this seat, because what it saw is stale or was never noted. */
function secondLookFor(theCase: Case, knowledge: Knowledge, possible: readonly Possible[]): Act | undefined {
  const { needs = [] } = checklistIn(theCase, knowledge) ?? {};
  const lacking = needs.find(({ id, seat }) => seat === knowledge.seat && !freshFact(knowledge, id));
  if (!lacking || knowledge.mind.tray) return undefined;
  return possible.find(({ act, standing }) => standing === "free" && act.reads === lacking.source)?.act;
}

/** Something useful for a seat that has been left with nothing to do. Nobody waits for it. */
export function roundFor(theCase: Case, knowledge: Knowledge): Act | undefined {
  const { script, protocol } = theCase;
  const me = memberIn(knowledge, knowledge.seat);
  const isIdle = !me.job && knowledge.tick - me.freeSince >= IDLE_TICKS && knowledge.board.vote === null;
  if (script.rounds.length === 0 || !isIdle || expectedOf(protocol, knowledge, me).length > 0) return undefined;
  const open = possibleActs(theCase, knowledge, me.seat).filter(({ standing }) => standing === "free");
  return script.rounds.map((id) => protocol.act(id)).find((round) => open.some(({ act }) => act === round));
}

const usualOffers = new WeakMap<readonly Possible[], Offer[]>();

/** In an emergency, what the patient needs comes before the protocol. */
function offersTo(theCase: Case, knowledge: Knowledge): Offer[] {
  const possible = possibleActs(theCase, knowledge, knowledge.seat);
  if (!knowledge.guided) return remembered(usualOffers, possible, () => inAlphabeticalOrder(possible));
  const offers = (shown: (offer: Possible) => Standing) => guidedOffers(theCase, knowledge, possible, shown);
  const urgent = urgentActs(theCase, knowledge);
  if (urgent)
    return offers(({ act, standing }) => (urgent.includes(act) ? "due" : standing === "stray" ? "stray" : "free"));
  const suggested = secondLookFor(theCase, knowledge, possible) ?? roundFor(theCase, knowledge);
  if (suggested) return offers(({ act, standing }) => (act === suggested ? "due" : standing));
  return remembered(usualOffers, possible, () => offers(({ standing }) => standing));
}

function inAlphabeticalOrder(possible: readonly Possible[]): Offer[] {
  return possible
    .toSorted((a, b) => Number(a.act.name.en > b.act.name.en) - Number(a.act.name.en < b.act.name.en))
    .map(({ act }) => ({ act: act.id, standing: "free" }));
}

/** A step that is due but blocked says why. */
function guidedOffers(
  { protocol }: Case,
  { seat, situation }: Knowledge,
  possible: readonly Possible[],
  shown: (offer: Possible) => Standing,
): Offer[] {
  const due = protocol.due(situation);
  const blocked = due.flatMap((act): Offer[] => {
    const need = act.who.includes(seat) ? unmetNeed(situation.world, act.needs) : undefined;
    const property = need && protocol.properties[need.property];
    if (!property) return [];
    const value = property.values[valueIn(situation.world, need.property)] as string;
    return [{ act: act.id, standing: "due", blockedBy: { property: property.id, value } }];
  });
  const offerOf = (offer: Possible): Offer =>
    offer.standing === "due" && offer.act.step?.optional && !due.includes(offer.act)
      ? { act: offer.act.id, standing: "free", whatIf: true }
      : { act: offer.act.id, standing: shown(offer) };
  return [...possible.map(offerOf), ...blocked];
}

export function canPrompt(member: Member, tick: number): boolean {
  return isPerson(member) && member.awaited !== null && tick - member.awaited.since >= PROMPT_GAP_TICKS;
}

export function menuOf(theCase: Case, knowledge: Knowledge): Menu["data"] {
  const { protocol } = theCase;
  const { seat, tick, situation, team, departure, ending, guided, skipping } = knowledge;
  if (ending !== null)
    return { seat, guided, offers: [], awaited: [], canObject: false, canHalt: false, canSkip: false };
  const me = memberIn(knowledge, seat);
  const showsProtocol = guided || !isPerson(me);
  const alone = team.every((member) => isPerson(member) === (member === me));
  return {
    seat,
    guided,
    offers: offersTo(theCase, knowledge),
    awaited: team.flatMap((member) => {
      if (member === me || !member.awaited || !showsProtocol) return [];
      return expectedOf(protocol, knowledge, member).map(({ id }) => ({
        seat: member.seat,
        act: id,
        canPrompt: canPrompt(member, tick),
      }));
    }),
    canObject: departure !== null && departure.seat !== seat && showsProtocol,
    canHalt: isLost(protocol, situation) || (unanswered(knowledge) ?? me) !== me,
    // In an assessment it does not depend on the protocol, or it would tell the trainee that nothing is due.
    canSkip: alone && !skipping && !isEmergency(knowledge) && (!guided || !isNeeded(theCase, knowledge)),
  };
}

/** Each way of doing an act: one for each dose or instrument. */
export function waysToDo({ id: act, drug, choices }: Act): Action[] {
  const amounts = drug ? DRUGS[drug].amounts.map((amount) => ({ amount })) : [{}];
  const picks = choices ? Object.keys(choices).map((choice) => ({ choice })) : [{}];
  return amounts.flatMap((amount) => picks.map((choice): Action => ({ type: "do", act, ...amount, ...choice })));
}

export function optionsOf(theCase: Case, knowledge: Knowledge): Action[] {
  const { offers, awaited, canObject, canHalt, canSkip, guided } = menuOf(theCase, knowledge);
  const options: Action[] = [{ type: "walk", to: theCase.theatre.home(knowledge.seat) }];
  for (const { act, blockedBy } of offers) if (!blockedBy) options.push(...waysToDo(theCase.protocol.act(act)));
  for (const { seat, act, canPrompt } of awaited) if (canPrompt) options.push({ type: "prompt", seat, act });
  if (memberIn(knowledge, knowledge.seat).job) options.push({ type: "stop" });
  if (canObject) options.push({ type: "object" });
  if (canHalt) options.push({ type: "halt" });
  if (canSkip) options.push({ type: "skip" });
  if (guided) options.push({ type: "hint" });
  return options;
}
