import type { Cell } from "../../../../shared/games/arena/field.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import type { Direction } from "../../../stage/observer/direction.ts";
import { readPointers } from "../../../stage/pointers.ts";
import { Framing } from "../../../stage/storybook/framing.ts";
import { Surface } from "../../../stage/storybook/surface.ts";
import type { Pixel } from "../../../stage/viewport.ts";
import { ACROSS, areaOf, cellAt, DEEP, middleOf, spotOf } from "../art/cells.ts";
import type { ArenaProps } from "../props.ts";
import type { Board } from "../use-board.ts";
import { LONGEST_TICKS } from "./acting.ts";
import { FieldScene } from "./field-scene.ts";

/** A little under a thirtieth of a second, so that every second frame of a 60 Hz screen is drawn. */
const FRAME_MS = 30;
/** Room around the field for the names of rows and columns, and for the ears of the back row. */
const MARGIN = { side: 24, top: 26, bottom: 10 };
/** A balloon comes from a few cells away, so the stage shows this much more than the observer's shot. */
const CELLS_AROUND_SHOT = 1;
/** A position is read as a whole, so the stage follows the shot only where the whole field's cells would be narrower. */
const READABLE_CELL_PIXELS = 29;

export type Stagehand = {
  canvas: HTMLElement;
  /** It is kept over the field, with `--across` and `--deep` as a cell's size. */
  pins: HTMLElement;
  latest(): Pick<ArenaProps, "view" | "now"> & {
    board: Board;
    pointed: Cell | undefined;
    direction: Direction | undefined;
  };
  point(cell: Cell | undefined): void;
};

export type Camera = { zoom(factor: number): void; bringIntoView(cell: Cell): void };

/** Keeps the field drawn in an element until the signal aborts. This module brings Phaser with it. */
export async function showField(stagehand: Stagehand, signal: AbortSignal): Promise<Camera | undefined> {
  const { canvas, pins, latest, point } = stagehand;
  const surface = await Surface.open(canvas);
  // Phaser can be neither drawn nor closed until its first step is over.
  await new Promise(requestAnimationFrame);
  if (signal.aborted) return void surface.close();

  const { width, height } = areaOf(latest().board.field);
  const { side, top, bottom } = MARGIN;
  const framing = new Framing({ left: -side, top: -top, width: width + 2 * side, height: height + top + bottom });
  const scene = new FieldScene(surface, framing);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let isDirected = false;
  function byHand(move: () => void) {
    isDirected = false;
    latest().direction?.giveWay();
    move();
  }
  const zoom = (factor: number) => byHand(() => framing.zoomTo(framing.scale * factor));
  const cellUnder = (pixel: Pixel) => cellAt(latest().board.field, framing.spotAt(pixel));
  readPointers(
    canvas,
    {
      zoom,
      drag: (dx, dy) => byHand(() => framing.pan(dx, dy)),
      hover: (pixel) => point(cellUnder(pixel)),
      tap(pixel) {
        const cell = cellUnder(pixel);
        point(cell);
        if (cell) latest().board.press(cell);
        else latest().board.select(null);
      },
    },
    signal,
  );
  canvas.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && point(undefined), { signal });

  let [drawnAt, changedAt, playedAt] = [0, 0, 0];
  let drawn: unknown[] = [];
  function frame(time: number) {
    request = requestAnimationFrame(frame);
    if (time - drawnAt < FRAME_MS || canvas.clientWidth === 0) return;
    drawnAt = time;
    if (canvas.clientWidth !== framing.width || canvas.clientHeight !== framing.height)
      framing.resize(canvas.clientWidth, canvas.clientHeight);
    const { board, view, now, pointed, direction } = latest();
    const { shot, heat } = direction?.frame() ?? {};
    // Whoever is shown no child would only get a closer look at the fog.
    const follows = shot !== undefined && board.sides.length > 0;
    if (follows && (ACROSS * framing.width) / framing.whole.width < READABLE_CELL_PIXELS) {
      const [across, deep] = [shot.width + 2 * CELLS_AROUND_SHOT, shot.depth + 2 * CELLS_AROUND_SHOT];
      const [left, top] = spotOf([shot.middle[0] - across / 2, shot.middle[1] - deep / 2]);
      framing.show({ left, top, width: across * ACROSS, height: deep * DEEP });
    } else if (follows || isDirected) framing.zoomTo(0);
    isDirected = follows;

    // The game's clock stops with its last deed, which must still be played out.
    if (!board.match.result) playedAt = time;
    const tick = now() + ((time - playedAt) / 1000) * TICKS_PER_SECOND;
    // Time goes by in a long think too, but then there is nothing new to draw.
    if (board !== drawn[0] || view.events !== drawn[1]) changedAt = tick;
    const beat = Math.min(tick, changedAt + LONGEST_TICKS);
    const state = [board, view.events, beat, pointed, heat, devicePixelRatio, ...Object.values(framing.view)];
    if (state.every((part, index) => part === drawn[index])) return;
    drawn = state;
    scene.draw({ board, events: view.events, tick, pointed, heat, calm: calm.matches });
    const { x, y } = framing.pixelOf([0, 0]);
    pins.style.cssText = `translate: ${x}px ${y}px; --across: ${ACROSS * framing.scale}px; --deep: ${DEEP * framing.scale}px`;
  }
  let request = requestAnimationFrame(frame);
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(request);
    surface.close();
  });
  return { zoom, bringIntoView: (cell) => framing.follow(middleOf(cell), Infinity) };
}
