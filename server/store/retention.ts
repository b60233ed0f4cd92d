import type { ClassRecords } from "../../shared/protocol/records.ts";
import { DELETED_AT_ONCE, deleteCompetitions, deleteLessons, deleteSessions } from "./deletion.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";

const SETTING = "retention-days";
const DAY_MS = 24 * 60 * 60 * 1000;

const before = (days: number, now: Date) => ({ lt: new Date(now.getTime() - days * DAY_MS) });
const UNDER_SITE = { OR: [{ classId: null }, { class: { retentionDays: null } }] };

/** How long sessions are kept after their last write: their class's period, or else the site's, or else for ever. */
export class Retention {
  constructor(private readonly prisma: PrismaClient) {}

  async ofSite(): Promise<number | null> {
    const setting = await this.prisma.setting.findUnique({ where: { name: SETTING } });
    return setting && Number(setting.value);
  }

  async ofClass(id: string): Promise<ClassRecords> {
    const counted = { _count: { select: { sessions: true } } } as const;
    const { name, retentionDays, learners, lessons, _count } = await this.prisma.class.findUniqueOrThrow({
      where: { id },
      include: {
        ...counted,
        learners: { select: { id: true, name: true, email: true, group: true } },
        lessons: { orderBy: { id: "desc" }, include: { ...counted, edition: { select: { title: true } } } },
      },
    });
    return {
      ...{ name, days: retentionDays, siteDays: await this.ofSite(), sessions: _count.sessions, learners },
      lessons: lessons.map(({ id, edition, createdAt, _count: { sessions } }) => ({
        ...{ id, title: JSON.parse(edition.title), createdAt: createdAt.toISOString(), sessions },
      })),
    };
  }

  /** For a class, or with null for the site. */
  async set(classId: string | null, days: number | null): Promise<void> {
    const where = { name: SETTING };
    const value = String(days);
    if (classId !== null) await this.prisma.class.update({ where: { id: classId }, data: { retentionDays: days } });
    else if (days === null) await this.prisma.setting.deleteMany({ where });
    else await this.prisma.setting.upsert({ where, create: { ...where, value }, update: { value } });
  }

  /** How many sessions would be past their period after the same call to `set`. */
  async wouldDelete(classId: string | null, days: number | null, now: Date): Promise<number> {
    const period = days ?? (classId === null ? null : await this.ofSite());
    if (period === null) return 0;
    const where = { ...(classId === null ? UNDER_SITE : { classId }), updatedAt: before(period, now) };
    return this.prisma.playSession.count({ where });
  }

  /** A few of those that are past their period. */
  async expired(now: Date): Promise<string[]> {
    const where = await this.#expired(now);
    const rows = await this.prisma.playSession.findMany({ where, take: DELETED_AT_ONCE, select: { id: true } });
    return rows.map(({ id }) => id);
  }

  /** One that has been written to since it was listed is spared. */
  async deleteExpired(ids: string[], now: Date): Promise<number> {
    return deleteSessions(this.prisma, { AND: [{ id: { in: ids } }, await this.#expired(now)] });
  }

  /** A lesson says who attended, so it does not outlive its sessions. One that has yet to be played stays. */
  async deleteEmptiedLessons(now: Date): Promise<void> {
    for (const { own, days } of await this.#periods()) {
      const emptied = { round: { gt: 0 }, sessions: { none: {} } };
      await deleteLessons(this.prisma, { ...emptied, class: { retentionDays: own }, createdAt: before(days, now) });
    }
  }

  /** A competition goes whole, once nothing has happened in it for the period. */
  async deleteExpiredCompetitions(now: Date): Promise<void> {
    for (const { own, days } of await this.#periods())
      await deleteCompetitions(this.prisma, { class: { retentionDays: own }, updatedAt: before(days, now) });
  }

  async #expired(now: Date): Promise<Prisma.PlaySessionWhereInput> {
    const periods = await this.#periods();
    // Inside another condition, Prisma takes an empty OR for no condition at all.
    if (periods.length === 0) return { id: { in: [] } };
    return {
      OR: periods.map(({ own, days }) => ({
        ...(own === null ? UNDER_SITE : { class: { retentionDays: own } }),
        updatedAt: before(days, now),
      })),
    };
  }

  /** Each period in force. `own` is what the classes under it have set. */
  async #periods(): Promise<{ own: number | null; days: number }[]> {
    const site = await this.ofSite();
    const set = await this.prisma.class.groupBy({ by: ["retentionDays"] });
    return [
      ...(site === null ? [] : [{ own: null, days: site }]),
      ...set.flatMap(({ retentionDays: own }) => (own === null ? [] : { own, days: own })),
    ];
  }
}
