import type { Briefing } from "../../../shared/briefing.ts";
import {
  type BuiltIn,
  type Competition,
  type CompetitionPhase,
  type CompetitionSummary,
  type Entrant,
  MOST_COMPETITIONS,
  MOST_MATCHES,
  matchCount,
  type Terms,
} from "../../../shared/protocol/competitions.ts";
import type { Reply } from "../../../shared/protocol/messages.ts";
import type { Header } from "../../../shared/recording/format.ts";
import { type Refusal, refuse } from "../../../shared/refusal.ts";
import { roundRobin, unknownBot } from "../../competitions/fixtures.ts";
import { lockClass } from "../classes.ts";
import { deleteCompetitions } from "../deletion.ts";
import type { Prisma, PrismaClient } from "../generated/client.ts";
import { unpack } from "../packing.ts";
import type { Edition } from "../records.ts";
import { keepEdition } from "../sessions.ts";
import { changing, DONE, newSeed } from "./changing.ts";
import { entrantOf, ownedBy } from "./entrants.ts";

/** `bots` are all the built-in ones that the maps have in common. */
export type NewCompetition = Terms & {
  classId: string;
  name: string;
  editions: Edition[];
  bots: Omit<BuiltIn, "hint">[];
};

/** `briefing` is the first map's. `key` is what a bot's connection is known by. */
export type StoredCompetition = Omit<Competition, "seats" | "entrants" | "table" | "classId"> & {
  classId: string;
  briefing: Briefing;
  entrants: (Entrant & { key: string })[];
};

const byNumber = { orderBy: { number: "asc" } } as const;

/** Competitions and their phases. It checks no one's rights: the routes do. */
export class Competitions {
  constructor(private readonly prisma: PrismaClient) {}

  create({ editions, bots, builtIn, ...fields }: NewCompetition): Promise<{ id: string } | Refusal> {
    return this.prisma.$transaction(async (db) => {
      await lockClass(db, fields.classId);
      if ((await db.competition.count({ where: { classId: fields.classId } })) >= MOST_COMPETITIONS)
        return refuse("limit-reached", `A class may have ${MOST_COMPETITIONS} competitions.`);
      for (const edition of editions) await keepEdition(db, edition);
      const maps = editions.map(({ hash }, number) => ({ number, editionHash: hash }));
      const entrants = bots.map(({ id, name }, at) => ({
        ...{ number: at + 1, name: JSON.stringify(name), builtIn: id, competes: builtIn.includes(id) },
      }));
      const data = { ...fields, maps: { createMany: { data: maps } }, entrants: { createMany: { data: entrants } } };
      return db.competition.create({ data, select: { id: true } });
    });
  }

  /** The newest first. */
  async of(classId: string): Promise<CompetitionSummary[]> {
    const rows = await this.prisma.competition.findMany({
      where: { classId },
      orderBy: { createdAt: "desc" },
      include: { _count: { select: { entrants: { where: { competes: true } } } } },
    });
    return rows.map(({ id, name, phase, createdAt, _count }) => ({
      ...{ id, name, phase, createdAt: createdAt.toISOString(), bots: _count.entrants },
    }));
  }

  async find(id: string, device: string): Promise<StoredCompetition | null> {
    const row = await this.prisma.competition.findUnique({
      where: { id },
      include: {
        maps: { ...byNumber, select: { edition: { select: { header: true } } } },
        entrants: { ...byNumber, omit: { memory: true } },
      },
    });
    if (!row) return null;
    const { classId, name, phase, seeds, turnMs, waitSeconds } = row;
    const briefings = row.maps.map(({ edition }) => unpack<Header>(edition.header).briefing);
    const own = await this.prisma.entrant.findFirst({ where: ownedBy(id, device), select: { number: true } });
    return {
      ...{ id, classId, name, phase, seeds, turnMs, waitSeconds, createdAt: row.createdAt.toISOString() },
      maps: briefings.map(({ id, title }) => ({ id, title })),
      briefing: briefings[0] as Briefing,
      entrants: row.entrants.map((entrant) => ({ ...entrantOf(entrant), key: entrant.id })),
      own: own?.number ?? null,
    };
  }

  /** After the start, only the wait for absent bots can change. */
  revise(id: string, { builtIn, ...terms }: Partial<Terms>): Promise<Reply> {
    const isOnlyWait = builtIn === undefined && terms.seeds === undefined && terms.turnMs === undefined;
    const phases: CompetitionPhase[] = isOnlyWait ? ["entries", "running"] : ["entries"];
    return changing(this.prisma, id, phases, async (db) => {
      if (builtIn) {
        const bots = await db.entrant.findMany({ where: { competitionId: id, builtIn: { not: null } } });
        const unknown = unknownBot(
          builtIn,
          bots.flatMap((bot) => bot.builtIn ?? []),
        );
        if (unknown) return unknown;
        for (const bot of bots)
          await db.entrant.update({ where: { id: bot.id }, data: { competes: builtIn.includes(bot.builtIn ?? "") } });
      }
      await db.competition.update({ where: { id }, data: terms });
      return DONE;
    });
  }

  /** Draws up every match, so that nothing about the competition is left to any process's memory. */
  start(id: string): Promise<Reply> {
    return changing(this.prisma, id, ["entries"], async (db, { seeds }) => {
      const where = { competitionId: id };
      const bots = await db.entrant.findMany({ where: { ...where, competes: true }, ...byNumber });
      const maps = await db.competitionMap.count({ where });
      if (bots.length < 2) return refuse("nobody-here", "A competition needs two bots.");
      const matches = matchCount(bots.length, maps, seeds);
      if (matches > MOST_MATCHES)
        return refuse("limit-reached", `That is ${matches} matches, and a competition may have ${MOST_MATCHES}.`);
      const numbers = bots.map(({ number }) => number);
      const rows = roundRobin(numbers, maps, seeds, newSeed).map(({ number, bots: [first, second], map, seed }) => ({
        ...{ number, first, second, map, seed },
      }));
      await dropUnplayed(db, id);
      await db.$executeRaw`
        INSERT INTO "Fixture" ("competitionId", number, first, second, map, seed)
        SELECT ${id}, * FROM json_to_recordset(${JSON.stringify(rows)}::text::json)
          AS new(number int, first int, second int, map int, seed int)`;
      await db.competition.update({ where: { id }, data: { phase: "running" } });
      return DONE;
    });
  }

  /** The table stands as it is. */
  end(id: string): Promise<Reply> {
    return changing(this.prisma, id, ["entries", "running"], async (db) => {
      await dropUnplayed(db, id);
      await db.competition.update({ where: { id }, data: { phase: "finished" } });
      return DONE;
    });
  }

  delete(id: string): Promise<void> {
    return deleteCompetitions(this.prisma, { id });
  }
}

const dropUnplayed = (db: Prisma.TransactionClient, competitionId: string) =>
  db.fixture.deleteMany({ where: { competitionId, result: null } });
