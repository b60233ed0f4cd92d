import type { Outcome } from "../../shared/debrief.ts";
import type { PrismaClient } from "./generated/client.ts";

/**
 * Outcomes as far as results read them, by session. `details` and `figures` are most of an outcome and come last, so the
 * database cuts the text there without parsing it. One that is written in another order is read whole.
 */
export async function briefOutcomes(prisma: PrismaClient, ids: string[]): Promise<Map<string, Outcome>> {
  const rows = await prisma.$queryRaw<{ id: string; brief: string }[]>`
    SELECT id, CASE
      WHEN cardinality(parts) = 2 AND strpos(parts[2], '"people":') = 0 AND strpos(parts[2], '"verdict":') = 0
      THEN parts[1] || ',"figures":{}}}' ELSE outcome END AS brief
    FROM "PlaySession", string_to_array(outcome, ',"details":') AS parts
    WHERE id = ANY(string_to_array(${ids.join()}, ',')) AND outcome IS NOT NULL`;
  const outcomes = new Map<string, Outcome>();
  for (const { id, brief } of rows) {
    const outcome = soundOf(brief) ?? (await wholeOf(prisma, id));
    if (outcome) outcomes.set(id, outcome);
  }
  return outcomes;
}

function soundOf(brief: string): Outcome | undefined {
  try {
    const outcome: Outcome = JSON.parse(brief);
    const { ending, finished, debrief } = outcome;
    return [ending, finished, debrief.score, debrief.objectives].some((part) => part === undefined)
      ? undefined
      : outcome;
  } catch {
    // The cut fell on another field of that name.
    return undefined;
  }
}

async function wholeOf(prisma: PrismaClient, id: string): Promise<Outcome | null> {
  const row = await prisma.playSession.findUnique({ where: { id }, select: { outcome: true } });
  return JSON.parse(row?.outcome ?? "null");
}
