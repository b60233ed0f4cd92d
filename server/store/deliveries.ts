import type { Account } from "../../shared/protocol/http.ts";
import type { Sending } from "../../shared/protocol/records.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";

/** Practice sessions have no instructor to answer for them, an import is another server's to send, and bots are nobody. */
const TO_SEND = { phase: "ended", instructorId: { not: null }, imported: false, competitionId: null } as const;

/** The first account looks after the whole site. */
const sessionsOf = ({ id, first }: Account): Prisma.PlaySessionWhereInput =>
  first ? {} : { OR: [{ classId: null, instructorId: id }, { class: { teachers: { some: { userId: id } } } }] };

/** The queue of sessions whose statements go to the learning record store. */
export class Deliveries {
  constructor(private readonly prisma: PrismaClient) {}

  async enlist(now: Date): Promise<void> {
    const fresh = await this.prisma.playSession.findMany({
      where: { ...TO_SEND, delivery: null },
      select: { id: true },
    });
    if (fresh.length === 0) return;
    const data = fresh.map(({ id }) => ({ sessionId: id, dueAt: now }));
    await this.prisma.delivery.createMany({ data, skipDuplicates: true });
  }

  next(now: Date): Promise<{ sessionId: string; attempts: number } | null> {
    return this.prisma.delivery.findFirst({
      where: { dueAt: { lte: now } },
      orderBy: [{ dueAt: "asc" }, { sessionId: "asc" }],
      select: { sessionId: true, attempts: true },
    });
  }

  /** `dueAt` stands unless the attempt succeeds. */
  async begin(sessionId: string, dueAt: Date | null): Promise<void> {
    await this.prisma.delivery.updateMany({ where: { sessionId }, data: { attempts: { increment: 1 }, dueAt } });
  }

  async settle(sessionId: string, result: { sentAt: Date } | { failure: string }): Promise<void> {
    const data = "sentAt" in result ? { ...result, dueAt: null, failure: null } : result;
    await this.prisma.delivery.updateMany({ where: { sessionId }, data });
  }

  /** Makes all that has not been sent due at once, with its attempts anew. */
  async retry(account: Account, now: Date): Promise<void> {
    const where = { sentAt: null, session: sessionsOf(account) };
    await this.prisma.delivery.updateMany({ where, data: { attempts: 0, dueAt: now, failure: null } });
  }

  async standing(account: Account): Promise<Omit<Sending, "host">> {
    const { delivery, playSession } = this.prisma;
    const session = sessionsOf(account);
    const all = await playSession.count({ where: { ...TO_SEND, ...session } });
    const sent = await delivery.count({ where: { session, sentAt: { not: null } } });
    const failed = await delivery.count({ where: { session, sentAt: null, dueAt: null } });
    const latest = await delivery.findFirst({
      where: { session, failure: { not: null } },
      orderBy: { sessionId: "desc" },
    });
    return { sent, failed, waiting: all - sent - failed, failure: latest?.failure ?? null };
  }
}
