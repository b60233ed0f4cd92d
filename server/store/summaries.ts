import type { SessionSummary } from "../../shared/protocol/http.ts";
import type { Prisma } from "./generated/client.ts";

export const forSummary = {
  edition: { select: { game: true, title: true } },
  lesson: { select: { id: true, code: true } },
  players: { select: { number: true, name: true, removed: true }, orderBy: { number: "asc" } },
} as const;

type Row = Prisma.PlaySessionGetPayload<{ include: typeof forSummary; omit: { outcome: true } }>;

export function summaryOf(row: Row): SessionSummary {
  const { id, code, phase, score, edition, players, lesson, round, team, teamName, branchTick } = row;
  return {
    id,
    code,
    phase,
    score,
    game: edition.game,
    title: JSON.parse(edition.title),
    createdAt: row.createdAt.toISOString(),
    ticks: row.tick,
    practice: row.instructorId === null,
    names: players.filter(({ name, removed }) => name && !removed).map(({ name }) => name),
    ...(lesson && round !== null && team !== null && { lesson: { ...lesson, round, team, teamName } }),
    ...(branchTick !== null && { branch: { parent: row.parentId, tick: branchTick } }),
    ...(row.imported && { imported: true }),
  };
}
