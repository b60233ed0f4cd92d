import { type PointerEvent, useRef, useState } from "react";
import type { Path } from "../../../shared/problem.ts";
import type { Side } from "./edits.ts";
import { keyOf } from "./nodes.ts";

/** A press that moves less than this is a click. */
const SLACK_PIXELS = 6;
/** The share of a group's height, at its top and at its bottom, that stands for beside it. */
const EDGE = 0.25;

export type Drop = { at: Path; side: Side };
type Drag = { from: Path; by: [x: number, y: number]; drop: Drop | undefined };

/** Drags the boxes that carry `data-at`, by mouse, pen or finger. Those with `data-holds` can be dropped into. */
export function useDragging(mayDrop: (from: Path, drop: Drop) => boolean, onDrop: (from: Path, drop: Drop) => void) {
  const pressed = useRef<{ x: number; y: number }>(undefined);
  const [drag, setDrag] = useState<Drag>();

  function dropAt(from: Path, { clientX, clientY }: PointerEvent): Drop | undefined {
    const box = document
      .elementsFromPoint(clientX, clientY)
      .find(
        (each): each is HTMLElement => each instanceof HTMLElement && (each.dataset.at ?? keyOf(from)) !== keyOf(from),
      );
    if (!box) return undefined;
    const { top, height } = box.getBoundingClientRect();
    const [down, edge] = [(clientY - top) / height, box.dataset.holds ? EDGE : 0.5];
    const side = down < edge ? "before" : down >= 1 - edge ? "after" : "inside";
    const drop: Drop = { at: JSON.parse(box.dataset.at as string), side };
    return mayDrop(from, drop) ? drop : undefined;
  }

  function end() {
    pressed.current = undefined;
    setDrag(undefined);
  }

  const handlersOf = (from: Path) => ({
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (event.button !== 0) return;
      pressed.current = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!pressed.current) return;
      const by: Drag["by"] = [event.clientX - pressed.current.x, event.clientY - pressed.current.y];
      if (drag || Math.hypot(...by) > SLACK_PIXELS) setDrag({ from, by, drop: dropAt(from, event) });
    },
    onPointerUp(event: PointerEvent) {
      const drop = drag && dropAt(from, event);
      end();
      if (drop) onDrop(from, drop);
    },
    onPointerCancel: end,
  });

  return { drag, handlersOf };
}
