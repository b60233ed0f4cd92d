import type { ClassDetail, ClassSummary } from "../../shared/protocol/classes.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { refuse } from "../../shared/refusal.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";

/** Until the transaction ends, another that asks for the same class waits. */
export async function lockClass(transaction: Prisma.TransactionClient, id: string): Promise<void> {
  await transaction.$queryRaw`SELECT id FROM "Class" WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** Classes and who teaches them. It checks no one's rights: the routes do. */
export class Classes {
  constructor(private readonly prisma: PrismaClient) {}

  async create(name: string, userId: string): Promise<{ id: string }> {
    return this.prisma.class.create({ data: { name, teachers: { create: { userId } } }, select: { id: true } });
  }

  /** The newest first. */
  async taughtBy(userId: string): Promise<ClassSummary[]> {
    const classes = await this.prisma.class.findMany({
      where: { teachers: { some: { userId } } },
      orderBy: { id: "desc" },
      select: { id: true, name: true, _count: { select: { learners: true, lessons: true } } },
    });
    return classes.map(({ id, name, _count }) => ({ id, name, ..._count }));
  }

  /** Learners are in the order in which they were added. */
  async detail(id: string): Promise<ClassDetail> {
    const { name, retentionDays, teachers, learners } = await this.prisma.class.findUniqueOrThrow({
      where: { id },
      include: {
        teachers: {
          select: { user: { select: { id: true, name: true, email: true } } },
          orderBy: { user: { name: "asc" } },
        },
        learners: { omit: { classId: true }, orderBy: { id: "asc" } },
      },
    });
    return { id, name, retentionDays, colleagues: teachers.map(({ user }) => user), learners };
  }

  async rename(id: string, name: string): Promise<void> {
    await this.prisma.class.update({ where: { id }, data: { name } });
  }

  /** The class's open invitations go too, or whoever kept one could come back by it. */
  async removeTeacher(classId: string, userId: string): Promise<Reply> {
    return this.prisma.$transaction(async (transaction) => {
      await lockClass(transaction, classId);
      const teachers = await transaction.teacher.findMany({ where: { classId } });
      if (!teachers.some((teacher) => teacher.userId === userId)) return refuse("not-found");
      if (teachers.length === 1) return refuse("limit-reached", "A class keeps at least one instructor.");
      await transaction.teacher.deleteMany({ where: { classId, userId } });
      await transaction.invitation.deleteMany({ where: { classId } });
      return { ok: true };
    });
  }
}
