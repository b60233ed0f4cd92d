import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from "react";
import type { Point } from "../../../../../shared/entity.ts";
import { EQUIPMENT, type ModelName } from "../../../../../shared/games/operating-room/equipment.ts";
import type { Json } from "../../../../../shared/json.ts";
import { listOf, valueAt } from "../../../../../shared/paths.ts";
import { useEditing, useValue } from "../../../../components/forms/editing.ts";
import { useOptions } from "../options.ts";
import { useSay } from "../words/use-say.ts";

/** The plan is drawn in centimetres, since browsers round very small text. */
const CM = 100;
const WALL_CM = 30;
const STEP_METRES = 0.1;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export type Thing = { table: "objects" | "seats"; id: string };

export function modelOf(object: Json | undefined): ModelName | undefined {
  const model = valueAt(object, ["model"]);
  return typeof model === "string" && Object.hasOwn(EQUIPMENT, model) ? (model as ModelName) : undefined;
}

/** The room from above, with the viewer's side at the bottom. Things move by dragging, or with the arrow keys. */
export function Plan({ picked, onPick }: { picked: Thing | undefined; onPick(thing: Thing): void }) {
  const { say } = useSay();
  const { script } = useEditing().work;
  const { objects, seats } = useOptions();
  const [width, depth] = ["width", "depth"].map((side) =>
    Math.max(4, Number(valueAt(script, ["room", side])) || 0),
  ) as [number, number];
  const place = (table: Thing["table"], id: string, name: string) => ({
    thing: { table, id },
    name,
    half: [width / 2, depth / 2] as Point,
    isPicked: picked?.table === table && picked.id === id,
    onPick,
  });
  const floor = { x: (-width * CM) / 2, y: (-depth * CM) / 2, width: width * CM, height: depth * CM };
  return (
    <svg
      className="case-plan"
      aria-label={say("room.plan")}
      viewBox={`${floor.x - WALL_CM} ${floor.y - WALL_CM} ${floor.width + 2 * WALL_CM} ${floor.height + 2 * WALL_CM}`}
    >
      <rect className="floor" {...floor} />
      {objects
        .flatMap(({ value, label }, at) => {
          const model = modelOf(valueAt(script, ["objects", value]));
          return model ? [{ value, label, number: at + 1, ...EQUIPMENT[model] }] : [];
        })
        .sort((a, b) => b.size[0] * b.size[1] - a.size[0] * a.size[1])
        .map(({ value, label, number, size: [across, along], solid, spots }) => {
          const turn = Number(valueAt(script, ["objects", value, "turn"])) || 0;
          return (
            <Movable key={value} {...place("objects", value, label)}>
              <g transform={`rotate(${-turn})`} className={solid ? "solid" : undefined}>
                <rect
                  x={(-across * CM) / 2}
                  y={(-Math.max(along, 0.3) * CM) / 2}
                  width={across * CM}
                  height={Math.max(along, 0.3) * CM}
                  rx={6}
                />
                {Object.entries<Point>(spots).map(([spot, [x, z]]) => (
                  <circle key={spot} className="spot" cx={x * CM} cy={z * CM} r={9} />
                ))}
              </g>
              <text x={solid ? 0 : (across * CM) / 2 - 18} y={solid || along < 1 ? 0 : (-along * CM) / 2 + 18}>
                {number}
              </text>
            </Movable>
          );
        })}
      {seats.map(({ value, label }) => (
        <Movable key={value} {...place("seats", value, label)}>
          <circle className="person" r={22} />
          <text y={38}>{label}</text>
        </Movable>
      ))}
    </svg>
  );
}

type MovableProps = {
  thing: Thing;
  name: string;
  half: Point;
  isPicked: boolean;
  onPick(thing: Thing): void;
  children: ReactNode;
};

function Movable({ thing, name, half, isPicked, onPick, children }: MovableProps) {
  const { value, set, problems } = useValue([thing.table, thing.id, "at"]);
  const [x, z] = [0, 1].map((axis) => Number(listOf(value)[axis]) || 0) as [number, number];
  /** From the pointer to the thing's middle, while it is held. */
  const grip = useRef<Point>(undefined);

  function moveTo(to: Point) {
    const within = (metres: number, axis: number) =>
      Math.max(-(half[axis] as number), Math.min(half[axis] as number, metres));
    const snapped = to.map((metres, axis) => within(Math.round(metres / STEP_METRES) / (1 / STEP_METRES), axis) + 0);
    if (Math.hypot(to[0] - x, to[1] - z) > STEP_METRES / 2) set(snapped, true);
  }

  function pointed({ currentTarget, clientX, clientY }: PointerEvent<SVGGElement>): Point {
    const point = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.ownerSVGElement?.getScreenCTM()?.inverse(),
    );
    return [point.x / CM, point.y / CM];
  }

  function press(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveTo([x + arrow[0] * STEP_METRES, z + arrow[1] * STEP_METRES]);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
    <g
      role="button"
      tabIndex={0}
      aria-label={name}
      aria-pressed={isPicked}
      className={problems.length > 0 ? "faulty" : undefined}
      transform={`translate(${x * CM} ${z * CM})`}
      onFocus={() => onPick(thing)}
      onKeyDown={press}
      onPointerDown={(event) => {
        const [across, along] = pointed(event);
        grip.current = [x - across, z - along];
        event.currentTarget.setPointerCapture(event.pointerId);
        onPick(thing);
      }}
      onPointerMove={(event) => {
        const [across, along] = pointed(event);
        if (grip.current) moveTo([across + grip.current[0], along + grip.current[1]]);
      }}
      onLostPointerCapture={() => {
        grip.current = undefined;
      }}
    >
      {children}
    </g>
  );
}
