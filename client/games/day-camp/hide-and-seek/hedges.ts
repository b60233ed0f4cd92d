import type { Point } from "../../../../shared/entity.ts";
import type { Hedges } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { CLAY, darker, lighter, PINK, RED, WHITE } from "../figure/colour.ts";
import { flower } from "../figure/marks.ts";
import type { Pen } from "../figure/pen.ts";
import type { Spot } from "../figure/stance.ts";
import { SHADE } from "../scene/plants.ts";
import { type Area, scatter } from "../scene/projection.ts";

/** A cell in the picture's units, and the thickness of the hedge all around. */
export const CELL = { width: 68, depth: 60 };
export const RIM = 26;
/** The side of a hedge that faces the viewer. */
const FACE = 13;
const SAND = "#f0dfb4";
const HEDGE = "#4f9a52";

/** The middle of a column and a row. The maze's own middle is the origin. */
export const spotIn = ({ columns, rows }: Hedges, [column, row]: Point): Spot => [
  (column - (columns - 1) / 2) * CELL.width,
  (row - (rows - 1) / 2) * CELL.depth,
];

export function middleOf(hedges: Hedges, cell: number): Spot {
  const { column = 0, row = 0 } = hedges.cells[cell] ?? {};
  return spotIn(hedges, [column, row]);
}

export function extentOf({ columns, rows }: Hedges): Area {
  const [width, height] = [columns * CELL.width + 2 * RIM, rows * CELL.depth + 2 * RIM + FACE];
  return { left: -width / 2, top: -(height + FACE) / 2, width, height: height + FACE };
}

/** Everything of the maze that stands still. */
export function paintHedges(pen: Pen, hedges: Hedges): void {
  const { left, top, width, height } = extentOf(hedges);
  pen.faded(0.2, () => pen.flat.box(left + 4, top + 12, width + 4, height - 4, SHADE, 22));
  pen.flat.box(left + 8, top + 8, width - 16, height - 16, SAND, 8);
  for (const cell of hedges.cells.keys()) pen.at(...middleOf(hedges, cell), () => paintGravel(pen.flat, cell));

  const blocks = blocksOf(hedges);
  const layer = (colour: string, grow: number, drop: number, rise: number) => {
    for (const { left, top, width, height } of blocks)
      pen.flat.box(left - grow, top - grow + drop, width + 2 * grow, height + 2 * grow - drop - rise, colour, 9);
  };
  layer(darker(HEDGE, 0.66), 1.5, 0, 0);
  layer(darker(HEDGE, 0.34), 0, 0, 0);
  layer(HEDGE, 0, 0, FACE);
  for (const block of blocks) paintFoliage(pen.flat, block);
}

/** Neighbouring cells of hedge share a block, so that no seam shows between them. */
function blocksOf(hedges: Hedges): Area[] {
  const { columns, rows, cells } = hedges;
  const open = new Set(cells.map(({ column, row }) => `${column} ${row}`));
  const isHedge = (column: number, row: number) => column <= columns && row <= rows && !open.has(`${column} ${row}`);
  const edge = (index: number, count: number, size: number, rim: number) =>
    Math.max(-rim, Math.min(count * size + rim, index * size)) - (count * size) / 2;
  const blocks: Area[] = [];
  for (let row = -1; row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      if (!isHedge(column, row)) continue;
      const [left, top] = [edge(column, columns, CELL.width, RIM), edge(row, rows, CELL.depth, RIM + FACE)];
      const reach = (across: number, down: number) => ({
        left,
        top,
        width: edge(column + across, columns, CELL.width, RIM) - left,
        height: edge(row + down, rows, CELL.depth, RIM + FACE) - top,
      });
      blocks.push(reach(isHedge(column + 1, row) ? 2 : 1, 1));
      if (isHedge(column, row + 1)) blocks.push(reach(1, 2));
    }
  }
  return blocks;
}

function paintFoliage(pen: Pen, { left, top, width, height }: Area): void {
  for (let tuft = 0; tuft < (width * height) / 330; tuft++) {
    const [across, down, kind] = [1, 2, 3].map((part) => scatter(left + tuft, top, part)) as [number, number, number];
    const [x, y] = [left + 7 + across * (width - 14), top + 6 + down * (height - FACE - 12)];
    if (kind > 0.975) flower(pen, x, y, 3.4, kind > 0.987 ? WHITE : PINK);
    else if (kind > 0.55) pen.oval(x, y, 6, 4, lighter(HEDGE, 0.13));
    else pen.line(`M${x - 4} ${y}q4 4 8 0`, darker(HEDGE, 0.2), 1.5);
  }
}

function paintGravel(pen: Pen, cell: number): void {
  for (let stone = 0; stone < 5; stone++)
    pen.oval(scatter(cell, stone) * 56 - 28, scatter(stone, cell, 1) * 48 - 24, 2.4, 1.5, darker(SAND, 0.1));
}

/** About a cell's middle. They lie over the heat, so that they always show. */
export function paintLeaves(pen: Pen): void {
  for (let leaf = 0; leaf < 9; leaf++) {
    const [turn, reach] = [leaf * 2.4, 7 + leaf * 2];
    const blade = () => {
      pen.shape("M-8 0Q0-7 8 0Q0 7-8 0Z", [CLAY, "#e8a23c", RED][leaf % 3] as string);
      pen.line("M-10 0H4", darker(CLAY, 0.5), 1);
    };
    pen.at(Math.cos(turn) * reach - 2, Math.sin(turn) * reach * 0.62 - 6, blade, { turn: scatter(leaf) * 6 });
  }
}
