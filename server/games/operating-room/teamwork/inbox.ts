import type { SeatId } from "../../../../shared/audience.ts";
import type { Action } from "../../../../shared/games/operating-room/actions.ts";
import type { Huddle, Inbox } from "../../../../shared/games/operating-room/entities.ts";
import { type Concern, factId } from "../../../../shared/games/operating-room/facts.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { remembered } from "../../../ai/remembered.ts";
import { movesIn } from "../choices.ts";
import { possibleActs } from "../offers.ts";
import { type Case, isPerson, type Knowledge, memberIn, type Room } from "../state.ts";
import { freshFact, isFresh } from "./notebook.ts";

/** A concern that has had no answer can be raised again after this long. */
const ANSWER_TICKS = ticksIn(10);
const MOST_CHALLENGES = 3;

export function checklistIn({ protocol, doctrine }: Case, { situation }: Room): Huddle["data"]["checklist"] {
  const item = movesIn(protocol, situation).find((act) => doctrine.checklistOf(act));
  if (!item) return null;
  const leader = item.who[0] as SeatId;
  const needs = (item.checks ?? []).map((id) => {
    const place = doctrine.placeOf(id);
    return { id, ...place, seat: doctrine.readerOf(place.source, leader) };
  });
  return { id: doctrine.checklistOf(item) as string, leader, current: item.id, needs };
}

export function huddleOf(theCase: Case, room: Room): Huddle["data"] {
  const { vote, declared } = room.board;
  return {
    checklist: room.ending === null ? checklistIn(theCase, room) : null,
    vote,
    declared: declared?.crisis ?? null,
  };
}

export function canCallVote({ doctrine }: Case, { board }: Room): boolean {
  return doctrine.go !== undefined && !board.committed && board.vote === null;
}

export function canHurry(theCase: Case, knowledge: Knowledge): boolean {
  const { mind, board, seat } = knowledge;
  if (!mind.hurried || board.hurriedAt !== null || isPerson(memberIn(knowledge, seat))) return false;
  return checklistIn(theCase, knowledge)?.id === theCase.script.hurried?.checklist;
}

export function toAnswer({ board, seat }: Knowledge): Concern[] {
  return board.concerns.filter(({ to, answer }) => to === seat && answer === null);
}

export function toInsist({ board, seat, tick }: Knowledge): Concern[] {
  return board.concerns.filter(
    (concern) =>
      concern.by === seat &&
      concern.times < MOST_CHALLENGES &&
      (concern.answer === "dismissed" || (concern.answer === null && tick - concern.tick >= ANSWER_TICKS)) &&
      concern.facts.every((fact) => isFresh(board, fact)),
  );
}

export const owesVote = ({ board: { vote } }: Room, seat: SeatId): boolean =>
  vote?.every((ballot) => ballot.seat !== seat) ?? false;

const requestable = new WeakMap<object, string[]>();

/** Acts outside the protocol and second looks. A step can be asked for only where the protocol is shown. */
export function requestableOf(theCase: Case, room: Room, seat: SeatId): string[] {
  const possible = possibleActs(theCase, room, seat);
  return remembered(requestable, possible, () =>
    possible
      .filter(({ act, standing }) => standing !== "stray" && !theCase.doctrine.checklistOf(act))
      .filter(
        ({ act, standing }) =>
          !act.step || act.drug || (act.flexible && act.reads) || (room.guided && standing !== "free"),
      )
      .map(({ act }) => act.id),
  );
}

export function audibleTo({ doctrine }: Case, knowledge: Knowledge): Inbox["data"]["audible"] {
  if (!knowledge.aloud) return [];
  return Object.entries(knowledge.board.readers).flatMap(([source, seat]) => {
    const { form, topics } = doctrine.source(source);
    if (seat === knowledge.seat || !isPerson(memberIn(knowledge, seat))) return [];
    // A count or a vital sign may not be in its reader's notebook at all.
    const lasting = topics.filter((topic) => form !== "tray" && !doctrine.topic(topic).vital);
    return lasting
      .map((topic) => ({ id: factId(source, topic), source, topic, seat }))
      .filter(({ id }) => !freshFact(knowledge, id));
  });
}

/** What can be requested of each seat. It is the same whoever asks. */
export function requestsIn(theCase: Case, room: Room): [SeatId, string[]][] {
  return room.team.map(({ seat }) => {
    const acts = requestableOf(theCase, room, seat);
    const asked = room.board.tasks.filter(({ to }) => to === seat);
    return [seat, asked.length === 0 ? acts : acts.filter((act) => !asked.some((task) => task.act === act))];
  });
}

export function inboxOf(theCase: Case, knowledge: Knowledge, requests = requestsIn(theCase, knowledge)): Inbox["data"] {
  const { seat, aloud, board, loops, mind } = knowledge;
  const unread = (act: string) => loops.some((loop) => loop.to === seat && loop.act === act && loop.stage === "sent");
  return {
    seat,
    aloud,
    questions: board.questions.filter(({ to }) => to === seat),
    loops: loops.filter(({ stage, from, to }) => (stage === "sent" ? to : from) === seat),
    tasks: board.tasks.filter(({ to, act }) => to === seat && !unread(act)).map(({ from, act }) => ({ from, act })),
    toAnswer: toAnswer(knowledge),
    toInsist: toInsist(knowledge),
    requestable: Object.fromEntries(requests.filter(([to]) => to !== seat)),
    audible: audibleTo(theCase, knowledge),
    tray: mind.tray,
    canCallVote: canCallVote(theCase, knowledge),
  };
}

/** What a seat can say. A message that takes a fact, a topic or an act appears with one example. */
export function messagesOpenTo(theCase: Case, knowledge: Knowledge): Action[] {
  const { seat, mind, board, loops, tick } = knowledge;
  const inbox = inboxOf(theCase, knowledge);
  const fact = mind.facts.at(-1)?.id;
  const [topic] = Object.keys(theCase.script.topics);
  const crisis = theCase.doctrine.drills.find(({ id }) => id !== board.declared?.crisis)?.id;
  const raised = board.concerns.some(({ by, facts }) => by === seat && facts.length === 1 && facts[0]?.id === fact);
  const some = (...candidates: (Action | false | null | undefined | "")[]) =>
    candidates.filter((action) => typeof action === "object" && action !== null);
  return some(
    fact && { type: "announce", fact },
    fact && !raised && { type: "concern", facts: [fact] },
    ...Object.entries(inbox.requestable).flatMap(([to, [act]]) =>
      some(
        topic && { type: "ask", to, topic },
        act && { type: "request", to, act },
        fact && !loops.some((loop) => loop.to === to && loop.fact?.id === fact) && { type: "tell", to, fact },
      ),
    ),
    inbox.audible[0] && { type: "heard", fact: inbox.audible[0].id },
    inbox.tray && { type: "count", counts: Object.fromEntries(inbox.tray.lines.map((line) => [line.topic, 0])) },
    ...inbox.questions.map((question): Action => ({ type: "shrug", topic: question.topic })),
    ...inbox.loops.map(({ id, stage }): Action => ({ type: stage === "sent" ? "read-back" : "confirm", loop: id })),
    ...inbox.tasks.map(({ act }): Action => ({ type: "decline", act })),
    ...inbox.toInsist.map(({ id }): Action => ({ type: "insist", concern: id })),
    ...inbox.toAnswer.flatMap(({ id }) => [true, false].map((heed): Action => ({ type: "answer", concern: id, heed }))),
    ...(owesVote(knowledge, seat) ? [true, false] : []).map((go): Action => ({ type: "vote", go, facts: [] })),
    inbox.canCallVote && { type: "call-vote" },
    crisis && { type: "declare", crisis },
    board.vitals && { type: "mute", muted: tick >= board.mutedUntil },
    canHurry(theCase, knowledge) && { type: "hurry" },
  );
}
