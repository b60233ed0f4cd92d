import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { COMMONS } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Json } from "../../../../shared/json.ts";
import { fieldsOf, listOf, valueAt, withValue } from "../../../../shared/paths.ts";
import { idFrom } from "../../../../shared/script.ts";

/** Between the middles of two places, from a middle to its door, and from a middle to the fence. In metres. */
const APART = 10;
const TO_DOOR = 4.6;
const TO_FENCE = 5;
const USUAL_TARGET = 55;

const rowsOf = (script: Json, table: string) => fieldsOf(valueAt(script, [table]));
export const pointsIn = (values: readonly (Json | undefined)[]) =>
  values.filter((each) => listOf(each).length === 2 && listOf(each).every(Number.isFinite)) as unknown as Point[];
export const tenths = (metres: number) => Math.round(10 * metres) / 10;

/** What an edit entails elsewhere: a new activity needs a place, and each day a target. */
export function withKnockOns(before: Json, after: Json): Json {
  const added = Object.keys(rowsOf(after, "activities")).filter(
    (id) => !Object.hasOwn(rowsOf(before, "activities"), id),
  );
  const placed = added.reduce(withPlace, after);
  const days = (script: Json) => Object.keys(rowsOf(script, "days")).length;
  return days(before) === days(after) ? placed : withTargets(withSameLastDay(before, placed));
}

/** The last day keeps its place in every week, so a new one goes before it. */
function withSameLastDay(before: Json, after: Json): Json {
  const [, ...later] = Object.keys(rowsOf(before, "days"));
  const isLast = ([id]: [string, unknown]) => Number(id === later.at(-1));
  const days = Object.entries(rowsOf(after, "days")).sort((a, b) => isLast(a) - isLast(b));
  return withValue(after, ["days"], Object.fromEntries(days));
}

export function withTargets(script: Json): Json {
  const targets = listOf(valueAt(script, ["targets"]));
  const fitted = Object.keys(rowsOf(script, "days")).map((_, day) => targets[day] ?? targets.at(-1) ?? USUAL_TARGET);
  return withValue(script, ["targets"], fitted);
}

/** The activity takes over a place that has lost its own, or else gets a new one, with a path to it. */
export function withPlace(script: Json, activity: string): Json {
  const [places, activities] = [rowsOf(script, "places"), rowsOf(script, "activities")];
  if (Object.hasOwn(places, activity)) return script;
  const name = valueAt(activities, [activity, "name"]) ?? activity;
  const vacant = Object.keys(places).find(
    (id) => !Object.hasOwn(activities, id) && !COMMONS.some((common) => common === id),
  );
  if (vacant === undefined) return withNewPlace(script, activity, name);
  return withValue(withValue(script, ["places", vacant], undefined), ["places", activity], {
    ...fieldsOf(places[vacant]),
    name,
  });
}

function withNewPlace(script: Json, id: string, name: Json): Json {
  const middles = pointsIn(Object.values(rowsOf(script, "places")).map((place) => valueAt(place, ["at"])));
  const paths = rowsOf(script, "paths");
  const corners = pointsIn(Object.values(paths).flatMap(listOf));
  const [[width, depth] = [0, 0]] = pointsIn([valueAt(script, ["size"])]);
  const sizeWith = ([x, z]: Point): Point => [
    Math.max(width, Math.ceil(2 * (Math.abs(x) + TO_FENCE))),
    Math.max(depth, Math.ceil(2 * (Math.abs(z) + TO_FENCE))),
  ];
  // Growing in depth shrinks the picture most, on a wide screen.
  const growth = (point: Point) => sizeWith(point)[0] + 2 * sizeWith(point)[1];
  const isFar = (point: Point, others: Point[], least: number) =>
    others.every((other) => distanceBetween(point, other) >= least);
  const [at] = middles
    .flatMap(([x, z]): Point[] => [
      [x + APART, z],
      [x - APART, z],
      [x, z + APART],
      [x, z - APART],
    ])
    .map(([x, z]): Point => [tenths(x), tenths(z)])
    .filter((point) => isFar(point, middles, APART - 1) && isFar(point, corners, TO_DOOR - 1))
    .sort((a, b) => growth(a) - growth(b));
  if (!at) return script;
  const door: Point = [at[0], tenths(at[1] + (at[1] > TO_DOOR ? -TO_DOOR : TO_DOOR))];
  const [nearest] = corners.toSorted((a, b) => distanceBetween(a, door) - distanceBetween(b, door));
  if (!nearest) return script;
  const isOnPath = distanceBetween(nearest, door) < 1;
  const place = { name, scenery: "track", at, door: isOnPath ? nearest : door };
  const grown = withValue(withValue(script, ["places", id], place), ["size"], sizeWith(at));
  return isOnPath ? grown : withValue(grown, ["paths", idFrom(`to ${id}`, Object.keys(paths))], [nearest, door]);
}
