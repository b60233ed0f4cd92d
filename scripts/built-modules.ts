import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { Plugin } from "vite";
import { shippedPath } from "../server/installation.ts";

/**
 * Gives tests the built file in place of each source that has one. Node then loads it by itself, whereas Vitest turns
 * every use of an import into a call, which slows the rules down.
 */
export const builtModules: Plugin = {
  name: "built-modules",
  enforce: "pre",
  async resolveId(source, importer) {
    if (!source.startsWith(".") || !source.endsWith(".ts")) return undefined;
    const resolved = await this.resolve(source, importer);
    const built = resolved && shippedPath("dist", relative(shippedPath(), resolved.id).replace(/\.ts$/, ".js"));
    return built && existsSync(built) ? built : resolved;
  },
};
