/** What is drawn on the ground for the player: the fog, the last walks, and what the selected child can do. */

import { SIDE_COLOURS } from "../../../../shared/games/arena/backdrop.ts";
import { type Cell, cellsOf, distance, isSameCell, terrainAt } from "../../../../shared/games/arena/field.ts";
import { pathTo, sightFrom, stopsOf } from "../../../../shared/games/arena/reach.ts";
import { GOLD, INK, WHITE } from "../../../stage/storybook/colour.ts";
import type { Pen } from "../../../stage/storybook/pen.ts";
import { ACROSS, borderOf, DEEP, feetOf, spotOf } from "../art/cells.ts";
import { cellsInRange } from "../choices.ts";
import type { Board } from "../use-board.ts";

const FOG = { colour: "#16306b", opacity: 0.44 };
const RANGE = "#ff8a1f";

/** A spectator has no side, and sees no cell. Ponds hide nobody, but would look like holes in the fog. */
export function fogOf({ field, rules, sides, match }: Board): Cell[] {
  const [part, other] = sides;
  if (other || (match.result && !part)) return [];
  const isInSight = (cell: Cell) =>
    part?.children.some(({ patrol, at }) => distance(at, cell) <= sightFrom({ rules, field }, patrol, at));
  return cellsOf(field).filter((cell) =>
    terrainAt(field, cell) === "pond" ? !isInSight(cell) : part?.fog[cell[1]]?.[cell[0]] !== ".",
  );
}

export function paintFog(pen: Pen, fog: Path2D, share: number): void {
  pen.context.fillStyle = FOG.colour;
  pen.faded(FOG.opacity * share, () => pen.context.fill(fog));
}

const lineThrough = (cells: readonly Cell[]) => `M${cells.map(feetOf).join("L")}`;

function dashed(pen: Pen, dashes: number[], draw: () => void): void {
  pen.context.setLineDash(dashes);
  draw();
  pen.context.setLineDash([]);
}

/** Footprints, so that whoever looked away can still read the last turn. */
export function paintTrails(pen: Pen, { pieces, remembered, own }: Board): void {
  for (const { side, trail } of [...pieces, ...remembered])
    if (trail && side !== own?.side)
      dashed(pen, [0.1, 9], () => pen.faded(0.6, () => pen.line(lineThrough(trail.cells), SIDE_COLOURS[side], 4.5)));
}

/** `pointed` is the cell under the pointer or the keyboard's cursor. */
export function paintChoices(pen: Pen, board: Board, pointed: Cell | undefined): void {
  const { selected, choices, pieces, rules, field } = board;
  if (selected) {
    const { side, patrol } = selected;
    const children = pieces.filter((piece) => piece.side === side);
    const rivals = pieces.filter((piece) => piece.side !== side);
    const stops = choices?.stops ?? stopsOf({ rules, field, side, children, rivals }, selected).slice(1);
    for (const { at } of stops) paintTile(pen, at, choices ? WHITE : SIDE_COLOURS[side]);
    const isPointed = ({ at }: { at: Cell }) => pointed !== undefined && isSameCell(at, pointed);
    const end = choices?.shots.find(({ rival }) => isPointed(rival))?.from ?? choices?.stops.find(isPointed);
    if (!board.child || board.child.canThrow) paintRange(pen, cellsInRange(board, patrol, end?.at ?? selected.at));
    if (end && end.cost > 0) {
      pen.rod(lineThrough(pathTo(end)), GOLD, 5);
      pen.oval(...feetOf(end.at), 11, 6, GOLD);
    }
  }
  for (const { rival } of choices?.shots ?? []) {
    pen.ring(...feetOf(rival.at), 27, 13, INK, 7);
    pen.ring(...feetOf(rival.at), 27, 13, RANGE, 4.5);
  }
}

/** The ground must still read through it. */
function paintTile(pen: Pen, cell: Cell, colour: string): void {
  const [left, top] = spotOf(cell);
  const tile = `M${left + 12} ${top + 4}h${ACROSS - 24}q8 0 8 8v${DEEP - 24}q0 8-8 8h${24 - ACROSS}q-8 0-8-8v${24 - DEEP}q0-8 8-8Z`;
  pen.faded(0.24, () => pen.flat.shape(tile, colour));
  pen.faded(0.85, () => pen.line(tile, colour, 2));
}

function paintRange(pen: Pen, cells: readonly Cell[]): void {
  dashed(pen, [7, 8], () => pen.rod(borderOf(cells), RANGE, 3));
}
