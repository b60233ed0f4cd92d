import { z } from "zod";
import { type Sql, statementsOf } from "../migrations.ts";

export const BACKUP_FORMAT = "understudy-backup";
export const BACKUP_VERSION = 1;

/** A backup is gzipped JSON lines: this header, batches of rows, and a last line that counts them. */
export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int(),
  /** The rows have the shape that these migrations give. */
  migrations: z.array(z.string()).min(1),
});

export const lineSchema = z.union([
  z.object({ table: z.string(), rows: z.array(z.record(z.string(), z.unknown())) }),
  z.object({ total: z.int() }),
]);

/** Rows by table. */
export type Counts = Record<string, number>;

/** What the migrations have made and is still there. Another program's tables in the same database are left alone. */
export async function madeBy(migrations: string[], kind: "TABLE" | "TYPE", sql: Sql): Promise<string[]> {
  const statements = (await Promise.all(migrations.map((name) => statementsOf(name)))).join("\n");
  const names = [...statements.matchAll(new RegExp(`CREATE ${kind} "(\\w+)"`, "g"))].map(([, name]) => name);
  const { rows } = await sql.query(
    "SELECT DISTINCT name FROM unnest($1::text[]) AS name WHERE to_regtype(quote_ident(name)) IS NOT NULL ORDER BY name",
    [names],
  );
  return (rows as { name: string }[]).map(({ name }) => name);
}
