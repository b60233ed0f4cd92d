import { useEffect, useEffectEvent, useRef } from "react";
import { cellsOf } from "../../../../shared/games/arena/field.ts";
import type { Patrol, Side } from "../../../../shared/games/arena/ruleset.ts";
import { type Pen, penOn } from "../../../stage/storybook/pen.ts";
import type { Area } from "../../../stage/storybook/spots.ts";
import { areaOf, middleOf } from "./cells.ts";
import { paintChild } from "./child.ts";
import { paintGround } from "./ground.ts";
import { paintBase, paintPost } from "./places.ts";

/** Thin lines stay smooth when drawn at twice the page's pixels. */
const DENSITY = 2;

/** It is painted again when `subject` changes. `height` is in the page's pixels. */
type Props = { area: Area; height: number; subject: string; paint(pen: Pen): void };

/** A piece of the game's art outside the stage. It is only decoration. */
export function Sketch({ area, height, subject, paint }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = (DENSITY * height) / area.height;
  const width = Math.round(area.width * scale);
  const draw = useEffectEvent((_subject: string, _width: number) => {
    if (canvas.current) paint(penOn(canvas.current, scale, -area.left * scale, -area.top * scale));
  });
  useEffect(() => draw(subject, width), [subject, width]);
  return (
    <canvas
      ref={canvas}
      className="arena-sketch"
      aria-hidden
      width={width}
      height={DENSITY * height}
      style={{ height }}
    />
  );
}

const CHILD: Area = { left: -25, top: -69, width: 50, height: 73 };

export function ChildSketch({
  side,
  patrol,
  id = 0,
  height,
}: {
  side: Side;
  patrol: Patrol;
  id?: number;
  height: number;
}) {
  const paint = (pen: Pen) => paintChild(pen, { side, patrol, id, arm: "balloon", facing: 1 });
  return <Sketch area={CHILD} height={height} subject={[side, patrol, id].join()} paint={paint} />;
}

/** A map as it is before play, from its letters alone. */
export function paintMap(pen: Pen, rows: string[], area: Area): void {
  paintGround(pen, { rows }, area);
  for (const cell of cellsOf({ rows })) {
    const letter = rows[cell[1]]?.[cell[0]];
    pen.at(...middleOf(cell), () => {
      if (letter === "o") paintPost(pen, null);
      if (letter === "R" || letter === "B") paintBase(pen, letter === "R" ? "red" : "blue", true);
    });
  }
}

export function CellSketch({ letter, height }: { letter: string; height: number }) {
  const area = areaOf({ rows: [letter] });
  return <Sketch area={area} height={height} subject={letter} paint={(pen) => paintMap(pen, [letter], area)} />;
}
