import { randomInt } from "node:crypto";
import type { CompetitionPhase } from "../../../shared/protocol/competitions.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import type { Competition, Prisma, PrismaClient } from "../generated/client.ts";
import { TRANSACTION } from "../sessions.ts";

export const DONE = { ok: true } as const;

export const newSeed = (): number => randomInt(0x7fff_ffff);

/** Until the transaction ends, another that asks for the same competition waits. */
export async function lockCompetition(db: Prisma.TransactionClient, id: string): Promise<Competition | null> {
  await db.$queryRaw`SELECT id FROM "Competition" WHERE id = ${id} FOR NO KEY UPDATE`;
  return db.competition.findUnique({ where: { id } });
}

/** Makes a change that the competition's owner must read, if it is in one of the phases. Refuse before writing. */
export function changing<Result extends object>(
  prisma: PrismaClient,
  id: string,
  phases: readonly CompetitionPhase[],
  change: (db: Prisma.TransactionClient, competition: Competition) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return prisma.$transaction(async (db) => {
    const competition = await lockCompetition(db, id);
    if (!competition) return refuse("not-found");
    if (!phases.includes(competition.phase))
      return competition.phase === "finished"
        ? refuse("ended", "The competition has ended.")
        : refuse("already-started", "The competition has started.");
    const result = await change(db, competition);
    if (!isRefusal(result))
      await db.competition.update({ where: { id }, data: { revision: { increment: 1 }, updatedAt: new Date() } });
    return result;
  }, TRANSACTION);
}
