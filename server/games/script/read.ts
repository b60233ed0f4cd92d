import type { ZodType } from "zod";
import type { Problem } from "../reading.ts";
import { type Fault, Layers, readLayers } from "./layers.ts";
import { checkScript } from "./parse.ts";

export type { Fault, Layers };

/** A YAML script merged with those that it extends. `layers` gives line numbers to faults that are found later. */
export async function readScript<T>(
  file: string,
  schema: ZodType<T>,
  contentFolder: string,
): Promise<{ script: T; layers: Layers } | { problems: Problem[] }> {
  const layers = await readLayers(file, contentFolder);
  if (!(layers instanceof Layers)) return { problems: [layers] };
  const checked = checkScript(layers.content, schema);
  return "faults" in checked ? { problems: layers.malformed(checked.faults) } : { ...checked, layers };
}
