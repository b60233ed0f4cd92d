import { randomInt } from "node:crypto";
import type { SeatId } from "../../shared/audience.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import type { Order } from "../../shared/protocol/wall.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Rules } from "../games/contract.ts";
import type { TeamOrder } from "../host/authority.ts";
import { SEEDS } from "../host/host.ts";
import type { Desk } from "../rooms/desk.ts";
import type { Attending } from "../store/attendance.ts";
import type { Present, Roll, Sitting } from "../store/lessons.ts";
import type { Store } from "../store/store.ts";
import { currentOf, freeSeats, newTeam, nextRound, openingOf, pupilOf } from "./rounds.ts";
import { teamFor } from "./teaming.ts";

const DONE = { ok: true } as const;

/** A lesson as one order finds it. */
type Standing = Roll & { id: string };

const isLive = ({ phase }: Sitting) => phase !== "ended";
const liveOf = (roll: Roll, team: number | null) => currentOf(roll).find((each) => each.team === team && isLive(each));

/** Runs lessons: it forms teams, seats latecomers, and passes the instructor's orders on to the teams' sessions. */
export class Conductor {
  /** A lesson's changes take turns, so that two latecomers are not given one seat. */
  readonly #turns = new Map<string, Promise<unknown>>();

  /** `onChange` is called when a learner of the lesson may have somewhere new to go. */
  constructor(
    private readonly store: Pick<Store, "lessons" | "attendance">,
    private readonly desk: Pick<Desk, "order">,
    private readonly catalogue: Catalogue,
    readonly onChange: (lessonId: string) => void,
  ) {}

  order(lessonId: string, order: Order): Promise<Reply> {
    return this.#inTurn(lessonId, (lesson) => this.#obey(lesson, order));
  }

  /** For a learner who has just joined, for the first time or from another browser. */
  welcome({ lessonId, learnerId }: Attending): Promise<Reply> {
    return this.#inTurn(lessonId, async (lesson) => {
      const present = lesson.present.find((each) => each.learnerId === learnerId);
      return present ? this.#seat(lesson, present) : refuse("not-found");
    });
  }

  async rulesOf(lessonId: string): Promise<Rules | Refusal> {
    const { game, rulesVersion, scenario } = await this.store.lessons.scenarioOf(lessonId);
    return this.catalogue.restore(game, rulesVersion, scenario)?.rules ?? refuse("other-rules");
  }

  async #obey(lesson: Standing, order: Order): Promise<Reply> {
    if (order.type === "form") return this.#form(lesson, order.seed);
    if (order.type === "close") {
      await this.store.lessons.close(lesson.id);
      await this.#tell(currentOf(lesson).filter(isLive), { type: "end" });
      return this.#changed(lesson);
    }
    if (!("learner" in order)) {
      const { team, ...forTeam } = order;
      const teams = currentOf(lesson).filter((each) => team === undefined || each.team === team);
      if (teams.length === 0) return refuse(team === undefined ? "not-started" : "not-found");
      return this.#tell(teams, forTeam);
    }

    const present = lesson.present.find(({ learnerId }) => learnerId === order.learner);
    if (!present) return refuse("not-found");
    const { learnerId } = present;
    const attending = { lessonId: lesson.id, learnerId };
    if (order.type === "move") return this.#move(lesson, present, order.team, order.seat);
    if (order.type === "readmit") {
      await this.store.attendance.change(attending, { removed: false, freed: true });
      return this.#seat(lesson, present).finally(() => this.#changed(lesson));
    }
    if (order.type === "remove") await this.store.attendance.change(attending, { removed: true });
    const live = liveOf(lesson, present.team);
    if (live) await this.desk.order(live.id, { type: order.type, learnerId });
    return order.type === "remove" ? this.#changed(lesson) : DONE;
  }

  /** A class that shared a variant shares one again, but a new one: it knows the answers to the last. */
  async #form(lesson: Standing, asked: number | null | undefined): Promise<Reply> {
    const { id, round, plan } = lesson;
    if (!lesson.open) return refuse("ended");
    if (currentOf(lesson).some(isLive)) return refuse("teams-playing");
    const rules = await this.rulesOf(id);
    if (isRefusal(rules)) return rules;
    const usual = round === 0 || plan.seed === null ? plan.seed : randomInt(SEEDS);
    const teams = nextRound(lesson, rules, asked === undefined ? usual : asked);
    if (teams.length === 0) return refuse("nobody-here");
    const added = await this.store.lessons.addTeams(id, { from: round, to: round + 1 }, teams);
    return added ? this.#changed(lesson) : refuse("teams-playing");
  }

  /** Back into their own team if they have one. With no team playing, they wait for the next round. */
  async #seat(lesson: Standing, present: Present): Promise<Reply> {
    const { id, plan, round } = lesson;
    const playing = currentOf(lesson).filter(isLive);
    const own = liveOf(lesson, present.team);
    if (playing.length === 0 || (present.team !== null && !own)) return DONE;
    const rules = await this.rulesOf(id);
    if (isRefusal(rules)) return rules;
    const pupil = pupilOf(present, lesson, rules.briefing);
    const seats = freeSeats(rules.briefing, plan);
    const chosen =
      own ??
      teamFor(
        pupil,
        playing.map((sitting) => openingOf(sitting, seats)),
        plan,
      );
    if (chosen) return this.#place(lesson, present, chosen, { open: [...pupil.open] });

    const team = Math.max(...lesson.sittings.map((sitting) => sitting.team)) + 1;
    const name = plan.teaming === "groups" ? present.group : null;
    const seeds = new Set(currentOf(lesson).map(({ seed }) => seed));
    const shared = seeds.size === 1 && (plan.seed !== null || playing.length > 1) ? (playing[0] as Sitting).seed : null;
    const added = [newTeam({ team, name, members: [pupil] }, rules, plan, shared)];
    return (await this.store.lessons.addTeams(id, { from: round, to: round }, added)) ? DONE : refuse("busy");
  }

  async #move(lesson: Standing, present: Present, team: number, seat: SeatId | null): Promise<Reply> {
    const { learnerId } = present;
    if (present.removed) return refuse("removed");
    if (!currentOf(lesson).some((each) => each.team === team)) return refuse("not-found");
    const [from, to] = [liveOf(lesson, present.team), liveOf(lesson, team)];
    if (to) {
      const placed = await this.#place(lesson, present, to, { seat, open: [] });
      if (isRefusal(placed)) return placed;
    } else await this.store.attendance.change({ lessonId: lesson.id, learnerId }, { team });
    if (from && from.team !== team) await this.desk.order(from.id, { type: "remove", learnerId });
    return this.#changed(lesson);
  }

  async #place(
    { id: lessonId }: Standing,
    { learnerId, device, name }: Present,
    { id, team }: Sitting,
    where: { seat?: SeatId | null; open: SeatId[] },
  ): Promise<Reply> {
    const placed = await this.desk.order(id, { type: "place", learner: { learnerId, device, name }, ...where });
    if (!isRefusal(placed)) await this.store.attendance.change({ lessonId, learnerId }, { team });
    return placed;
  }

  /** An order for several teams stands if any of them took it. */
  async #tell(teams: Sitting[], order: TeamOrder): Promise<Reply> {
    const replies = await Promise.all(teams.map(({ id }) => this.desk.order(id, order)));
    return replies.find((reply) => !isRefusal(reply)) ?? replies[0] ?? DONE;
  }

  #changed({ id }: Standing): Reply {
    this.onChange(id);
    return DONE;
  }

  #inTurn(id: string, task: (lesson: Standing) => Promise<Reply>): Promise<Reply> {
    const turn = (this.#turns.get(id) ?? Promise.resolve()).then(async () => {
      const roll = await this.store.lessons.roll(id);
      return roll ? task({ ...roll, id }) : refuse("not-found");
    });
    const over: Promise<unknown> = Promise.allSettled([turn]).then(
      () => this.#turns.get(id) === over && this.#turns.delete(id),
    );
    this.#turns.set(id, over);
    return turn;
  }
}
