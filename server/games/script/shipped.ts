import { join } from "node:path";
import type { Json } from "../../../shared/json.ts";
import { Layers, readLayers } from "./layers.ts";

/** What a shipped script holds, with all that it extends and no default filled in. A blank work starts from one. */
export async function shippedContent(folder: string, name: string): Promise<Record<string, Json>> {
  const layers = await readLayers(join(folder, `${name}.yaml`), folder);
  if (!(layers instanceof Layers)) throw new Error(layers.message);
  return layers.content as Record<string, Json>;
}
