import type { Place } from "../../../../shared/games/day-camp/backdrop.ts";
import { readPointers } from "../../../stage/pointers.ts";
import type { Pixel } from "../../../stage/viewport.ts";
import type { Spot } from "../figure/stance.ts";
import type { Pointing } from "./camp-scene.ts";
import type { Framing } from "./framing.ts";
import { placeAt } from "./projection.ts";

export interface Hands {
  whoIsAt(spot: Spot): string | undefined;
  mayCarry(): boolean;
  point(pointing: Pointing): void;
  tap(target: Pointing): void;
  drop(who: string, place: string): void;
  /** The viewer has moved the view by hand. */
  panned(): void;
  zoomed(): void;
}

/** Reads the pointers on the camp: a drag that starts on a figure carries it, and any other pans. */
export function handleCamp(
  element: HTMLElement,
  framing: Framing,
  places: readonly Place[],
  hands: Hands,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Pixel>();
  let pointer: Pixel = { x: 0, y: 0 };
  /** Who was under the pointer when it went down: they may have walked on before it comes up. */
  let pressed: string | undefined;
  let carrying = false;

  const targetAt = (pixel: Pixel, who: string | undefined): Pointing =>
    who ? { who } : { place: placeAt(places, framing.spotAt(pixel)) };
  const on = (
    type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave" | "wheel",
    listener: (event: PointerEvent) => void,
  ) => element.addEventListener(type, (event) => listener(event as PointerEvent), { signal, passive: true });

  function track({ clientX, clientY, pointerId }: PointerEvent) {
    const { left, top } = element.getBoundingClientRect();
    pointer = { x: clientX - left, y: clientY - top };
    if (fingers.has(pointerId)) fingers.set(pointerId, pointer);
  }
  function release({ pointerId }: PointerEvent) {
    fingers.delete(pointerId);
    carrying = false;
    hands.point({});
  }

  on("wheel", track);
  on("pointermove", track);
  on("pointerdown", (event) => {
    track(event);
    fingers.set(event.pointerId, pointer);
    pressed = fingers.size === 1 ? hands.whoIsAt(framing.spotAt(pointer)) : undefined;
  });
  on("pointerup", (event) => {
    const place = placeAt(places, framing.spotAt(pointer));
    const onStage = pointer.x >= 0 && pointer.y >= 0 && pointer.x <= framing.width && pointer.y <= framing.height;
    if (carrying && pressed && place && onStage && hands.mayCarry()) hands.drop(pressed, place.id);
    release(event);
  });
  on("pointercancel", release);
  on("pointerleave", release);

  readPointers(
    element,
    {
      hover: (pixel) => hands.point(targetAt(pixel, hands.whoIsAt(framing.spotAt(pixel)))),
      tap: (pixel) => hands.tap(targetAt(pixel, pressed)),
      drag(dx, dy) {
        if (pressed && hands.mayCarry()) {
          const at = framing.spotAt(pointer);
          carrying = true;
          hands.point({ who: pressed, place: placeAt(places, at), carried: { who: pressed, at } });
        } else {
          framing.pan(dx, dy);
          hands.panned();
        }
      },
      zoom(factor) {
        const [one = pointer, other = one] = fingers.values();
        framing.zoomTo(framing.scale * factor, { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
        hands.zoomed();
      },
    },
    signal,
  );
}
