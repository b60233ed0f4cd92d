import { type CSSProperties, type PointerEvent, useState } from "react";
import { type Cell, FIELD_SIZE, TERRAINS, terrainAt } from "../../../../shared/games/arena/field.ts";
import { useSought, useValue } from "../../../components/forms/editing.ts";
import { Menu } from "../../../components/forms/menu.tsx";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { areaOf, cellAt } from "../art/cells.ts";
import { CellSketch, paintMap, Sketch } from "../art/sketch.tsx";
import { stepFrom } from "../cursor.ts";
import { onCell } from "../pins.tsx";
import { cellName, useWording } from "../words/use-wording.ts";
import { painted, resized, rowsOf } from "./map-edits.ts";
import { useLabels } from "./words.ts";
import "./map-painter.css";

type Letter = keyof typeof TERRAINS;

const SIZES = Array.from({ length: FIELD_SIZE.most - FIELD_SIZE.least + 1 }, (_, step) =>
  String(FIELD_SIZE.least + step),
);
const DRAWN_PIXELS = 480;

export function MapPainter() {
  const labels = useLabels();
  const { say } = useWording();
  const { value, set } = useValue(["map"]);
  const [brush, setBrush] = useState<Letter>("w");
  const [fair, setFair] = useState(true);
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const rows = rowsOf(value);
  const area = areaOf({ rows });
  const [columns, depth] = [rows[0]?.length ?? 0, rows.length];
  const at: Cell = [Math.min(cursor[0], columns - 1), Math.min(cursor[1], depth - 1)];

  const nameOf = (letter: string | undefined) =>
    letter === "R" || letter === "B"
      ? say("base.of", { side: say(letter === "R" ? "red" : "blue") })
      : say(terrainAt({ rows: [letter ?? ""] }, [0, 0]));
  function paint(cell: Cell) {
    const next = painted(rows, cell, brush, fair);
    if (String(next) !== String(value)) set(next, true);
  }
  function drag({ currentTarget, clientX, clientY, buttons }: PointerEvent) {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const cell = cellAt({ rows }, [((clientX - left) / width) * area.width, ((clientY - top) / height) * area.height]);
    if (cell && String(cell) !== String(at)) setCursor(cell);
    if (cell && buttons === 1) paint(cell);
  }
  const sizes = SIZES.map((size) => ({ value: size, label: size }));

  return (
    <div className="arena-painter" ref={useSought<HTMLDivElement>(["map"])}>
      <fieldset className="row" aria-label={labels.say("brush")}>
        {(Object.keys(TERRAINS) as Letter[]).map((letter) => (
          <button
            key={letter}
            type="button"
            className="button"
            aria-pressed={letter === brush}
            onClick={() => setBrush(letter)}
          >
            <CellSketch letter={letter} height={34} />
            {nameOf(letter)}
          </button>
        ))}
      </fieldset>
      <div className="arena-easel">
        <div
          style={{ "--columns": columns, "--rows": depth, "--aspect": area.width / area.height } as CSSProperties}
          onPointerDown={drag}
          onPointerMove={drag}
        >
          <Sketch area={area} height={DRAWN_PIXELS} subject={String(rows)} paint={(pen) => paintMap(pen, rows, area)} />
          <button
            type="button"
            style={onCell(at)}
            aria-label={`${labels.say("map")}. ${cellName(at)} · ${nameOf(rows[at[1]]?.[at[0]])}`}
            onKeyDown={(event) => setCursor(stepFrom(at, { rows }, event) ?? at)}
            onClick={() => paint(at)}
          />
        </div>
      </div>
      <div className="row">
        <Menu
          label={labels.say("columns")}
          value={String(columns)}
          options={sizes}
          onChange={(size) => set(resized(rows, Number(size), depth))}
        />
        <Menu
          label={labels.say("rows")}
          value={String(depth)}
          options={sizes}
          onChange={(size) => set(resized(rows, columns, Number(size)))}
        />
        <div className="form-choices">
          <label className="form-field">
            <input type="checkbox" checked={fair} onChange={({ target }) => setFair(target.checked)} />
            {labels.say("fair")}
          </label>
        </div>
        <div className="stack tight small">
          <p className="soft">{labels.say("map.hint")}</p>
          <ProblemsAt path={["map"]} deep />
        </div>
      </div>
    </div>
  );
}
