import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pipeline as connect } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { InputError } from "../input-error.ts";
import { dump } from "../store/backup/dump.ts";
import type { Counts } from "../store/backup/format.ts";
import { load, migrationsIn } from "../store/backup/load.ts";
import { withDatabase } from "../store/database.ts";
import { existingDatabase } from "./existing-database.ts";

type Options = { data: string; json?: boolean };

/** It holds names, chat and password hashes. */
const OWNER_ONLY = 0o600;

export async function backup(file: string, { data, json }: Options): Promise<void> {
  if (existsSync(file)) throw new InputError(`${file}: The file exists. Choose another name, so that nothing is lost.`);
  const location = await existingDatabase(resolve(data));
  const counts: Counts = {};
  // Half a backup must never have a backup's name.
  const draft = `${file}.${process.pid}.part`;
  try {
    await withDatabase(location, async (sql) => {
      const out = createWriteStream(draft, { mode: OWNER_ONLY, flags: "wx", flush: true });
      await pipeline(dump(sql, counts), createGzip(), out).catch((failure: NodeJS.ErrnoException) => {
        const isFile = failure.path === draft || failure.code === "ENOSPC";
        throw isFile ? new InputError(`${file}: The file cannot be written (${failure.code}).`) : failure;
      });
    });
    await rename(draft, file);
  } finally {
    if (existsSync(draft)) await rm(draft);
  }
  report(`Wrote ${file}`, file, counts, json);
}

export async function restore(file: string, { data, json }: Options): Promise<void> {
  const url = process.env.DATABASE_URL;
  const lines = linesOf(file);
  let counts: Counts = {};
  try {
    const migrations = await migrationsIn((await lines.next()).value);
    await withDatabase(url ? { url } : { folder: resolve(data) }, async (sql) => {
      counts = await load(sql, migrations, lines);
    });
  } catch (failure) {
    throw failure instanceof InputError ? new InputError(`${file} was not restored: ${failure.message}`) : failure;
  }
  report(`Restored ${file}`, file, counts, json);
}

async function* linesOf(file: string): AsyncGenerator<unknown> {
  try {
    const input = connect(createReadStream(file), createGunzip(), () => {});
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (failure) {
    const { code = "", syscall } = failure as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new InputError("There is no such file.");
    throw new InputError(
      syscall ? `The file cannot be read (${code}).` : "The file is damaged or cut short, or is not a backup.",
    );
  }
}

function report(done: string, file: string, rows: Counts, json: boolean | undefined): void {
  const { User: accounts = 0, Class: classes = 0, PlaySession: sessions = 0 } = rows;
  const words = `${done}. Accounts: ${accounts}. Classes: ${classes}. Sessions: ${sessions}.`;
  console.log(json ? JSON.stringify({ file, accounts, classes, sessions, rows }) : words);
}
