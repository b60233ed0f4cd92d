import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Json } from "../../shared/json.ts";
import type { Game } from "./contract.ts";

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Scenarios as their readers gave them, by id. */
export type Digested = Record<string, { game: string; scenario: Json }>;

/** What was read from some folders, kept in a file for as long as nothing in them changes. */
export class Digest {
  constructor(
    private readonly file: string,
    private readonly sources: readonly string[],
  ) {}

  /** Reading and checking every shipped scenario takes seconds, so the build does it. Only built code finds the result. */
  static ofShipped(games: readonly Game[]): Digest {
    const readers = [".", "../ai", "../../shared"].map(beside);
    return new Digest(beside("../shipped-scenarios.json"), [...readers, ...games.map(({ content }) => content)]);
  }

  write(scenarios: Digested): void {
    writeFileSync(this.file, JSON.stringify({ fingerprint: this.#fingerprint(), scenarios }));
  }

  /** Empty when there is none, or when a source has changed since. */
  read(): Digested {
    if (!existsSync(this.file)) return {};
    const { fingerprint, scenarios } = JSON.parse(readFileSync(this.file, "utf8"));
    return fingerprint === this.#fingerprint() ? scenarios : {};
  }

  #fingerprint(): string {
    const hash = createHash("sha256");
    for (const folder of this.sources) {
      const files = readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name));
      for (const file of files.sort()) hash.update(`\0${relative(folder, file)}\0`).update(readFileSync(file));
    }
    return hash.digest("hex");
  }
}
