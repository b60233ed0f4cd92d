import type { Standing } from "../../../shared/games/operating-room/entities.ts";
import { remembered } from "../../ai/remembered.ts";
import type { Act, Protocol, Situation } from "./protocol/protocol.ts";
import { unmetNeed, type World } from "./protocol/world.ts";
import { type Member, memberIn, type Room } from "./state.ts";
import { isEmergency } from "./teamwork/urgency.ts";

/** Beyond this many, the team is given the benefit of the doubt. */
const MOST_WORLDS_TRIED = 500;

const knownMoves = new WeakMap<Situation, Act[]>();

/** `Protocol.moves`, worked out once for a situation that lasts many ticks. */
export function movesIn(protocol: Protocol, situation: Situation): Act[] {
  return remembered(knownMoves, situation, () => protocol.moves(situation));
}

export function standingOf(protocol: Protocol, situation: Situation, act: Act): Standing {
  if (protocol.isDue(situation, act)) return "due";
  return movesIn(protocol, situation).includes(act) ? "remedy" : act.flexible ? "free" : "stray";
}

export function isAstray(protocol: Protocol, situation: Situation): boolean {
  return hasRemedy(protocol, situation) || isLost(protocol, situation);
}

const knownLost = new WeakMap<Situation, boolean>();

/** However the team tries to put things right, no step is possible, or a departure blocks one that is due. */
export function isLost(protocol: Protocol, situation: Situation): boolean {
  return remembered(
    knownLost,
    situation,
    () => !protocol.ending(situation) && !canResume(protocol, situation, new Set()),
  );
}

/** Remedies alone are tried, since two that undo each other are no way back. */
function canResume(protocol: Protocol, situation: Situation, tried: Set<World>): boolean {
  const { world, expected } = situation;
  if (tried.has(world)) return false;
  if (tried.add(world).size > MOST_WORLDS_TRIED) return true;
  const ending = protocol.ending(situation);
  if (ending) return ending.value > 0;
  const due = protocol.due(situation);
  const blocked = due.filter(({ needs }) => unmetNeed(world, needs));
  if (blocked.length < due.length && blocked.every(({ needs }) => unmetNeed(expected, needs))) return true;
  return movesIn(protocol, situation).some(
    (act) => !due.includes(act) && canResume(protocol, protocol.perform(situation, act), tried),
  );
}

function hasRemedy(protocol: Protocol, situation: Situation): boolean {
  return movesIn(protocol, situation).some((act) => !protocol.isDue(situation, act));
}

/** The moves that the team looks to this member for. One that several may make falls to the first NPC among them. */
export function expectedOf(protocol: Protocol, room: Room, member: Member): Act[] {
  const isUseful = member.job?.standing === "due" || member.job?.standing === "remedy";
  if (isUseful || isEmergency(room) || room.board.vote) return [];
  return movesIn(protocol, room.situation).filter((act) => {
    const owner = act.who.find((seat) => memberIn(room, seat).controller === "npc") ?? act.who[0];
    return owner === member.seat && !act.vote && !isTaken(room.team, act);
  });
}

export function isTaken(team: readonly Member[], { id }: Act): boolean {
  return team.some(({ job }) => job?.act === id);
}
