import type { Reply } from "../../shared/protocol/messages.ts";
import { MOST_WORKS, type WorkSummary } from "../../shared/protocol/studio.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Localised } from "../../shared/text.ts";
import type { PrismaClient } from "./generated/client.ts";
import { ON_OFFER } from "./versions.ts";

export type PackedWork = { game: string; title: Localised; body: Uint8Array<ArrayBuffer> };
export type StoredDraft = { id: string; body: Uint8Array<ArrayBuffer>; revision: number; writer: string };

/** `base` is the last revision that the writer knows to be saved, and `revision` the number that it gives this one. */
export type Save = { base: number; revision: number; writer: string };

/** The studio's drafts. A work of another author is as good as absent. */
export class Works {
  constructor(private readonly prisma: PrismaClient) {}

  async of(authorId: string): Promise<WorkSummary[]> {
    const rows = await this.prisma.work.findMany({
      where: { authorId },
      orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
      select: {
        ...{ id: true, game: true, title: true, updatedAt: true },
        _count: { select: { versions: { where: ON_OFFER } } },
      },
    });
    return rows.map(({ id, game, title, updatedAt, _count }) => ({
      ...{ id, game, title: JSON.parse(title) },
      ...{ updatedAt: updatedAt.toISOString(), offered: _count.versions },
    }));
  }

  create(authorId: string, { game, title, body }: PackedWork): Promise<{ id: string } | Refusal> {
    return this.prisma.$transaction(async (transaction) => {
      // The lock keeps works that arrive together from passing the limit together.
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${authorId}))`;
      if ((await transaction.work.count({ where: { authorId } })) >= MOST_WORKS)
        return refuse("limit-reached", `One author may keep ${MOST_WORKS} works.`);
      const data = { authorId, game, body, title: JSON.stringify(title) };
      return transaction.work.create({ data, select: { id: true } });
    });
  }

  async has(id: string, authorId: string): Promise<boolean> {
    return (await this.prisma.work.count({ where: { id, authorId } })) > 0;
  }

  draft(id: string, authorId: string): Promise<StoredDraft | null> {
    const select = { id: true, body: true, revision: true, writer: true };
    return this.prisma.work.findFirst({ where: { id, authorId }, select });
  }

  /**
   * A save must follow on from the stored draft. A writer whose last answer was lost does not know the stored revision,
   * so it is enough that the stored draft is its own, and older.
   */
  async save(id: string, { base, revision, writer }: Save, { game, title, body }: PackedWork): Promise<Reply> {
    const { count } = await this.prisma.work.updateMany({
      where: { id, revision: { lt: revision }, OR: [{ revision: base }, { writer }] },
      data: { game, body, revision, writer, title: JSON.stringify(title), updatedAt: new Date() },
    });
    return count > 0 ? { ok: true } : refuse("changed-elsewhere");
  }

  /** With its versions. Lessons and recordings have editions of their own. */
  async remove(id: string): Promise<Reply> {
    await this.prisma.work.deleteMany({ where: { id } });
    return { ok: true };
  }
}
