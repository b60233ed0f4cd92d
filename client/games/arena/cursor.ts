import type { KeyboardEvent } from "react";
import type { Cell, Field } from "../../../shared/games/arena/field.ts";

const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The cell to which a key takes the cursor. An arrow key then does nothing else, such as stepping the replay. */
export function stepFrom([x, y]: Cell, { rows }: Pick<Field, "rows">, event: KeyboardEvent): Cell | undefined {
  const step = ARROWS[event.key];
  if (!step) return undefined;
  event.preventDefault();
  event.stopPropagation();
  return rows[y + step[1]]?.[x + step[0]] === undefined ? undefined : [x + step[0], y + step[1]];
}
