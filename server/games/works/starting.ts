import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join, resolve, sep } from "node:path";
import { WORK_EXTENSION, type Work } from "../../../shared/protocol/studio.ts";
import { shippedFiles } from "../catalogue.ts";
import type { Game } from "../contract.ts";
import { error, type Problem, readText } from "../reading.ts";
import { isFields, Layers, offsetOf, readLayer, readLayers } from "../script/layers.ts";
import { ownerOfScript, SCRIPT_EXTENSIONS } from "../script/owner.ts";
import { openWorkFile } from "./file.ts";
import { asWork, type StudioGame, withStudio } from "./work.ts";

/** Without a dot or a leading slash, it cannot lead out of a game's content. */
const SHIPPED_NAME = /^[\w-]+(\/[\w-]+)*$/;

export function importedExtensions(games: readonly Game[]): string[] {
  const others = withStudio(games).flatMap(({ studio }) => Object.keys(studio.importers));
  return [...new Set([WORK_EXTENSION, ...SCRIPT_EXTENSIONS, ...others])];
}

export async function workOfShipped(id: string, games: readonly Game[]): Promise<Work | Problem | undefined> {
  for (const game of withStudio(games)) {
    const file = (await shippedFiles([game])).get(id);
    if (file) return workOfScript(file, game);
  }
  return undefined;
}

export async function workOfUpload(name: string, bytes: Uint8Array, games: readonly Game[]): Promise<Work | Problem[]> {
  const extension = extname(name).toLowerCase();
  const known = importedExtensions(games);
  if (!known.includes(extension))
    return [error(`This kind of file is not taken. Its name must end in one of: ${known.join(", ")}.`)];

  const folder = await mkdtemp(join(tmpdir(), "understudy-work-"));
  try {
    const file = join(folder, `upload${extension}`);
    await writeFile(file, bytes);
    const work = await (extension === WORK_EXTENSION
      ? openWorkFile(file, games)
      : SCRIPT_EXTENSIONS.includes(extension)
        ? workOfOwnScript(file, games)
        : imported(file, name, games));
    return "severity" in work ? [work] : work;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function imported(file: string, name: string, games: readonly Game[]): Promise<Work | Problem | Problem[]> {
  const text = await readText(file);
  const [importer] = withStudio(games).flatMap(({ studio }) => studio.importers[extname(file)] ?? []);
  return typeof text === "string" ? (importer?.(name, text) ?? []) : text;
}

/** What it `extends` is checked before anything follows it, since on the command line that may be any path. */
async function workOfOwnScript(file: string, games: readonly Game[]): Promise<Work | Problem> {
  const layer = await readLayer(file, 0);
  if ("severity" in layer) return layer;
  if (!isFields(layer.content)) return layer.atLine(0, "this is not a script");
  const { extends: parent } = layer.content;
  if (parent !== undefined && !(typeof parent === "string" && SHIPPED_NAME.test(parent)))
    return layer.atLine(offsetOf(layer.document, ["extends"]), "extends: an upload can extend only a shipped script");

  const owner = (await ownerOfScript(file, games)) ?? games[0];
  if (owner && "severity" in owner) return owner;
  const [game] = withStudio(owner ? [owner] : []);
  return game ? workOfScript(file, game) : error("The studio cannot edit this game's scenarios.");
}

/** A file comes along only when a shipped script names it. The author adds any other in the editor. */
async function workOfScript(file: string, game: StudioGame): Promise<Work | Problem> {
  const layers = await readLayers(file, game.content);
  if (!(layers instanceof Layers)) return layers;
  const script = asJson(layers.content);
  if (script === undefined) return error("An alias in the script stands inside what it repeats.");
  const work = asWork({ game: game.id, script }, [game]);
  if ("severity" in work) return work;

  for (const field of game.studio.fileFields) {
    const name = Object(work.script)[field];
    const folder = layers.folderOf(field);
    if (typeof name !== "string" || !(resolve(folder) + sep).startsWith(resolve(game.content) + sep)) continue;
    const text = await readText(resolve(folder, name));
    if (typeof text === "string") work.files[name] = text;
  }
  return work;
}

/** YAML has values that JSON lacks, and circles, for which this gives undefined. */
function asJson(content: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(content));
  } catch {
    return undefined;
  }
}
