import { Leaf, Shrub } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { LARGEST_MAZE, letterOf } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { listOf } from "../../../../shared/paths.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { type FieldProps, Frame } from "../../../components/forms/frame.tsx";
import { useLabels } from "./words.ts";
import "./maze-plan.css";

/** By mark. A press turns a cell into the `next`. */
const GROUNDS = {
  ".": { name: "path", next: "#", icon: null },
  "#": { name: "hedge", next: "*", icon: <Shrub /> },
  "*": { name: "leaves", next: ".", icon: <Leaf /> },
} as const;
type Mark = keyof typeof GROUNDS;

const isMark = (mark = ""): mark is Mark => Object.hasOwn(GROUNDS, mark);
const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** A maze's drawing, as cells to press. Whatever an imported drawing leaves out or misspells shows as a hedge. */
export function MazePlan(field: FieldProps) {
  const { say } = useLabels();
  const { value, set } = useValue(field.path);
  const [focused, setFocused] = useState(0);
  const drawn = listOf(value).slice(0, LARGEST_MAZE.rows).map(String);
  const size = {
    columns: Math.min(LARGEST_MAZE.columns, Math.max(1, ...drawn.map(({ length }) => length))),
    rows: Math.max(1, drawn.length),
  };
  const markAt = (column: number, row: number): Mark => {
    const mark = drawn[row]?.[column];
    return isMark(mark) ? mark : "#";
  };
  const redraw = ({ columns, rows }: typeof size, mark = markAt) =>
    set(
      upTo(rows).map((row) =>
        upTo(columns)
          .map((column) => mark(column, row))
          .join(""),
      ),
    );

  function move(event: KeyboardEvent<HTMLElement>, cell: number) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size.columns, ArrowDown: size.columns }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll("button")[cell + step]?.focus();
  }

  const cells = upTo(size.columns * size.rows);
  return (
    <Frame {...field} group>
      {(control) => (
        <div className="maze-plan">
          <div style={{ gridTemplateColumns: `repeat(${size.columns}, var(--target))` }}>
            {cells.map((cell) => {
              const [column, row] = [cell % size.columns, Math.floor(cell / size.columns)];
              const { name, next, icon } = GROUNDS[markAt(column, row)];
              return (
                <button
                  key={cell}
                  type="button"
                  data-ground={name}
                  aria-label={`${letterOf(column)}${row + 1}, ${say(`maze.${name}`)}`}
                  aria-describedby={control["aria-describedby"]}
                  tabIndex={cell === Math.min(focused, cells.length - 1) ? 0 : -1}
                  onFocus={() => setFocused(cell)}
                  onKeyDown={(event) => move(event, cell)}
                  onClick={() => redraw(size, (x, y) => (x === column && y === row ? next : markAt(x, y)))}
                >
                  {icon}
                </button>
              );
            })}
          </div>
          {(["columns", "rows"] as const).map((side) => (
            <label key={side}>
              {say(`maze.${side}`)}
              <select value={size[side]} onChange={({ target }) => redraw({ ...size, [side]: Number(target.value) })}>
                {upTo(LARGEST_MAZE[side]).map((index) => (
                  <option key={index}>{index + 1}</option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
    </Frame>
  );
}
