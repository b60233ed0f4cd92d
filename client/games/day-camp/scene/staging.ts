import { positionAt, type Seen } from "../../../../shared/entity.ts";
import type { Backdrop, Scenery } from "../../../../shared/games/day-camp/backdrop.ts";
import type { CampEntity, Pose } from "../../../../shared/games/day-camp/entities.ts";
import type { Spot } from "../figure/stance.ts";
import { clearOf } from "../vignettes/clearing.ts";
import type { Direction } from "./camper.ts";
import { makeRoom } from "./elbow-room.ts";
import { spotOf } from "./projection.ts";

/** In depth from their place's centre: where the lake's dry sand begins, and the foot of the cliff. */
const BEACH = 46;
const CLIFF_FOOT = -22;
/** How much higher than a child's an adult's head is. */
const ADULT_STATURE = 16;
/** Walkers keep closer together than people who stand, so as to stay near the path. */
const WALKERS_ROOM = 0.7;
/** These belong where they are, and make way for no scene. */
const ROOTED: readonly Pose[] = ["activity", "queue", "sleep", "frozen"];

/** The rules put people anywhere in a place. Swimmers are shown in the water, the others ashore, climbers on the rock. */
function depthFor(scenery: Scenery, pose: Pose, depth: number): number {
  if (scenery === "lake") return pose === "activity" ? depth * 0.6 - 26 : BEACH + Math.max(0, depth * 0.3);
  if (scenery === "cliff") return pose === "activity" ? CLIFF_FOOT : Math.max(depth, CLIFF_FOOT + 30);
  return depth;
}

type Staged = Omit<Direction, "highlight">;

/** Where and how each figure is shown at a tick. `size` is how much larger than life figures are drawn. */
export function stage(
  entities: readonly Seen<CampEntity>[],
  { places, characters }: Backdrop,
  tick: number,
  size: number,
): Staged[] {
  const colours = new Map(
    entities.flatMap(({ kind, data }) =>
      kind === "group" ? [data.counsellor, ...data.children].map((who) => [who, data.colour] as const) : [],
    ),
  );
  const scenes = entities.flatMap(({ kind, data }) => (kind === "vignette" ? [data] : []));
  const figures = entities.flatMap(({ kind, data, motion }) => {
    if (kind !== "figure" || !motion) return [];
    const at = spotOf(positionAt(motion, tick));
    const [across, deep] = [motion.to[0] - motion.from[0], motion.to[1] - motion.from[1]];
    const travels = data.pose === "walk" || data.pose === "run";
    const moving = tick < motion.end && (across !== 0 || deep !== 0);
    const pose = moving && !travels ? "walk" : data.pose;
    const place = places.find(({ id }) => id === data.place);
    const centre = place && spotOf(place.at);
    const spot: Spot = place && centre ? [at[0], centre[1] + depthFor(place.scenery, pose, at[1] - centre[1])] : at;
    const station = ROOTED.includes(pose) ? spot : scenes.reduce((from, scene) => clearOf(scene, data.who, from), spot);
    return [
      {
        data,
        pose,
        at,
        station,
        place,
        centre,
        course: moving ? Math.sign(across) : undefined,
        still: !moving && !travels,
      },
    ];
  });
  const statureOf = (who: string) =>
    characters.find(({ id }) => id === who)?.role === "child" ? 0 : ADULT_STATURE * size;
  // Walkers make room for one another only, so that passing by jostles nobody.
  const heads = new Map(
    [true, false].flatMap((still) => {
      const crowd = figures.filter((figure) => figure.still === still);
      const wanted = crowd.map(({ station, data }): Spot => [station[0], station[1] - statureOf(data.who)]);
      return makeRoom(wanted, still ? size : size * WALKERS_ROOM).map((head, index) => [crowd[index], head] as const);
    }),
  );

  return figures.map((figure) => {
    const { data, pose, at, place, centre, course } = figure;
    const [x, y] = heads.get(figure) as Spot;
    const partner = figures.find((other) => other.data.who === data.towards)?.at;
    // A queue faces the hatch, on the left. Anyone else with nobody to look at faces the middle of the place.
    const idle = pose === "queue" ? -1 : centre && figure.still ? Math.sign(centre[0] - at[0]) : 0;
    const heading = course ?? (partner ? Math.sign(partner[0] - at[0]) : idle);
    return {
      data,
      pose,
      at,
      nudge: [x - at[0], y + statureOf(data.who) - at[1]],
      heading,
      scenery: place?.scenery ?? "green",
      colour: colours.get(data.who),
    };
  });
}
