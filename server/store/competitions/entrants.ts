import type { Json } from "../../../shared/json.ts";
import { type CompetitionPhase, type Entrant, MOST_BOTS } from "../../../shared/protocol/competitions.ts";
import type { Reply } from "../../../shared/protocol/messages.ts";
import { type Refusal, refuse } from "../../../shared/refusal.ts";
import { untranslated } from "../../../shared/text.ts";
import { fold } from "../../../shared/words.ts";
import { deleteSessions } from "../deletion.ts";
import type { Prisma, PrismaClient, Entrant as Row } from "../generated/client.ts";
import { changing, DONE } from "./changing.ts";

type Db = Prisma.TransactionClient;

/** Who a token is. */
export type Bearer = { key: string; competitionId: string; number: number; name: string; memory: Json };

export function entrantOf({ number, name, builtIn, competes }: Omit<Row, "memory">): Entrant {
  return { number, name: builtIn === null ? untranslated(name) : JSON.parse(name), builtIn, competes };
}

/** A device owns the bot that it entered, and that of any learner whose personal link it has opened. */
export const ownedBy = (competitionId: string, device: string): Prisma.EntrantWhereInput => ({
  competitionId,
  OR: [{ device }, { learner: { devices: { some: { device } } } }],
});

export const involving = (bot: number) => ({ OR: [{ first: bot }, { second: bot }] });

/** Those who played a match, in the order of the seats. */
export async function botsIn(db: Db, sessionId: string): Promise<Entrant[]> {
  const fixture = await db.fixture.findUnique({ where: { sessionId } });
  if (!fixture) return [];
  const numbers = [fixture.first, fixture.second];
  const rows = await db.entrant.findMany({ where: { competitionId: fixture.competitionId, number: { in: numbers } } });
  return numbers.flatMap((wanted) => rows.filter(({ number }) => number === wanted).map(entrantOf));
}

/** Results and replays stay, under the bot's number. One whose competition has not started takes no part in it. */
export async function eraseEntrants(db: Db, where: Prisma.EntrantWhereInput): Promise<void> {
  await db.competition.updateMany({ where: { entrants: { some: where } }, data: { revision: { increment: 1 } } });
  await db.entrant.updateMany({ where: { ...where, competition: { phase: "entries" } }, data: { competes: false } });
  const data = { name: "", tokenHash: null, device: null, learnerId: null, memory: "null" };
  await db.entrant.updateMany({ where, data });
}

/** Students' bots. It checks no one's rights: the routes do. */
export class Entrants {
  constructor(private readonly prisma: PrismaClient) {}

  /** A `device` may enter one bot. An instructor, who gives none, may enter many. */
  enter(id: string, name: string, tokenHash: string, device: string | null): Promise<{ number: number } | Refusal> {
    return changing(this.prisma, id, ["entries"], async (db, { classId }) => {
      const all = await db.entrant.findMany({ where: { competitionId: id }, omit: { memory: true } });
      if (device !== null && (await db.entrant.count({ where: ownedBy(id, device) })) > 0)
        return refuse("limit-reached", "This browser has already entered a bot.");
      if (all.filter(({ tokenHash }) => tokenHash !== null).length >= MOST_BOTS)
        return refuse("limit-reached", `A competition may have ${MOST_BOTS} bots, beside the built-in ones.`);
      const taken = all.flatMap((row) => Object.values(entrantOf(row).name)).map(fold);
      if (taken.includes(fold(name))) return refuse("name-taken", "Another bot has that name.");
      const learner = device && (await db.learner.findFirst({ where: { classId, devices: { some: { device } } } }));
      const number = Math.max(0, ...all.map((row) => row.number)) + 1;
      const data = { competitionId: id, number, name, tokenHash, device, learnerId: learner ? learner.id : null };
      return db.entrant.create({ data, select: { number: true } });
    });
  }

  async replaceToken(competitionId: string, number: number, tokenHash: string): Promise<Reply> {
    const where = { competitionId, number, tokenHash: { not: null } };
    return (await this.prisma.entrant.updateMany({ where, data: { tokenHash } })).count > 0
      ? DONE
      : refuse("not-found");
  }

  /** Before the start nothing is left of the bot. Afterwards it is erased, and forfeits what it has not played. */
  async remove(competitionId: string, number: number): Promise<Reply> {
    const where = { competitionId, number, builtIn: null };
    const reply = await changing(
      this.prisma,
      competitionId,
      ["entries", "running", "finished"],
      async (db, { phase }) => {
        if ((await db.entrant.count({ where })) === 0) return refuse("not-found");
        await db.fixture.deleteMany({ where: { competitionId, number: { lt: 0 }, ...involving(number) } });
        await (phase === "entries" ? db.entrant.deleteMany({ where }) : eraseEntrants(db, where));
        return DONE;
      },
    );
    await deleteSessions(this.prisma, { competitionId, fixture: null });
    return reply;
  }

  async bearerOf(tokenHash: string): Promise<Bearer | null> {
    const row = await this.prisma.entrant.findUnique({ where: { tokenHash } });
    if (!row) return null;
    const { id: key, competitionId, number, name, memory } = row;
    return { key, competitionId, number, name, memory: JSON.parse(memory) };
  }

  /** The phase of each token's competition. A token that is no longer good is left out. */
  async phasesOf(tokenHashes: string[]): Promise<Record<string, CompetitionPhase>> {
    const rows = await this.prisma.entrant.findMany({
      where: { tokenHash: { in: tokenHashes } },
      select: { tokenHash: true, competition: { select: { phase: true } } },
    });
    return Object.fromEntries(rows.map(({ tokenHash, competition }) => [tokenHash, competition.phase]));
  }

  /** By token, so that a bot which has just been erased leaves nothing. */
  async remember(tokenHash: string, memory: Json): Promise<void> {
    await this.prisma.entrant.updateMany({ where: { tokenHash }, data: { memory: JSON.stringify(memory) } });
  }
}
