import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { extname, join, parse } from "node:path";
import type { Json } from "../../shared/json.ts";
import { WORK_EXTENSION } from "../../shared/protocol/studio.ts";
import type { Header } from "../../shared/recording/format.ts";
import { InputError } from "../input-error.ts";
import type { Game, Rules } from "./contract.ts";
import { Digest, type Digested } from "./digest.ts";
import { error, isError, type Problem, type Reading, readOpening } from "./reading.ts";
import { ownerOfScript, SCRIPT_EXTENSIONS } from "./script/owner.ts";
import { readWorkFile } from "./works/file.ts";

/** A scenario that is ready to play. `hash` names its exact content, which a session stores. */
export type Playable = { game: Game; scenario: Json; hash: string; rules: Rules };

export function headerOf({ game, rules }: Playable): Header {
  return { game: game.id, rulesVersion: game.rulesVersion, briefing: rules.briefing, backdrop: rules.backdrop };
}

/** What a session stores of its scenario. */
export function editionOf(playable: Playable): { hash: string; scenario: Json; header: Header } {
  return { hash: playable.hash, scenario: playable.scenario, header: headerOf(playable) };
}

/** By the scenario's id, which is its file's name. */
export async function shippedFiles(games: readonly Game[]): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const { content } of games) {
    const names = (await readdir(content)).filter((name) => extname(name) === ".yaml").sort();
    for (const name of names) files.set(parse(name).name, join(content, name));
  }
  return files;
}

/** Starts the id of a scenario that was made from an upload. */
export const UPLOADED = "upload-";
/** How many scenarios are kept beside those on offer. A session holds its own for as long as it runs. */
export const MOST_KEPT = 32;

/** The scenarios on offer, and the way back from a stored scenario to its rules. */
export class Catalogue {
  readonly #offered = new Map<string, Playable>();
  /** By hash, the longest unused first. */
  readonly #loaded = new Map<string, Playable>();
  #digested?: Digested;

  constructor(readonly games: readonly Game[]) {}

  static async shipped(games: readonly Game[]): Promise<Catalogue> {
    const catalogue = new Catalogue(games);
    await catalogue.offerShipped();
    return catalogue;
  }

  get offered(): Playable[] {
    return [...this.#offered.values()];
  }

  get extensions(): string[] {
    const read = this.games.flatMap(({ readers, studio }) => [
      ...Object.keys(readers),
      ...(studio ? [WORK_EXTENSION] : []),
    ]);
    return [...new Set(read)];
  }

  find(id: string): Playable | undefined {
    return this.#offered.get(id);
  }

  /** A scenario on offer, or one that was lately loaded, as an upload is. */
  recall(id: string): Playable | undefined {
    return (
      this.find(id) ??
      [...this.#loaded.values()].findLast(({ rules }) => id.startsWith(UPLOADED) && rules.briefing.id === id)
    );
  }

  offer(playable: Playable): void {
    const { id } = playable.rules.briefing;
    if (this.#offered.has(id)) throw new InputError(`Two scenarios have the id "${id}". Rename one.`);
    this.#offered.set(id, playable);
  }

  /** A `signal` stops it between two files. */
  async offerShipped(signal?: AbortSignal): Promise<void> {
    for (const file of (await shippedFiles(this.games)).values()) {
      signal?.throwIfAborted();
      this.offer(await this.openShipped(file));
    }
  }

  async read(file: string): Promise<Reading & { game?: Game }> {
    const extension = extname(file).toLowerCase();
    if (extension === WORK_EXTENSION) return readWorkFile(file, this.games);
    const game = await this.#ownerOf(file, extension);
    if (game && "severity" in game) return { kind: "scenario", problems: [game], found: {} };
    const reader = game?.readers[extension];
    if (reader) return { ...(await reader(file)), game };
    const known = game ? Object.keys(game.readers) : this.extensions;
    const problem = error(`This kind of file is not known. A scenario's name ends in ${known.join(", ")}.`);
    return { kind: "unknown", problems: [problem], found: {} };
  }

  async #ownerOf(file: string, extension: string): Promise<Game | Problem | undefined> {
    const named = SCRIPT_EXTENSIONS.includes(extension) ? await ownerOfScript(file, this.games) : undefined;
    const candidates = this.games.filter(({ readers }) => extension in readers);
    if (named || candidates.length < 2) return named ?? candidates[0];
    const opening = await readOpening(file);
    return candidates.find((game) => game.claims?.(opening)) ?? candidates[0];
  }

  async open(file: string): Promise<Playable> {
    const { game, kind, scenario, problems } = await this.read(file);
    if (game && scenario !== undefined) return this.load(game, scenario);
    if (!problems.some(isError)) {
      throw new InputError(`${file}: This ${kind} file is not a scenario, so it cannot be played by itself.`);
    }
    throw new InputError(
      problems
        .filter(isError)
        .map(({ message }) => `${file}: ${message}`)
        .join("\n"),
    );
  }

  /** One of `shippedFiles`, which the build may have read already. */
  async openShipped(file: string): Promise<Playable> {
    this.#digested ??= Digest.ofShipped(this.games).read();
    const digested = this.#digested[parse(file).name];
    const game = digested && this.game(digested.game);
    return game ? this.load(game, digested.scenario) : this.open(file);
  }

  game(id: string): Game | undefined {
    return this.games.find((game) => game.id === id);
  }

  /** Undefined when this release does not have the rules that the session was played under. */
  restore(gameId: string, rulesVersion: number, scenario: Json): Playable | undefined {
    const game = this.game(gameId);
    return game?.rulesVersion === rulesVersion ? this.load(game, scenario) : undefined;
  }

  load(game: Game, scenario: Json): Playable {
    const hash = createHash("sha256")
      .update(JSON.stringify([game.id, game.rulesVersion, scenario]))
      .digest("hex");
    const playable = this.#loaded.get(hash) ?? { game, scenario, hash, rules: game.load(scenario) };
    this.#loaded.delete(hash);
    this.#loaded.set(hash, playable);
    const { offered } = this;
    const others = [...this.#loaded.values()].filter((each) => !offered.includes(each));
    for (const stale of others.slice(0, -MOST_KEPT)) this.#loaded.delete(stale.hash);
    return playable;
  }
}
