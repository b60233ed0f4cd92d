import { type BuiltIn, builtInOnEvery } from "../../shared/protocol/competitions.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Playable } from "../games/catalogue.ts";

/** The built-in bots that can play on all these maps, if the maps can make one competition. */
export function builtInOnAll(maps: readonly Playable[]): BuiltIn[] | Refusal {
  const unfit = maps.find(({ game }) => !game.contest || game !== maps[0]?.game);
  if (unfit) {
    const cause = unfit.game.contest ? "is of another game than the first map" : "is not a game that bots compete at";
    return refuse("unplayable", `"${unfit.rules.briefing.id}" ${cause}.`);
  }
  return builtInOnEvery(maps.map(({ game, rules }) => game.contest?.builtIn(rules.briefing) ?? []));
}
