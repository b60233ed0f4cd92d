import type { Outcome } from "../../shared/debrief.ts";
import type { Account, Door, Report, SessionPage, SessionSummary, Tenure } from "../../shared/protocol/http.ts";
import type { LessonBadge, Plan } from "../../shared/protocol/lessons.ts";
import type { Phase } from "../../shared/protocol/session.ts";
import type { Header } from "../../shared/recording/format.ts";
import { outcomeForPlayers } from "../../shared/recording/playback.ts";
import { replayApart } from "../records/assembly.ts";
import { botsIn } from "./competitions/entrants.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";
import { bodies } from "./logs.ts";
import { unpack } from "./packing.ts";
import type { TenureRecord } from "./records.ts";
import { inOrder } from "./sessions.ts";
import { forSummary, summaryOf } from "./summaries.ts";

const PAGE_SIZE = 30;

/** `teachers` are the accounts that teach the session's class. */
export type Owners = { instructorId: string | null; classId: string | null; teachers: string[] };

/** What a code leads to. `removed` and `learners` are numbers among the device's players. */
export type Entrance = { door: Door; owners: Owners; removed: number[]; learners: number[] };

/** What it takes to decide who may open a session. */
export type Ownership = Owners & {
  code: string;
  phase: Phase;
  tick: number;
  lessonId: string | null;
  team: number | null;
  competitionId: string | null;
  /** The numbers of the players that the device is. */
  players: number[];
  outcome: Outcome | null;
};

/** A device is whoever joined from it, and any learner whose personal link it has opened. */
export const playerOn = (device: string): Prisma.PlayerWhereInput => ({
  removed: false,
  OR: [{ device }, { learner: { devices: { some: { device } } } }],
});

/** The reading side of sessions. It checks no one's rights: the routes do. */
export class Archive {
  constructor(private readonly prisma: PrismaClient) {}

  async entrance(code: string, device: string): Promise<Entrance | null> {
    const session = await this.prisma.playSession.findUnique({
      where: { code },
      omit: { outcome: true },
      include: {
        ...{ edition: { select: { header: true } }, class: { select: { teachers: true } }, lesson: true },
        players: { where: { ...playerOn(device), removed: undefined }, orderBy: { number: "asc" } },
      },
    });
    if (!session) return null;
    const { id, phase, players, edition, lesson, round, team, teamName } = session;
    const numbersOf = (some: typeof players) => some.map(({ number }) => number);
    const { watchFor, translated }: Partial<Plan> = lesson ? JSON.parse(lesson.plan) : {};
    const badge = lesson && {
      id: lesson.id,
      code: lesson.code,
      round,
      team,
      teamName,
      watchFor,
      translated,
    };
    return {
      door: {
        ...{ id, code, phase, briefing: unpack<Header>(edition.header).briefing },
        players: players.filter(({ removed }) => !removed).map(({ number, name }) => ({ number, name })),
        ...(badge && { lesson: badge as LessonBadge }),
      },
      owners: ownersOf(session),
      removed: numbersOf(players.filter(({ removed }) => removed)),
      learners: numbersOf(players.filter(({ learnerId }) => learnerId !== null)),
    };
  }

  async ownership(id: string, device: string): Promise<Ownership | null> {
    const session = await this.prisma.playSession.findUnique({
      where: { id },
      include: { players: { where: playerOn(device) }, class: { select: { teachers: true } } },
    });
    if (!session) return null;
    const { code, phase, tick, lessonId, team, competitionId, players, outcome } = session;
    return {
      ...{ code, phase, tick, lessonId, team, competitionId, ...ownersOf(session) },
      players: players.map(({ number }) => number),
      outcome: outcome ? JSON.parse(outcome) : null,
    };
  }

  /** Null when there is no such class. */
  async teachersOf(classId: string): Promise<string[] | null> {
    const found = await this.prisma.class.findUnique({ where: { id: classId }, select: { teachers: true } });
    return found?.teachers.map(({ userId }) => userId) ?? null;
  }

  async classOf(lessonId: string): Promise<string | null> {
    const found = await this.prisma.lesson.findUnique({ where: { id: lessonId }, select: { classId: true } });
    return found?.classId ?? null;
  }

  playedOn(device: string, after: string | undefined): Promise<SessionPage> {
    return this.#page({ players: { some: { device, removed: false } } }, after);
  }

  /** Every session of the learners whose personal links the device has opened, wherever they played it. */
  learnedOn(device: string, after: string | undefined): Promise<SessionPage> {
    return this.#page({ players: { some: { removed: false, learner: { devices: { some: { device } } } } } }, after);
  }

  /** Those that have started and not ended, in which this device holds a seat. */
  unfinishedOn(device: string, after: string | undefined): Promise<SessionPage> {
    const players = { some: { device, seat: { not: null } } };
    return this.#page({ phase: { in: ["playing", "paused"] }, players }, after);
  }

  async taughtBy({ id, first }: Account, after: string | undefined): Promise<SessionPage> {
    const taught = await this.prisma.teacher.findMany({ where: { userId: id } });
    const own = [{ instructorId: id, classId: null }, { classId: { in: taught.map(({ classId }) => classId) } }];
    // A practice session that never left its lobby has nothing to review.
    const practice = { instructorId: null, phase: { not: "lobby" } } as const;
    return this.#page({ OR: [...own, ...(first ? [practice] : [])], competitionId: null }, after);
  }

  /** A `Replay` as gzipped JSON, which the rooms' thread only passes on. */
  async replay(id: string, instructor: boolean): Promise<Uint8Array> {
    const session = await this.prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: {
        ...forSummary,
        edition: { omit: { scenario: true } },
        events: bodies,
        reels: bodies,
        checkpoints: { orderBy: { sequence: "desc" }, take: 1 },
        tenures: inOrder,
        chat: { ...inOrder, omit: { sessionId: true } },
      },
    });
    const { edition, tick, outcome, events, reels, checkpoints } = session;
    return replayApart(
      { edition, tick, outcome, events, reels, checkpoints },
      {
        session: await this.#summaryOf(session),
        tenures: tenuresOf(session),
        chat: session.chat.map((line) => ({ ...line, player: named(line.player, session) })),
        instructor,
      },
    );
  }

  async report(id: string, instructor: boolean): Promise<Report> {
    const session = await this.prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: { ...forSummary, edition: { omit: { scenario: true } }, tenures: inOrder },
    });
    const outcome: Outcome | null = session.outcome ? JSON.parse(session.outcome) : null;
    return {
      session: await this.#summaryOf(session),
      header: unpack(session.edition.header),
      outcome: outcome && !instructor ? outcomeForPlayers(outcome) : outcome,
      tenures: tenuresOf(session),
      instructor,
    };
  }

  async #summaryOf(session: Parameters<typeof summaryOf>[0]): Promise<SessionSummary> {
    const { id, competitionId } = session;
    const match = competitionId !== null && { competition: competitionId, bots: await botsIn(this.prisma, id) };
    return { ...summaryOf(session), ...(match && { match }) };
  }

  /** Ids are UUIDs of version 7, so their order is that of creation. */
  async #page(where: Prisma.PlaySessionWhereInput, after: string | undefined): Promise<SessionPage> {
    const rows = await this.prisma.playSession.findMany({
      where: { ...where, ...(after ? { id: { lt: after } } : {}) },
      orderBy: { id: "desc" },
      take: PAGE_SIZE + 1,
      include: forSummary,
      omit: { outcome: true },
    });
    const sessions = rows.slice(0, PAGE_SIZE).map(summaryOf);
    return { sessions, next: rows.length > PAGE_SIZE ? (sessions.at(-1)?.id ?? null) : null };
  }
}

function ownersOf(session: Omit<Owners, "teachers"> & { class: { teachers: { userId: string }[] } | null }): Owners {
  const { instructorId, classId } = session;
  return { instructorId, classId, teachers: session.class?.teachers.map(({ userId }) => userId) ?? [] };
}

type Names = { players: { number: number; name: string }[] };

/** The name is empty once it has been erased. */
function named(number: number, { players }: Names): { number: number; name: string } {
  return { number, name: players.find((player) => player.number === number)?.name ?? "" };
}

function tenuresOf(session: Names & { tenures: TenureRecord[] }): Tenure[] {
  return session.tenures.map(({ tick, seat, player }) => ({
    tick,
    seat,
    player: player === null ? null : named(player, session),
  }));
}
