import { cp, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { Replay } from "../../../shared/protocol/http.ts";
import { shippedPath } from "../../installation.ts";
import { prepareDataFolder } from "../../testing/data-folder.ts";
import { migrate } from "../migrations.ts";
import { unpack } from "../packing.ts";
import { openStore } from "../store.ts";

/** Sessions as earlier releases stored them. Add to them, and never change or remove one. */
export const STORED = shippedPath("server/store/testing/stored");
const MIGRATIONS = shippedPath("prisma/migrations");

/** A database's rows, by table in an order that can be inserted, and the migrations that it had. */
export type Dump = { migrations: string[]; tables: Record<string, object[]> };

const TABLES = ["Edition", "PlaySession", "Player", "Tenure", "ChatLine", "Event", "Reel", "Input", "Checkpoint"];

export async function dump(folder: string): Promise<Dump> {
  const database = await PGlite.create(join(folder, "postgres"));
  const tables: Dump["tables"] = {};
  for (const table of TABLES) {
    const { rows } = await database.query<{ row: object }>(`SELECT to_json(t) AS row FROM "${table}" t`);
    tables[table] = rows.map(({ row }) => row);
  }
  await database.close();
  return { migrations: (await readdir(MIGRATIONS)).filter((name) => /^\d/.test(name)).sort(), tables };
}

/** Makes a data folder as the release of the dump left it: later migrations have yet to apply. */
export async function restore({ migrations, tables }: Dump, folder: string): Promise<void> {
  const ofThatRelease = join(folder, "migrations");
  await prepareDataFolder(folder);
  for (const name of migrations) await cp(join(MIGRATIONS, name), join(ofThatRelease, name), { recursive: true });
  const database = await PGlite.create(join(folder, "postgres"));
  await migrate(
    { run: (sql) => database.exec(sql), query: (sql, values) => database.query(sql, values) },
    ofThatRelease,
  );
  for (const [table, rows] of Object.entries(tables)) {
    const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1::text::json)`;
    await database.query(insert, [JSON.stringify(rows)]);
  }
  await database.close();
}

/** Opens a stored session's rows as a database of this release, and gives its device's list and its replay. */
export async function openStored(name: string, folder: string) {
  await restore(unpack<Dump>(await readFile(join(STORED, `${name}.rows.json.gz`))), folder);
  const { archive, close } = await openStore({ folder });
  try {
    const { sessions } = await archive.playedOn("stored-device", undefined);
    return { sessions, ...unpack<Replay>(await archive.replay(sessions[0]?.id ?? "", true)) };
  } finally {
    await close();
  }
}
