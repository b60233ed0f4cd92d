import type { CSSProperties } from "react";
import type { Cell } from "../../../shared/games/arena/field.ts";
import type { ArenaProps } from "./props.ts";
import { flightsOf } from "./scene/acting.ts";
import type { Board } from "./use-board.ts";
import { useDescription } from "./words/use-description.ts";
import { columnName, useWording } from "./words/use-wording.ts";

export const onCell = ([x, y]: Cell) => ({ "--x": x, "--y": y }) as CSSProperties;

/** The words on the field: the names of rows and columns, what each throw would do, and what one has just done. */
export function Pins({ board, view }: Pick<ArenaProps, "view"> & { board: Board }) {
  const { say } = useWording();
  const { resultOf } = useDescription(board);
  const { rows } = board.field;
  const splashes = flightsOf(board, view.events, view.tick).filter(
    ({ splashed }) => splashed >= 0 && !board.match.result,
  );
  return (
    <div aria-hidden>
      {[...(rows[0] ?? "")]
        .map((_, x) => columnName(x))
        .map((name, x) => (
          <span key={name} className="arena-column" style={onCell([x, 0])}>
            {name}
          </span>
        ))}
      {[...rows.keys()].map((y) => (
        <span key={y} className="arena-row" style={onCell([0, y])}>
          {y + 1}
        </span>
      ))}
      {board.choices?.shots.map((shot) => (
        <span key={shot.rival.id} className="arena-forecast" data-out={shot.left === 0} style={onCell(shot.rival.at)}>
          {resultOf(shot)}
        </span>
      ))}
      {splashes.map(({ sequence, at, soaked, dry }) => (
        <span key={sequence} className="arena-splash" style={onCell(at)}>
          {dry === 0 ? say("out") : `−${soaked}`}
        </span>
      ))}
    </div>
  );
}
