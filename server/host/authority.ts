import type { SeatId } from "../../shared/audience.ts";
import { FROM_INSTRUCTOR } from "../../shared/protocol/chat.ts";
import type { Request } from "../../shared/protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Enrolled } from "./company.ts";
import type { Session } from "./session.ts";

/** What a lesson's instructor asks of one team, from outside its room. */
export type TeamOrder =
  | { type: "start" | "pause" | "resume" | "end" }
  | { type: "message"; text: string }
  | { type: "cue"; cue: string }
  /** Whoever holds the seat gives it up. Without a `seat`, the learner keeps theirs or gets the first free one of `open`. */
  | { type: "place"; learner: Enrolled; seat?: SeatId | null; open: SeatId[] }
  | { type: "remove" | "answer"; learnerId: string };

/** In a lesson, these are the instructor's alone. */
const NOT_FOR_LEARNERS: Request["type"][] = ["sit", "rename", "setting", "start", "end"];

/** A request that may change the session. */
type Change = Exclude<Request, { type: "inspect" }>;

/** Who in a room may ask what, and when. */
export function obey(session: Session, player: number, { type, message }: Change): Refusal | undefined {
  const { company, intake, phase } = session;
  const instructor = company.isInstructor(player);
  if (session.inLesson && !instructor && NOT_FOR_LEARNERS.includes(type)) return refuse("instructor-decides");
  if (type === "act") return intake.act(player, message, phase);
  if (type === "cue") return instructor ? intake.cue(message.cue, phase) : refuse("not-instructor");
  if (type === "step") return instructor ? session.step(message.ticks) : refuse("not-instructor");
  if (type === "chat") return session.chat.say(player, message.text, session.match.tick);
  if (type === "sit")
    return session.maySit(player, message.seat) ? company.sit(player, message.seat) : refuse("already-started");
  if (type === "rename") return void company.rename(player, message.name);
  if (type === "hand") return void company.raiseHand(player, message.raised);

  if (company.leader !== player) return refuse("not-leader");
  if (type === "setting") return session.choose({ [message.setting]: message.choice });
  if (session.held && !instructor) return refuse("held");
  if (type !== "speed") return changePhase(session, type, instructor);
  return phase === "lobby" ? refuse("not-started") : void session.setSpeed(message.speed);
}

export function follow(session: Session, order: TeamOrder): Refusal | undefined {
  const { company } = session;
  switch (order.type) {
    case "message":
      return session.chat.say(FROM_INSTRUCTOR, order.text, session.match.tick);
    case "cue":
      return session.intake.cue(order.cue, session.phase);
    case "place": {
      if (order.seat && !session.match.rules.briefing.seats.some(({ id }) => id === order.seat))
        return refuse("unknown-seat");
      const player = company.enrol(order.learner);
      if (isRefusal(player)) return player;
      const { seat = company.seatOf(player) ?? order.open.find((each) => company.isVacant(each)) ?? null } = order;
      return void company.assign(player, seat);
    }
    case "remove":
    case "answer": {
      const player = company.numberOf(order.learnerId);
      if (player === undefined) return undefined;
      return void (order.type === "remove" ? company.remove(player) : company.raiseHand(player, false));
    }
    default:
      return changePhase(session, order.type, true);
  }
}

function changePhase(session: Session, change: "start" | "pause" | "resume" | "end", instructor: boolean) {
  if (change === "end") return void session.end("ended-early");
  if (change === "start") return session.phase === "lobby" ? void session.start() : refuse("already-started");
  if (session.phase === "lobby") return refuse("not-started");
  return void (change === "pause" ? session.pause(instructor) : session.start());
}
