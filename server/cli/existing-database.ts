import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../input-error.ts";
import type { DatabaseLocation } from "../store/database.ts";
import { lockFolder } from "../store/lock.ts";
import { holdsUnderstudy } from "../store/probe.ts";

/** Opening a database makes one where there is none, which a mistyped folder must not do. */
export async function existingDatabase(folder: string): Promise<DatabaseLocation> {
  const url = process.env.DATABASE_URL;
  if (url) {
    if (await holdsUnderstudy(url)) return { url };
    throw new InputError("The database in DATABASE_URL has no Understudy accounts. Use the server's own DATABASE_URL.");
  }
  if (!existsSync(join(folder, "postgres")))
    throw new InputError(
      `There is no database in ${folder}. Give the server's folder with --data, or set DATABASE_URL.`,
    );
  // A folder that cannot be written to is explained when it is opened.
  const unlock = await lockFolder(folder).catch(() => async () => {});
  if (!unlock)
    throw new InputError(
      `The data folder ${folder} is locked by a running server. Stop it, run this command again, and restart it.`,
    );
  await unlock();
  return { folder };
}
