import type { Outcome } from "../../shared/debrief.ts";
import type { Recorded } from "../../shared/event.ts";
import type { Account, Door, Replay, Report, SessionPage, Tenure } from "../../shared/protocol/http.ts";
import type { Phase } from "../../shared/protocol/session.ts";
import { without } from "../../shared/recording/abandoned.ts";
import {
  type Checkpoint,
  FORMAT,
  FORMAT_VERSION,
  type Header,
  type Recording,
  type Reel,
} from "../../shared/recording/format.ts";
import { forPlayers, outcomeForPlayers } from "../../shared/recording/playback.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";
import { pack, parseRows, unpack } from "./packing.ts";
import type { TenureRecord } from "./records.ts";
import { inOrder } from "./sessions.ts";
import { forSummary, summaryOf } from "./summaries.ts";

const PAGE_SIZE = 30;

/** What it takes to decide who may open a session. */
export type Ownership = {
  phase: Phase;
  tick: number;
  instructorId: string | null;
  classId: string | null;
  /** The accounts that teach its class. */
  teachers: string[];
  /** The numbers of the players that the device is. */
  players: number[];
  outcome: Outcome | null;
};

/** A device is whoever joined from it, and any learner whose personal link it has opened. An erased player is nobody. */
export const playerOn = (device: string): Prisma.PlayerWhereInput =>
  device
    ? { removed: false, OR: [{ device }, { learner: { devices: { some: { device } } } }] }
    : { number: { in: [] } };

/** The reading side of sessions. It checks no one's rights: the routes do. */
export class Archive {
  constructor(private readonly prisma: PrismaClient) {}

  async door(code: string, device: string): Promise<(Door & { instructorId: string | null }) | null> {
    const session = await this.prisma.playSession.findUnique({
      where: { code },
      include: {
        edition: { select: { header: true } },
        players: { select: { number: true, name: true }, orderBy: { number: "asc" }, where: { device } },
      },
    });
    if (!session) return null;
    const { id, phase, players, instructorId, edition } = session;
    return { id, code, phase, players, instructorId, briefing: unpack<Header>(edition.header).briefing };
  }

  async ownership(id: string, device: string): Promise<Ownership | null> {
    const session = await this.prisma.playSession.findUnique({
      where: { id },
      include: { players: { where: playerOn(device) }, class: { select: { teachers: true } } },
    });
    if (!session) return null;
    const { phase, tick, instructorId, classId, players, outcome } = session;
    return {
      ...{ phase, tick, instructorId, classId },
      teachers: session.class?.teachers.map(({ userId }) => userId) ?? [],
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
    return this.#page({ players: { some: { device } } }, after);
  }

  /** Those that have started and not ended, in which this device holds a seat. */
  unfinishedOn(device: string, after: string | undefined): Promise<SessionPage> {
    const players = { some: { device, seat: { not: null } } };
    return this.#page({ phase: { in: ["playing", "paused"] }, players }, after);
  }

  taughtBy({ id, first }: Account, after: string | undefined): Promise<SessionPage> {
    // A practice session that never left its lobby has nothing to review.
    const practice = { instructorId: null, phase: { not: "lobby" } } as const;
    return this.#page({ OR: [{ instructorId: id }, ...(first ? [practice] : [])] }, after);
  }

  /** A `Replay` as gzipped JSON, put together here so that the rooms' thread only passes it on. */
  async replay(id: string, instructor: boolean): Promise<Uint8Array> {
    const session = await this.prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: {
        ...forSummary,
        edition: { omit: { scenario: true } },
        events: inOrder,
        reels: inOrder,
        checkpoints: { orderBy: { sequence: "desc" }, take: 1 },
        tenures: inOrder,
        chat: { ...inOrder, omit: { sessionId: true } },
      },
    });
    const [last] = session.checkpoints;
    const recording: Recording = {
      format: FORMAT,
      version: FORMAT_VERSION,
      header: unpack(session.edition.header),
      ticks: session.tick,
      events: without(parseRows<Recorded>(session.events), last && unpack<Checkpoint>(last.body).abandoned?.events),
      reels: session.reels.map(({ body }) => unpack<Reel>(body)),
      outcome: session.outcome ? JSON.parse(session.outcome) : null,
    };
    return pack({
      session: summaryOf(session),
      recording: instructor ? recording : forPlayers(recording),
      tenures: tenuresOf(session),
      chat: session.chat.map((line) => ({ ...line, player: named(line.player, session) })),
      instructor,
    } satisfies Replay);
  }

  async report(id: string, instructor: boolean): Promise<Report> {
    const session = await this.prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: { ...forSummary, edition: { omit: { scenario: true } }, tenures: inOrder },
    });
    const outcome: Outcome | null = session.outcome ? JSON.parse(session.outcome) : null;
    return {
      session: summaryOf(session),
      header: unpack(session.edition.header),
      outcome: outcome && !instructor ? outcomeForPlayers(outcome) : outcome,
      tenures: tenuresOf(session),
      instructor,
    };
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
