import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { InputError } from "../input-error.ts";
import type { Database } from "./database.ts";
import { watchDisk } from "./disk-watch.ts";
import { PrismaClient } from "./generated/client.ts";
import { lockFolder, type Unlock } from "./lock.ts";
import { migrate, type Sql } from "./migrations.ts";

export async function openEmbedded(folder: string): Promise<Database> {
  const { pglite, close } = await connectEmbedded(folder, migrate);
  const prisma = new PrismaClient({ adapter: new PrismaPGlite(pglite) });
  // PostgreSQL stops for good when it cannot write its log. Refusing writes a little earlier lets sessions wait instead.
  const unwatch = watchDisk(folder, (full) => pglite.exec(`SET default_transaction_read_only = ${full}`));
  return {
    prisma,
    async close() {
      await unwatch();
      await prisma.$disconnect();
      await close();
    },
  };
}

/** Locks the folder, makes a database there if need be, and runs `first` on it. */
export async function connectEmbedded(folder: string, first: (sql: Sql) => Promise<void>) {
  const unlock = await claim(folder);
  let opened: PGlite | undefined;
  const close = async () => {
    if (opened && !opened.closed) await opened.close();
    await unlock();
  };
  try {
    const pglite = await openFiles(join(folder, "postgres"));
    opened = pglite;
    await first({ run: (sql) => pglite.exec(sql), query: (sql, values) => pglite.query(sql, values) });
    return { pglite, close };
  } catch (failure) {
    await close();
    if (failure instanceof InputError) throw failure;
    throw new InputError(`The database in ${folder} cannot be opened: ${(failure as Error).message}`);
  }
}

async function openFiles(files: string): Promise<PGlite> {
  if (!existsSync(files)) {
    // A first start that is killed must not leave half a database under the real name.
    const draft = `${files}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, files);
  }
  return PGlite.create(files);
}

/** PGlite takes no lock, and two processes on one folder lose rows. */
async function claim(folder: string): Promise<Unlock> {
  const unlock = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => lockFolder(folder))
    .catch(({ code }: NodeJS.ErrnoException) => {
      throw new InputError(`The data folder ${folder} cannot be written to (${code}). Choose another with --data.`);
    });
  if (unlock) return unlock;
  throw new InputError(
    `The data folder ${folder} is locked by another Understudy server. Stop it, or choose another with --data.`,
  );
}
