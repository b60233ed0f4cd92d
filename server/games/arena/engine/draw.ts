import { byPatrol, type Ruleset, TRAITS, type Traits } from "../../../../shared/games/arena/ruleset.ts";
import { draw, randomStream } from "../../../ai/random.ts";
import type { Script } from "../script/script.ts";

/** Each trait is drawn by itself, so a cost says nothing of a patrol's worth: finding the bargain is part of the game. */
export function drawRules({ rules, draw: bounds }: Pick<Script, "rules" | "draw">, seed: number): Ruleset {
  const random = randomStream(seed, "rules");
  const between = ([least, most]: [number, number]) => least + Math.floor(draw(random) * (most - least + 1));
  const traits = () => Object.fromEntries(TRAITS.map((trait) => [trait, between(bounds[trait])])) as Traits;
  return { ...rules, patrols: byPatrol(traits) };
}
