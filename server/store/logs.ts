import { Prisma } from "./generated/client.ts";
import { inOrder } from "./sessions.ts";

export const bodies = { ...inOrder, select: { body: true } } as const;

/** A session's whole log in one statement. Prisma takes far longer over each row than the database does. */
export async function insertLog(
  db: Prisma.TransactionClient,
  table: "Event" | "Input",
  sessionId: string,
  rows: { sequence: number; body: string }[],
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO ${Prisma.raw(`"${table}"`)} ("sessionId", sequence, body)
    SELECT ${sessionId}, sequence, body FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS log(sequence int, body text)`;
}
