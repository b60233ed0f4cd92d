import { InputError } from "../../input-error.ts";
import { appliedMigrations, knownMigrations, migrate, type Sql } from "../migrations.ts";
import { BACKUP_VERSION, type Counts, headerSchema, lineSchema, madeBy } from "./format.ts";

/** A server that has only been started has rows in none of these. */
const SIGNS_OF_USE = ["User", "PlaySession"];

/** The migrations of the release that made a backup, from its first line. */
export async function migrationsIn(header: unknown): Promise<string[]> {
  const parsed = headerSchema.safeParse(header);
  if (!parsed.success) throw new InputError("This is not a backup of Understudy.");
  const { version, migrations } = parsed.data;
  const known = await knownMigrations();
  if (version > BACKUP_VERSION || migrations.some((name, index) => name !== known[index]))
    throw new InputError("The backup is from a later release of Understudy.");
  return migrations;
}

/** Fills an unused database with all of a backup's rows or none, then brings it up to this release. */
export async function load(sql: Sql, migrations: string[], lines: AsyncIterable<unknown>): Promise<Counts> {
  await clear(sql);
  await migrate(sql, undefined, migrations);
  const tables = await madeBy(migrations, "TABLE", sql);
  const counts: Counts = Object.fromEntries(tables.map((table) => [table, 0]));

  await sql.run("BEGIN");
  // Rows come in no useful order, so the references between them are checked at the end.
  const references = await referencesOf(sql, tables);
  for (const { owner, name } of references) await sql.run(`ALTER TABLE ${owner} DROP CONSTRAINT ${name}`);
  let missing = Number.NaN;
  for await (const value of lines) {
    const line = lineSchema.safeParse(value).data;
    if (line && "total" in line) missing = Object.values(counts).reduce((left, count) => left - count, line.total);
    else if (line && tables.includes(line.table)) {
      const insert = `INSERT INTO "${line.table}" SELECT * FROM json_populate_recordset(NULL::"${line.table}", $1::text::json)`;
      await sql.query(insert, [JSON.stringify(line.rows)]);
      counts[line.table] = (counts[line.table] ?? 0) + line.rows.length;
    } else throw new InputError("The backup is damaged: it has a line that is no part of a backup.");
  }
  if (missing !== 0) throw new InputError("The backup is incomplete.");
  for (const { owner, name, rule } of references) await sql.run(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${rule}`);
  await sql.run("COMMIT");
  await migrate(sql);
  await sql.run(`ANALYZE ${tables.map((table) => `"${table}"`).join()}`);
  return counts;
}

async function clear(sql: Sql): Promise<void> {
  const applied = await appliedMigrations(sql);
  if (applied.length === 0) return;
  for (const table of SIGNS_OF_USE) {
    if ((await sql.query(`SELECT 1 FROM "${table}" LIMIT 1`, [])).rows.length > 0)
      throw new InputError(
        "The database already has accounts or sessions. Restore into a new one, so that nothing is lost.",
      );
  }
  const quoted = (names: string[]) => names.map((name) => `"${name}"`).join();
  const [tables, types] = [await madeBy(applied, "TABLE", sql), await madeBy(applied, "TYPE", sql)];
  await sql.run(`DROP TABLE ${quoted(tables)}, _prisma_migrations; DROP TYPE ${quoted(types)}`);
}

async function referencesOf(sql: Sql, tables: string[]): Promise<{ owner: string; name: string; rule: string }[]> {
  const { rows } = await sql.query(
    `SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS rule
     FROM pg_constraint WHERE contype = 'f' AND conrelid IN (SELECT quote_ident(name)::regclass FROM unnest($1::text[]) AS name)`,
    [tables],
  );
  return rows as { owner: string; name: string; rule: string }[];
}
