import { join } from "node:path";
import { CONTENT, readArena } from "../script/read.ts";
import type { Script } from "../script/script.ts";

async function shipped(map: string): Promise<Script> {
  const { scenario, problems } = await readArena(join(CONTENT, `arena-${map}.yaml`));
  if (!scenario) throw new Error(JSON.stringify(problems));
  return scenario;
}

export const MEADOW = await shipped("meadow");
export const MAPS = [MEADOW, await shipped("lake"), await shipped("woods")];
