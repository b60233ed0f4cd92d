import type { Catalogue } from "../games/catalogue.ts";
import type { Phrasebook } from "./words.ts";

export function phrasebookOf({ offered }: Catalogue): Phrasebook {
  return Object.fromEntries(offered.map(({ game }) => [game.id, game.phrases]));
}
