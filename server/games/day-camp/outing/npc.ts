import { metresPerSecond, oncoming } from "../../../../shared/games/day-camp/oncoming.ts";
import {
  HANDS,
  type OutingMove,
  type OutingPicture,
  outingIn,
  REMEDIES,
  SAFE_S,
  type TownStreet,
} from "../../../../shared/games/day-camp/outing.ts";
import { chance, type Random } from "../../../ai/random.ts";
import { best } from "../../../ai/range.ts";
import type { Sight } from "../interludes/interlude.ts";
import { LEADER } from "./state.ts";
import { layoutOf, timeToLeave } from "./town.ts";

/** Beyond a safe margin, for a child who is slow off the mark. */
const CAUTION_S = 0.4;
/** The chance, at each look, of noticing a child who needs something. */
const NOTICES = 0.25;
const POOR_HEED = 2;

/** The NPC leader judges from the vehicles in sight, as a player does. NPC counsellors leave the walk to the leader. */
export function leadWalk({ script, seat, now, entities }: Sight, random: Random): OutingMove | undefined {
  const picture = seat === LEADER ? outingIn(entities) : undefined;
  if (!picture || picture.phase === "crossing" || picture.phase === "arrived") return undefined;
  const { phase } = picture;
  const pupils = picture.pupils.map(({ data }) => data);
  const isAnyBehind = pupils.some(({ behind }) => behind);
  const street = layoutOf(script).streets[picture.street];
  if (phase === "kerb" && street && !isAnyBehind) return atKerb(picture, street, now);
  if (!chance(random, NOTICES)) return undefined;

  const needy =
    pupils.find(({ lapse }) => lapse) ??
    (phase === "kerb" ? undefined : pupils.find(({ behind, heed }) => behind && heed < 4));
  if (needy) return { type: needy.lapse ? REMEDIES[needy.lapse] : "call", child: needy.who };
  const flighty = best(
    pupils.filter(({ held, behind }) => !held && !behind),
    ({ heed }) => -heed,
  );
  if (flighty && flighty.heed <= POOR_HEED && pupils.filter(({ held }) => held).length < HANDS)
    return { type: "hold", child: flighty.who };
  if (phase === "walking") return isAnyBehind ? { type: "halt" } : undefined;
  return phase === "kerb" || isAnyBehind ? undefined : { type: "walk" };
}

function atKerb(picture: OutingPicture, street: TownStreet, now: number): OutingMove | undefined {
  const unseen = (["left", "right"] as const).find((way) => !picture.looked[way]);
  if (unseen) return { type: "look", way: unseen };
  const isClear = oncoming(picture, street, now).every(
    ({ lane, away_m }) => away_m / metresPerSecond(lane.kmh) >= timeToLeave(street, lane) + SAFE_S + CAUTION_S,
  );
  return isClear ? { type: "cross" } : undefined;
}
