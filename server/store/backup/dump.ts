import { InputError } from "../../input-error.ts";
import { appliedMigrations, type Sql } from "../migrations.ts";
import { BACKUP_FORMAT, BACKUP_VERSION, type Counts, madeBy } from "./format.ts";

/** A row may be a whole scenario, so few are in memory at once. */
const ROWS_PER_LINE = 200;

/** The lines of a backup, all from one moment however long they take to write. It fills `counts` as it goes. */
export async function* dump(sql: Sql, counts: Counts): AsyncGenerator<string> {
  await sql.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
  const migrations = await appliedMigrations(sql);
  if (migrations.length === 0) throw new InputError("The database holds nothing of Understudy's.");
  yield `${JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, migrations })}\n`;

  let total = 0;
  for (const table of await madeBy(migrations, "TABLE", sql)) {
    counts[table] = 0;
    await sql.run(`DECLARE reading NO SCROLL CURSOR FOR SELECT to_json(t)::text AS row FROM "${table}" t`);
    for (;;) {
      const rows = (await sql.query(`FETCH ${ROWS_PER_LINE} FROM reading`, [])).rows as { row: string }[];
      if (rows.length === 0) break;
      counts[table] += rows.length;
      total += rows.length;
      yield `{"table":"${table}","rows":[${rows.map(({ row }) => row).join()}]}\n`;
    }
    await sql.run("CLOSE reading");
  }
  await sql.run("COMMIT");
  yield `${JSON.stringify({ total })}\n`;
}
