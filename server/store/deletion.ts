import type { Prisma, PrismaClient } from "./generated/client.ts";

/** Live sessions save through the same connection, and get their turn between two such statements. */
export const DELETED_AT_ONCE = 20;

/** Returns how many were deleted. All their rows follow by cascade. */
export async function deleteSessions(prisma: PrismaClient, where: Prisma.PlaySessionWhereInput): Promise<number> {
  let deleted = 0;
  for (;;) {
    const rows = await prisma.playSession.findMany({
      where,
      take: DELETED_AT_ONCE,
      select: { id: true, editionHash: true },
    });
    if (rows.length === 0) return deleted;
    deleted += (await prisma.playSession.deleteMany({ where: { id: { in: rows.map(({ id }) => id) } } })).count;
    await dropEditions(prisma, rows);
  }
}

export async function deleteLessons(prisma: PrismaClient, where: Prisma.LessonWhereInput): Promise<void> {
  const rows = await prisma.lesson.findMany({ where, select: { editionHash: true } });
  if (rows.length === 0) return;
  await prisma.lesson.deleteMany({ where });
  await dropEditions(prisma, rows);
}

export async function deleteCompetitions(prisma: PrismaClient, where: Prisma.CompetitionWhereInput): Promise<void> {
  for (const { id, maps } of await prisma.competition.findMany({ where, select: { id: true, maps: true } })) {
    // With nothing left to play, no match is stored while the others go.
    await prisma.fixture.deleteMany({ where: { competitionId: id, result: null } });
    await deleteSessions(prisma, { competitionId: id });
    await prisma.competition.deleteMany({ where: { id } });
    await dropEditions(prisma, maps);
  }
}

/** An edition may hold someone's upload, so it goes with the last thing that used it. */
async function dropEditions(prisma: PrismaClient, formerUsers: { editionHash: string }[]): Promise<void> {
  const hashes = [...new Set(formerUsers.map(({ editionHash }) => editionHash))];
  const unused = { sessions: { none: {} }, lessons: { none: {} }, maps: { none: {} } };
  await prisma.edition.deleteMany({ where: { hash: { in: hashes }, ...unused } });
}
