import type { Briefing } from "../../../shared/briefing.ts";
import type { LessonBadge } from "../../../shared/protocol/lessons.ts";
import type { Message, Reply, RequestType } from "../../../shared/protocol/messages.ts";
import type { Person, SessionStatus } from "../../../shared/protocol/session.ts";

/** What every part of the play page knows, and its one way to ask the room for something. */
export type Context = {
  code: string;
  joinLink: string;
  briefing: Briefing;
  /** For a team of a class, whose instructor gives out the seats, starts and ends. */
  lesson: LessonBadge | undefined;
  /** Whether the server would let this device start another session. */
  mayStart: boolean;
  status: SessionStatus;
  me: Person;
  leader: Person;
  /** The page shows a refusal by itself. */
  request<Type extends RequestType>(type: Type, message?: Message<Type>): Promise<Reply>;
};

/** What it takes to start the same scenario as the same player, in the same seat and with the same settings. */
export function sameAgain({ briefing, me, status }: Context) {
  return { scenario: briefing.id, name: me.name, seat: me.seat, settings: status.settings };
}
