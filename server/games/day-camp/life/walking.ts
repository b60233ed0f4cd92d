import { distanceBetween, type Point, positionAt, standingAt } from "../../../../shared/entity.ts";
import type { Saying } from "../../../../shared/games/day-camp/phrases/sayings.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import { roundedTo } from "../../../ai/range.ts";
import type { Script } from "../script/script.ts";
import type { Person, World } from "../state.ts";

/** In metres a second. The day is eighty times too fast, so legs are quick too. */
export const PACES = { walk: 4.4, run: 7 };
export const PLACE_RADIUS = 3.4;
/** Closer than this, people leave the paths and go straight. */
const SHORT_CUT_METRES = 4;
const BUBBLE_TICKS = ticksIn(2.5);

/** From a place's middle, staggered so that no face hides another. Adults stand at the back. */
// biome-ignore format: a table
const SPOTS: Point[] = [
  [-2.7, -0.9], [2.7, -0.9], [0, -1.6], [-1.4, -1.8], [1.4, -1.8],
  [0, 1.3], [-1.7, 1.1], [1.7, 1.1], [-0.9, -0.4], [0.9, -0.4], [-3.2, 1.7], [3.2, 1.7], [-0.9, 2.9], [0.9, 2.9],
  [-2.4, 3.1], [2.4, 3.1], [-3.9, 0.2], [3.9, 0.2],
];
const ADULT_SPOTS = 5;
// biome-ignore format: a table
const TABLES: Point[] = [
  [-3.6, 1.4], [3.6, 1.4], [-3.6, 3], [3.6, 3], [3.8, -0.4],
  [-0.7, 1.7], [0.7, 1.7], [-2.1, 1.7], [2.1, 1.7], [0, 3], [-1.4, 3], [1.4, 3], [-2.7, 3.2], [2.7, 3.2],
];

export type Target = { place: string | null; point: Point };

const placeOf = ({ script }: World, id: string) => script.places[id] as Script["places"][string];

export const positionOf = ({ state }: World, { body }: Person): Point => positionAt(body.leg, state.tick);

export const isMoving = ({ state }: World, { body }: Person): boolean =>
  state.tick < body.leg.end || body.route.length > 0;

export const rounded = ([x, z]: Point): Point => [roundedTo(x, 10), roundedTo(z, 10)];

export function within(world: World, place: string, [x, z]: Point): Target {
  const { at } = placeOf(world, place);
  return { place, point: rounded([at[0] + x, at[1] + z]) };
}

/** Takes the first free standing spot in a place, unless they have one there already. */
export function spotIn(world: World, person: Person, place: string): Target {
  const { state } = world;
  if (person.body.spot?.place !== place) {
    giveUpSpot(world, person);
    state.spots[place] ??= Array.from({ length: ADULT_SPOTS }, () => null);
    const taken = state.spots[place];
    const free = taken.indexOf(null, person.role === "child" ? ADULT_SPOTS : 0);
    person.body.spot = { place, index: free < 0 ? taken.length : free };
    taken[person.body.spot.index] = person.id;
  }
  const layout = place === "canteen" ? TABLES : SPOTS;
  const { index } = person.body.spot;
  const [x, z] = layout[index % layout.length] as Point;
  return within(world, place, [x + 0.3 * (Math.floor(index / layout.length) % 4), z]);
}

export function giveUpSpot({ state }: World, { body }: Person): void {
  if (body.spot) (state.spots[body.spot.place] as (string | null)[])[body.spot.index] = null;
  body.spot = null;
}

export function childrenIn({ state }: World, place: string): number {
  return (state.spots[place] ?? []).reduce(
    (count, id, index) => count + Number(id !== null && index >= ADULT_SPOTS),
    0,
  );
}

export function putAt({ body }: Person, { place, point }: Target): void {
  Object.assign(body, { leg: standingAt(point), route: [], place, bound: place });
}

export function halt(world: World, person: Person): void {
  if (isMoving(world, person)) putAt(person, { place: person.body.place, point: rounded(positionOf(world, person)) });
}

/** Out by one place's door, along the paths, and in by the other's. */
export function setOff(world: World, person: Person, { place, point }: Target, pace: keyof typeof PACES): void {
  const { body } = person;
  const from = rounded(positionOf(world, person));
  const stays = place !== null && place === body.place;
  const door = (id: string | null, otherwise: Point) => (id === null ? otherwise : placeOf(world, id).door);
  const straight = stays || distanceBetween(from, point) < SHORT_CUT_METRES;
  const corners = straight ? [] : world.paths.route(door(body.place, from), door(place, point));
  // Someone already past the nearest corner does not turn back to it.
  const [first, second] = corners;
  if (body.place === null && first && second && distanceBetween(from, second) < distanceBetween(first, second))
    corners.shift();
  Object.assign(body, {
    leg: standingAt(from),
    route: [...corners, point],
    speed: PACES[pace],
    bound: place,
    pose: pace,
  });
  if (!stays) body.place = null;
  stride(world, person);
}

/** Begins the next leg when one ends. */
export function stride({ state: { tick } }: World, { body }: Person): void {
  if (tick < body.leg.end) return;
  const to = body.route.shift();
  if (!to) {
    body.place = body.bound;
    return;
  }
  const from = body.leg.to;
  body.leg = {
    from,
    to,
    start: tick,
    end: tick + Math.ceil((distanceBetween(from, to) / body.speed) * TICKS_PER_SECOND),
  };
}

export function say({ state }: World, { body }: Person, saying: Saying): void {
  body.says = { saying, until: state.tick + BUBBLE_TICKS };
}
