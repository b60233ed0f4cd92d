import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { InputError } from "../input-error.ts";
import { shippedPath } from "../installation.ts";

/** The lock and the table are Prisma Migrate's own, so its tools agree with what is applied here. */
const PRISMA_LOCK = 72707369;
const LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

/** One connection. `run` takes several statements, `query` one with values. */
export interface Sql {
  run(statements: string): Promise<unknown>;
  query(statement: string, values: unknown[]): Promise<{ rows: unknown[] }>;
}

const FOLDER = shippedPath("prisma/migrations");

export async function knownMigrations(folder = FOLDER): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

export function statementsOf(name: string, folder = FOLDER): Promise<string> {
  return readFile(`${folder}/${name}/migration.sql`, "utf8");
}

/** In their order. A database from a later release is refused. */
export async function appliedMigrations(sql: Sql, folder = FOLDER): Promise<string[]> {
  const ledger = await sql.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL", []);
  if (ledger.rows.length === 0) return [];
  const { rows } = await sql.query(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
    [],
  );
  const applied = (rows as { name: string }[]).map(({ name }) => name).sort();
  const known = await knownMigrations(folder);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown)
    throw new InputError(`The database is from a later release of Understudy (it has the migration ${unknown}).`);
  return applied;
}

/** Applies each migration that the database lacks in a transaction of its own, while other processes wait. */
export async function migrate(sql: Sql, folder = FOLDER, only?: string[]): Promise<void> {
  const names = only ?? (await knownMigrations(folder));

  await sql.run(`SELECT pg_advisory_lock(${PRISMA_LOCK})`);
  try {
    await sql.run(LEDGER);
    const applied = await appliedMigrations(sql, folder);
    for (const name of names.filter((candidate) => !applied.includes(candidate))) {
      const statements = await statementsOf(name, folder);
      await sql.run("BEGIN");
      try {
        await sql.run(statements);
        await sql.query(
          "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)",
          [randomUUID(), createHash("sha256").update(statements).digest("hex"), name],
        );
        await sql.run("COMMIT");
      } catch (failure) {
        await sql.run("ROLLBACK");
        throw failure;
      }
    }
  } finally {
    await sql.run(`SELECT pg_advisory_unlock(${PRISMA_LOCK})`);
  }
}
