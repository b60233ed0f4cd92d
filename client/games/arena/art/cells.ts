import type { Point } from "../../../../shared/entity.ts";
import type { Cell, Field } from "../../../../shared/games/arena/field.ts";
import type { Area, Spot } from "../../../stage/storybook/spots.ts";

/** A cell's sides in the picture's units. The three-quarter view shortens its depth. */
export const ACROSS = 64;
export const DEEP = 58;

/** The lens counts in cells, from the map's top left corner. */
export const spotOf = ([x, y]: Point): Spot => [x * ACROSS, y * DEEP];

export const middleOf = ([x, y]: Cell): Spot => spotOf([x + 0.5, y + 0.5]);

export const feetOf = ([x, y]: Cell): Spot => spotOf([x + 0.5, y + 0.76]);

export function areaOf({ rows }: Pick<Field, "rows">): Area {
  return { left: 0, top: 0, width: (rows[0]?.length ?? 0) * ACROSS, height: rows.length * DEEP };
}

export function cellAt({ rows }: Pick<Field, "rows">, [across, down]: Spot): Cell | undefined {
  const [x, y] = [Math.floor(across / ACROSS), Math.floor(down / DEEP)];
  return rows[y]?.[x] === undefined ? undefined : [x, y];
}

/**
 * Some cells as one shape, whose outer corners are rounded. It is `inset` from their edge, or spills over it. Filled in
 * one go, it shows no seams even through a veil.
 */
export function patchOf(cells: readonly Cell[], inset: number, rounding: number): Path2D {
  const held = new Set(cells.map(String));
  const path = new Path2D();
  for (const [x, y] of cells) {
    const isEdge = (dx: number, dy: number) => !held.has(String([x + dx, y + dy]));
    const [left, top, right, bottom] = [isEdge(-1, 0), isEdge(0, -1), isEdge(1, 0), isEdge(0, 1)];
    const [fromX, fromY] = [x * ACROSS + inset, y * DEEP + inset];
    const [width, height] = [ACROSS - 2 * inset, DEEP - 2 * inset];
    const corners = [left && top, top && right, right && bottom, bottom && left];
    path.roundRect(
      fromX,
      fromY,
      width,
      height,
      corners.map((isOuter) => (isOuter ? rounding : 0)),
    );
    if (inset <= 0) continue;
    if (!right) path.rect(fromX + width, fromY, 2 * inset, height);
    if (!bottom) path.rect(fromX, fromY + height, width, 2 * inset);
    if (!right && !bottom && !isEdge(1, 1)) path.rect(fromX + width, fromY + height, 2 * inset, 2 * inset);
  }
  return path;
}

/** The line around some cells, as SVG path data. */
export function borderOf(cells: readonly Cell[]): string {
  const held = new Set(cells.map(String));
  const sidesOf = ([x, y]: Cell) => {
    const [left, top] = spotOf([x, y]);
    const unless = (dx: number, dy: number, line: string) => (held.has(String([x + dx, y + dy])) ? "" : line);
    return [
      unless(0, -1, `M${left} ${top}h${ACROSS}`),
      unless(0, 1, `M${left} ${top + DEEP}h${ACROSS}`),
      unless(-1, 0, `M${left} ${top}v${DEEP}`),
      unless(1, 0, `M${left + ACROSS} ${top}v${DEEP}`),
    ];
  };
  return cells.flatMap(sidesOf).join("");
}
