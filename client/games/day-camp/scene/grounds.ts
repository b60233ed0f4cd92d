import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import { type Hedges, HIDE_AND_SEEK } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { darker, GOLD, lighter, PINK, RED, WHITE } from "../figure/colour.ts";
import { flower } from "../figure/marks.ts";
import type { Pen } from "../figure/pen.ts";
import type { Spot } from "../figure/stance.ts";
import { extentOf, paintHedges } from "../hide-and-seek/hedges.ts";
import { type Closures, paintPlace } from "./places/place.ts";
import { bush, cypress, GRASS, rock, roundTree } from "./plants.ts";
import { ACROSS, type Area, covers, DEEP, scatter, spotOf } from "./projection.ts";

const DIRT = "#e8d2a0";
const PATH_WIDTH = 27;
const PEBBLE_STEP = 13;
/** No tree stands nearer than this to a place's centre, across and in depth, or to a path. */
const PLACE_CLEARANCE: Spot = [136, 116];
const PATH_CLEARANCE = 44;
/** How far a tree's crown, or a place's buildings, reach from where they stand. */
const TREE_REACH = 90;
const PLACE_REACH = 170;
const ROAD_LENGTH = 4000;
/** The maze is drawn to fit this, across and in depth. */
const MAZE_SIZE: Spot = [104, 82];
const LEAVES = ["#6aa85a", "#7cb560", "#93b377", "#5c9c5c"];

export type Condition = { closures: Closures; wet: boolean };

/** Everything that stands still, as far as it shows in `area`. Any two areas agree where they overlap. */
export function paintGrounds(pen: Pen, backdrop: Backdrop, area: Area, { closures, wet }: Condition): void {
  const trails = trailsOf(backdrop);
  const steps = trails.flatMap(stepsAlong);
  paintMeadow(pen.flat, area);
  paintTrails(pen.flat, trails, steps, wet);
  const trees = treesIn(area, backdrop, steps);
  const back = Math.min(...backdrop.places.map(({ at }) => spotOf(at)[1]));
  for (const tree of trees) if (tree[1] < back) paintTree(pen, tree);
  for (const { id, at, scenery } of backdrop.places)
    if (covers(area, spotOf(at), PLACE_REACH)) pen.at(...spotOf(at), () => paintPlace(pen, scenery, closures[id]));
  for (const hideout of backdrop.hideouts) pen.at(...spotOf(hideout), () => bush(pen, "#f7a8c4"), { scale: 1.1 });
  for (const tree of trees) if (tree[1] >= back) paintTree(pen, tree);
  const maze = mazeOn(backdrop);
  if (!maze) return;
  const { width, height } = extentOf(maze);
  const scale = Math.min(MAZE_SIZE[0] / width, MAZE_SIZE[1] / height);
  pen.at(...spotOf(maze.at), () => paintHedges(pen, maze), { scale });
}

export const mazeOn = ({ interludes }: Backdrop) => interludes?.[HIDE_AND_SEEK] as Hedges | undefined;

/** The same meadow and trees, around a clearing. */
export function paintWood(pen: Pen, area: Area, clearing: Area): void {
  paintMeadow(pen.flat, area);
  for (const tree of sow(area, 47, TREE_REACH))
    if (!covers(clearing, tree, PATH_CLEARANCE) && scatter(...tree, 7) < 0.7) paintTree(pen, tree);
}

/** The paths, a spur from each door, and the road that leaves by the gate. */
function trailsOf({ paths, places }: Backdrop): Spot[][] {
  const roads = places.filter(({ scenery }) => scenery === "gate").map(({ at }) => spotOf(at));
  return [
    ...paths.map((path) => path.map(spotOf)),
    ...places.map(({ door, at }) => [spotOf(door), spotOf(at)]),
    ...roads.map(([x, y]): Spot[] => [
      [x, y],
      [x, y + 130],
      [x + 40, y + 260],
      [x - 30, y + 480],
      [x, y + ROAD_LENGTH],
    ]),
  ];
}

function stepsAlong(trail: readonly Spot[]): Spot[] {
  return trail.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = trail[index] as Spot;
    const count = Math.ceil(Math.hypot(x - fromX, y - fromY) / PEBBLE_STEP);
    return Array.from(
      { length: count },
      (_, step): Spot => [fromX + ((x - fromX) * step) / count, fromY + ((y - fromY) * step) / count],
    );
  });
}

/** One spot in each cell of a grid that is fixed to the world, from back to front. */
function sow(area: Area, cell: number, margin: number): Spot[] {
  const spots: Spot[] = [];
  for (let row = Math.floor((area.top - margin) / cell); row * cell < area.top + area.height + margin; row++)
    for (
      let column = Math.floor((area.left - margin) / cell);
      column * cell < area.left + area.width + margin;
      column++
    )
      spots.push([
        (column + scatter(column, row, cell) * 0.8) * cell,
        (row + scatter(row, column, cell + 1) * 0.8) * cell,
      ]);
  return spots.sort((a, b) => a[1] - b[1]);
}

function paintMeadow(pen: Pen, area: Area): void {
  pen.box(area.left - 9, area.top - 9, area.width + 18, area.height + 18, GRASS, 0);
  for (const [x, y] of sow(area, 150, 110))
    pen.faded(0.4, () =>
      pen.oval(x, y, 60 + scatter(x) * 50, 30 + scatter(y) * 24, scatter(x, y) < 0.5 ? "#b4d580" : "#93bf6b"),
    );
  for (const [x, y] of sow(area, 38, 10)) {
    const kind = scatter(x, y);
    if (kind < 0.5) pen.line(`M${x - 3} ${y}l-2-4m5 4v-6m3 6l2-4`, "#86b45f", 1.4);
    else if (kind < 0.64) flower(pen, x, y, 3.2, [WHITE, PINK, "#fff0a0"][Math.floor(kind * 100) % 3] as string);
  }
}

function paintTrails(pen: Pen, trails: readonly Spot[][], steps: readonly Spot[], wet: boolean): void {
  const lines = trails.map((trail) => `M${trail.join("L")}`).join("");
  for (const [colour, extra] of [
    [darker(DIRT, 0.12), 2],
    [DIRT, 0],
  ] as const) {
    pen.line(lines, colour, PATH_WIDTH + extra * 2);
    for (const [x, y] of steps)
      pen.disc(x + scatter(x, y) * 8 - 4, y + scatter(y, x) * 8 - 4, PATH_WIDTH / 2 + extra, colour);
  }
  pen.line(lines, lighter(DIRT, 0.16), PATH_WIDTH * 0.45);
  for (const [x, y] of steps) {
    const kind = scatter(x, y, 3);
    if (kind < 0.3) pen.oval(x + scatter(x) * 20 - 10, y + scatter(y, x) * 20 - 10, 2.6, 1.6, darker(DIRT, 0.14));
    else if (wet && kind > 0.91) pen.oval(x, y, 14, 6, "#a9cfdc");
  }
}

function treesIn(area: Area, backdrop: Backdrop, steps: readonly Spot[]): Spot[] {
  const { places, hideouts, size } = backdrop;
  const maze = mazeOn(backdrop);
  const centres = places.map(({ at }) => spotOf(at));
  const kept = [...steps, ...hideouts.map(spotOf)];
  return sow(area, 47, TREE_REACH).filter(([x, y]) => {
    const outside = Math.abs(x) > (size[0] / 2) * ACROSS || Math.abs(y) > (size[1] / 2) * DEEP;
    // A crown hides what is behind it, so a tree needs more room at its back.
    const near = ([otherX, otherY]: Spot, across: number, deep: number) =>
      Math.abs(x - otherX) < across && y - otherY > -deep && y - otherY < deep + 32;
    return (
      scatter(x, y, 7) < (outside ? 0.86 : 0.95) &&
      !centres.some((centre) => near(centre, ...PLACE_CLEARANCE)) &&
      !(maze && near(spotOf(maze.at), MAZE_SIZE[0] * 0.7, MAZE_SIZE[1] * 0.7)) &&
      !kept.some((step) => near(step, PATH_CLEARANCE, PATH_CLEARANCE / 2))
    );
  });
}

function paintTree(pen: Pen, [x, y]: Spot): void {
  const kind = scatter(x, y, 9);
  const tree = () => {
    if (kind < 0.26) cypress(pen);
    else if (kind < 0.32) rock(pen, 0, 0, 1.3);
    else
      roundTree(
        pen,
        LEAVES[Math.floor(scatter(y, x) * LEAVES.length)] as string,
        kind > 0.94 ? RED : kind > 0.86 ? GOLD : undefined,
      );
  };
  pen.at(x, y, tree, { scale: 0.85 + scatter(x, y, 10) * 0.3 });
}
