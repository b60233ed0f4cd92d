import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { shippedPath } from "../installation.ts";

const CACHE = shippedPath(".cache");

/**
 * Spares a data folder that has no database the seconds of `initdb`, by copying one that was made earlier. That one has
 * no table, so whoever opens the folder applies the migrations of the day.
 */
export async function prepareDataFolder(folder: string): Promise<string> {
  const files = join(folder, "postgres");
  if (!existsSync(files)) await cp(await blankDatabase(), files, { recursive: true });
  return folder;
}

/** Made once for each version of PGlite. */
export async function blankDatabase(): Promise<string> {
  const { dependencies } = JSON.parse(await readFile(shippedPath("package.json"), "utf8"));
  const blank = join(CACHE, `pglite-${dependencies["@electric-sql/pglite"]}`);
  if (existsSync(blank)) return blank;

  await mkdir(CACHE, { recursive: true });
  await writeFile(join(CACHE, ".gitignore"), "*\n");
  const draft = await mkdtemp(`${blank}-`);
  try {
    const { PGlite } = await import("@electric-sql/pglite");
    await (await PGlite.create(draft)).close();
    await rename(draft, blank);
  } catch (failure) {
    // Another test may have finished first.
    if (!existsSync(blank)) throw failure;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return blank;
}
