import { metresPerSecond } from "../../../../shared/games/day-camp/oncoming.ts";
import { SAFE_S, SEEN_FROM_M, type TownStreet } from "../../../../shared/games/day-camp/outing.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { say } from "../../guide-words.ts";
import type { Fault } from "../../script/read.ts";
import type { Script } from "../script/script.ts";
import { planOf, timeToLeave } from "./town.ts";

const WORDS = {
  town: ["An outing needs a town, and this camp has none.", "Une sortie demande une ville, et ce camp n’en a pas."],
  practice: ["At least one street must not be for practice.", "Au moins une rue ne doit pas servir d’essai."],
  unseen: [
    "Nobody could see this traffic coming in time. Keep it to {{kmh}} km/h.",
    "Personne ne verrait venir ces véhicules à temps. Restez à {{kmh}} km/h au plus.",
  ],
} as const satisfies Record<string, Pair>;

export function* townFaults({ town, days }: Script): Generator<Fault> {
  if (town === null) {
    for (const [id, { outing }] of Object.entries(days))
      if (outing !== null)
        yield { path: ["days", id, "outing"], message: "this camp has no `town`", text: say(WORDS.town) };
    return;
  }
  const { streets } = planOf(town);
  if (streets.every(({ practice }) => practice))
    yield { path: ["town", "streets"], message: "at least one must not be for practice", text: say(WORDS.practice) };
  for (const [index, id] of Object.keys(town.streets).entries()) {
    const street = streets[index] as TownStreet;
    for (const [at, lane] of street.lanes.entries()) {
      // Whatever is out of sight when the group steps off must leave it a safe margin.
      const kmh = Math.floor(SEEN_FROM_M[lane.kind] / (timeToLeave(street, lane) + SAFE_S) / metresPerSecond(1));
      if (lane.kmh <= kmh) continue;
      const message = `above ${kmh} km/h, this traffic cannot be seen in time to cross`;
      yield { path: ["town", "streets", id, "lanes", at, "kmh"], message, text: say(WORDS.unseen, { kmh }) };
    }
  }
}
