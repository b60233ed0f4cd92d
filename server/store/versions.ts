import type { Briefing } from "../../shared/briefing.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { MOST_VERSIONS, type Published, type VersionSummary } from "../../shared/protocol/studio.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { PrismaClient } from "./generated/client.ts";

export const ON_OFFER = { withdrawn: false, classId: { not: null } };

/** `teachers` are those of its class. */
export type StoredVersion = {
  body: Uint8Array;
  authorId: string;
  classId: string | null;
  teachers: string[];
  withdrawn: boolean;
};

type NewVersion = { id: string; workId: string; classId: string; revision: number; body: Uint8Array<ArrayBuffer> };

/** What was published. Only `withdrawn` ever changes. It checks no one's rights: the routes do. */
export class Versions {
  constructor(private readonly prisma: PrismaClient) {}

  /** A revision that the class is already offered is not published twice. */
  add(version: NewVersion, briefing: Briefing): Promise<{ id: string; number: number } | Refusal> {
    const { workId, classId, revision } = version;
    const select = { id: true, number: true };
    return this.prisma.$transaction(async (transaction) => {
      const locked = await transaction.$queryRaw<
        unknown[]
      >`SELECT id FROM "Work" WHERE id = ${workId} FOR NO KEY UPDATE`;
      if (locked.length === 0) return refuse("not-found");
      const where = { workId, classId, revision, withdrawn: false };
      const same = await transaction.version.findFirst({ where, select });
      if (same) return same;
      const number = (await transaction.version.count({ where: { workId } })) + 1;
      if (number > MOST_VERSIONS) return refuse("limit-reached", `A work may have ${MOST_VERSIONS} versions.`);
      return transaction.version.create({ data: { ...version, number, briefing: JSON.stringify(briefing) }, select });
    });
  }

  /** The newest first. */
  async of(workId: string): Promise<VersionSummary[]> {
    const rows = await this.prisma.version.findMany({
      where: { workId },
      orderBy: { number: "desc" },
      select: {
        ...{ id: true, number: true, briefing: true, withdrawn: true, createdAt: true },
        class: { select: { id: true, name: true } },
      },
    });
    return rows.map(({ briefing, createdAt, ...row }) => ({
      ...row,
      title: (JSON.parse(briefing) as Briefing).title,
      createdAt: createdAt.toISOString(),
    }));
  }

  /** The newest first. */
  async offeredTo(classId: string): Promise<Published[]> {
    const rows = await this.prisma.version.findMany({
      where: { classId, withdrawn: false },
      orderBy: [{ createdAt: "desc" }, { number: "desc" }],
      select: { number: true, briefing: true, work: { select: { author: { select: { name: true } } } } },
    });
    return rows.map(({ number, briefing, work }) => ({
      briefing: JSON.parse(briefing),
      number,
      author: work.author.name,
    }));
  }

  async find(id: string): Promise<StoredVersion | null> {
    const row = await this.prisma.version.findUnique({
      where: { id },
      select: {
        ...{ body: true, classId: true, withdrawn: true },
        work: { select: { authorId: true } },
        class: { select: { teachers: { select: { userId: true } } } },
      },
    });
    if (!row) return null;
    const { work, class: group, ...version } = row;
    return { ...version, ...work, teachers: group?.teachers.map(({ userId }) => userId) ?? [] };
  }

  async withdraw(id: string): Promise<Reply> {
    await this.prisma.version.updateMany({ where: { id }, data: { withdrawn: true } });
    return { ok: true };
  }
}
