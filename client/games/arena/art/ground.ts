import { type Cell, cellsOf, type Field, type Terrain, terrainAt } from "../../../../shared/games/arena/field.ts";
import { darker, GOLD, lighter, PINK, RED, WHITE } from "../../../stage/storybook/colour.ts";
import type { Pen } from "../../../stage/storybook/pen.ts";
import { bush, cypress, GRASS, rock, roundTree, shadow } from "../../../stage/storybook/plants.ts";
import { type Area, type Spot, scatter } from "../../../stage/storybook/spots.ts";
import { ACROSS, areaOf, DEEP, middleOf, patchOf } from "./cells.ts";

type Ground = Pick<Field, "rows">;

export const FOREST = "#6a9d58";
const MOWN = "#aed27f";
const WATER = "#6cbde0";
const SAND = "#e9d7a5";
const HILL = "#d3c97c";
const LEAVES = ["#5fa84e", "#4f9a55", "#74b356"];
/** How far the forest keeps from the field, so that no crown hides a cell or its name. */
const VERGE = { side: 46, top: 24, bottom: 62 };
const TREE_STEP = 44;

/** All that never changes: the field, and as much forest around it as fills `area`. */
export function paintGround(pen: Pen, field: Ground, area: Area): void {
  const cells = cellsOf(field);
  const all = (...terrains: Terrain[]) => cells.filter((cell) => terrains.includes(terrainAt(field, cell)));
  const lay = (some: readonly Cell[], inset: number, rounding: number, colour: string) => {
    pen.context.fillStyle = colour;
    pen.context.fill(patchOf(some, inset, rounding));
  };
  pen.flat.box(area.left - 9, area.top - 9, area.width + 18, area.height + 18, FOREST, 0);
  lay(cells, -6, 16, darker(FOREST, 0.15));
  lay(cells, -4, 14, SAND);
  lay(cells, 0, 10, GRASS);
  for (const [x, y] of cells) if ((x + y) % 2) pen.flat.box(x * ACROSS, y * DEEP, ACROSS, DEEP, MOWN, 5);
  for (const cell of all("grass")) pen.at(...middleOf(cell), () => paintMeadow(pen.flat, cell));
  lay(all("wood"), 1, 14, "#78ad5e");
  lay(all("pond"), 0, 22, SAND);
  lay(all("pond"), 3.5, 19, darker(WATER, 0.16));
  lay(all("pond"), 5.5, 17, WATER);
  for (const cell of cells) pen.at(...middleOf(cell), () => FEATURES[terrainAt(field, cell)]?.(pen, scatter(...cell)));
  for (const spot of forestIn(area, areaOf(field))) pen.at(...spot, () => paintTree(pen, scatter(...spot, 4)));
}

function paintMeadow(pen: Pen, [x, y]: Cell): void {
  for (const tuft of [1, 2]) {
    const [left, top] = [scatter(x, y, tuft) * 44 - 24, scatter(y, x, tuft) * 38 - 16];
    const kind = scatter(x, y, tuft + 5);
    if (kind < 0.55) pen.line(`M${left} ${top}l-2-4m5 4v-6m3 6l2-4`, "#8dba66", 1.4);
    else if (kind < 0.68) {
      pen.star(left, top, 3.4, kind < 0.63 ? WHITE : PINK, 5, 0.6);
      pen.disc(left, top, 1, GOLD);
    }
  }
}

function paintClearing(pen: Pen): void {
  pen.flat.oval(0, 5, 29, 22, darker(SAND, 0.1));
  pen.flat.oval(0, 5, 27, 20, SAND);
}

/** Each is drawn about its cell's middle. `chance`, from 0 to 1, keeps two cells from looking alike. */
const FEATURES: Partial<Record<Terrain, (pen: Pen, chance: number) => void>> = {
  post: paintClearing,
  base: paintClearing,
  wood(pen, chance) {
    const scaleX = chance < 0.5 ? 1 : -1;
    const trees = () => {
      pen.at(15, 8, () => cypress(pen), { scale: 0.56 });
      pen.at(-10, 12, () => roundTree(pen, LEAVES[Math.floor(chance * 30) % 3] as string), { scale: 0.66 });
      pen.at(12, 24, () => bush(pen, chance > 0.7 ? RED : undefined), { scale: 0.55 });
    };
    pen.at(0, 0, trees, { scaleX });
  },
  hill(pen, chance) {
    shadow(pen, 1, 19, 31, 9);
    pen.shape("M-30 18C-27 2-20-21 0-21S27 2 30 18Q0 29-30 18Z", darker(HILL, 0.14));
    pen.flat.shape("M-28 15C-25 0-19-20 0-20C13-20 19-8 20 3Q2 20-28 15Z", HILL);
    pen.flat.oval(-2, -11, 13, 6, lighter(HILL, 0.4));
    pen.line("M-20 2Q-4 9 12 1M-23 11q8 3 15 2", darker(HILL, 0.24), 1.2);
    rock(pen, chance < 0.5 ? 18 : -17, 22, 0.55);
  },
  pond(pen, chance) {
    pen.line("M-16-7q4-3 8 0t8 0M0 9q4-3 8 0t8 0", lighter(WATER, 0.55), 1.8);
    if (chance > 0.45) return;
    pen.shape("M-11 9l7-2a7 4.5 0 1 0 0 4Z", "#67b35c");
    if (chance < 0.2) pen.star(-13, 7, 4, PINK, 6, 0.55);
  },
};

/** From back to front. */
function forestIn(area: Area, field: Area): Spot[] {
  const steps = (from: number, length: number) =>
    Array.from({ length: Math.ceil(length / TREE_STEP) + 4 }, (_, step) => Math.floor(from / TREE_STEP) + step - 1);
  const isClear = ([x, y]: Spot) =>
    x < -VERGE.side || x > field.width + VERGE.side - 10 || y < -VERGE.top || y > field.height + VERGE.bottom;
  return steps(area.top, area.height)
    .flatMap((row) =>
      steps(area.left, area.width).map(
        (column): Spot => [
          (column + scatter(column, row) * 0.7) * TREE_STEP,
          (row + scatter(row, column, 1) * 0.7) * TREE_STEP,
        ],
      ),
    )
    .filter(isClear)
    .sort((a, b) => a[1] - b[1]);
}

function paintTree(pen: Pen, chance: number): void {
  if (chance < 0.3) cypress(pen);
  else roundTree(pen, darker(LEAVES[Math.floor(chance * 30) % 3] as string, 0.08), chance > 0.94 ? GOLD : undefined);
}
