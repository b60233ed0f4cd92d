import type { Json } from "../../../shared/json.ts";
import {
  type MatchPage,
  PRACTICES_KEPT,
  type Result,
  type SideLapse,
  type Table,
} from "../../../shared/protocol/competitions.ts";
import type { Reply } from "../../../shared/protocol/messages.ts";
import { FORMAT_VERSION } from "../../../shared/recording/format.ts";
import { refuse } from "../../../shared/refusal.ts";
import type { Fixture } from "../../competitions/fixtures.ts";
import { type Scored, tableOf } from "../../competitions/table.ts";
import type { Bot } from "../../competitions/tournament.ts";
import type { PrismaClient } from "../generated/client.ts";
import { insertLog } from "../logs.ts";
import { unpack } from "../packing.ts";
import { TRANSACTION } from "../sessions.ts";
import { changing, DONE, lockCompetition, newSeed } from "./changing.ts";
import { involving } from "./entrants.ts";

const PAGE_SIZE = 20;
/** No code that can be typed starts like this. */
const CODE_PREFIX = "match-";

/** A match's replay, as the rows of an ended session. */
export type Footage = {
  id: string;
  ticks: number;
  outcome: string;
  events: { sequence: number; body: string }[];
  reels: Uint8Array<ArrayBuffer>[];
};

export type StoredProgramme = {
  revision: number;
  turnMs: number;
  waitSeconds: number;
  editions: { game: string; rulesVersion: number; scenario: Json }[];
  bots: Map<number, Bot>;
  fixtures: Fixture[];
};

export type MatchFilter = { bot?: number; against?: number; practice: boolean; after?: number };

/** The matches of competitions, to be played and played. */
export class Fixtures {
  constructor(private readonly prisma: PrismaClient) {}

  /** The competitions that have a match to play. */
  unfinished(): Promise<{ id: string; owner: string | null; revision: number }[]> {
    const select = { id: true, owner: true, revision: true };
    return this.prisma.competition.findMany({ where: { fixtures: { some: { result: null } } }, select });
  }

  /** Of two processes that have seen the same owner die, one gets the competition. */
  async claim(id: string, from: string | null, owner: string): Promise<boolean> {
    return (await this.prisma.competition.updateMany({ where: { id, owner: from }, data: { owner } })).count > 0;
  }

  async programme(id: string): Promise<StoredProgramme | null> {
    const row = await this.prisma.competition.findUnique({
      where: { id },
      include: {
        maps: { orderBy: { number: "asc" }, select: { edition: { omit: { header: true } } } },
        entrants: { omit: { memory: true } },
      },
    });
    if (!row) return null;
    const [found] = await this.prisma.$queryRaw<{ rows: string }[]>`
      SELECT coalesce(json_agg(f ORDER BY number), '[]')::text AS rows FROM (
        SELECT number, ARRAY[first, second] AS bots, map, seed, number < 0 AS practice
        FROM "Fixture" WHERE "competitionId" = ${id} AND result IS NULL
      ) f`;
    const { revision, turnMs, waitSeconds } = row;
    const bots = row.entrants.map(({ id: key, number, builtIn, tokenHash }): [number, Bot] => [
      number,
      { key, builtIn, label: builtIn ?? `bot-${number}`, gone: tokenHash === null },
    ]);
    return {
      ...{ revision, turnMs, waitSeconds, bots: new Map(bots), fixtures: JSON.parse(found?.rows ?? "[]") },
      editions: row.maps.map(({ edition }) => ({ ...edition, scenario: unpack(edition.scenario) })),
    };
  }

  /** A bot has one practice at a time, and takes the seats in turn. */
  practise(competitionId: string, bot: number, against: number, map: number): Promise<Reply> {
    return changing(this.prisma, competitionId, ["entries"], async (db, { revision }) => {
      if ((await db.entrant.count({ where: { competitionId, number: bot } })) === 0) return refuse("not-found");
      const where = { competitionId, ...involving(bot) };
      const earlier = await db.fixture.findMany({ where, orderBy: { number: "asc" } });
      if (earlier.some(({ result }) => result === null))
        return refuse("busy", "The bot's last practice has not ended.");
      const stale = earlier.slice(PRACTICES_KEPT - 1);
      await db.fixture.deleteMany({ where: { competitionId, number: { in: stale.map(({ number }) => number) } } });
      await db.playSession.deleteMany({ where: { id: { in: stale.flatMap(({ sessionId }) => sessionId ?? []) } } });
      const [first, second] = earlier[0]?.first === bot ? [against, bot] : [bot, against];
      await db.fixture.create({ data: { competitionId, number: -1 - revision, first, second, map, seed: newSeed() } });
      return DONE;
    });
  }

  /**
   * Stores a result with its replay, whole or not at all. It may safely be repeated. False if it does not count: the
   * match has a result from elsewhere or is no longer wanted, or the competition has another owner.
   */
  settle(
    { competitionId, number, owner }: { competitionId: string; number: number; owner: string },
    { result, lapses }: { result: Result; lapses: SideLapse[] },
    footage: Footage | null,
  ): Promise<boolean> {
    return this.prisma.$transaction(async (db) => {
      const competition = await lockCompetition(db, competitionId);
      const where = { competitionId_number: { competitionId, number } };
      const fixture = await db.fixture.findUnique({ where });
      if (competition?.owner !== owner || !fixture) return false;
      if (fixture.result !== null) return fixture.sessionId === footage?.id;

      if (footage) {
        const { id, ticks, outcome, events, reels } = footage;
        const { editionHash } = await db.competitionMap.findFirstOrThrow({
          where: { competitionId, number: fixture.map },
        });
        const data = {
          ...{ id, code: CODE_PREFIX + id, formatVersion: FORMAT_VERSION, editionHash, seed: fixture.seed },
          ...{ classId: competition.classId, competitionId, tick: ticks, outcome, resumesFrom: null },
          reels: { createMany: { data: reels.map((body, sequence) => ({ sequence, body })) } },
        };
        await db.playSession.create({ data: { ...data, phase: "ended" }, select: { id: true } });
        await insertLog(db, "Event", id, events);
      }
      await db.fixture.update({ where, data: { result, lapses: JSON.stringify(lapses), sessionId: footage?.id } });
      const isLast = number > 0 && !(await db.fixture.findFirst({ where: { competitionId, result: null } }));
      const data = { updatedAt: new Date(), ...(isLast && { phase: "finished" as const }) };
      await db.competition.update({ where: { id: competitionId }, data });
      return true;
    }, TRANSACTION);
  }

  /** The rows come as one text, since the driver takes longer over each than the database does. */
  async table(id: string, bots: number[]): Promise<Table> {
    const [found] = await this.prisma.$queryRaw<{ rows: string }[]>`
      SELECT coalesce(json_agg(f), '[]')::text AS rows FROM (
        SELECT ARRAY[first, second] AS bots, result, lapses::json FROM "Fixture" WHERE "competitionId" = ${id} AND number > 0
      ) f`;
    return tableOf(bots, JSON.parse(found?.rows ?? "[]") as Scored[]);
  }

  /** The last drawn up first. A match is listed once it is played, and a practice at once. */
  async page(competitionId: string, { bot, against, practice, after }: MatchFilter): Promise<MatchPage> {
    const number = practice ? { lt: 0, gt: after } : { gt: 0, lt: after };
    const rows = await this.prisma.fixture.findMany({
      where: {
        ...{ competitionId, number, ...(!practice && { result: { not: null } }) },
        AND: [bot, against].flatMap((each) => (each === undefined ? [] : involving(each))),
      },
      orderBy: { number: practice ? "asc" : "desc" },
      take: PAGE_SIZE + 1,
    });
    const matches = rows.slice(0, PAGE_SIZE).map(({ number, first, second, map, result, lapses, sessionId }) => ({
      ...{ number, bots: [first, second] as [number, number], map, result: result as Result | null },
      ...{ lapses: JSON.parse(lapses), session: sessionId },
    }));
    return { matches, next: rows.length > PAGE_SIZE ? (matches.at(-1)?.number ?? null) : null };
  }
}
