import type { Place, Scenery } from "../../../../shared/games/day-camp/backdrop.ts";
import { type Box, spread } from "../../../stage/pins.ts";
import type { Spot } from "../figure/stance.ts";
import { sideFor } from "../vignettes/caption-sides.ts";
import type { Camper } from "./camper.ts";
import type { Framing } from "./framing.ts";
import { covers, spotOf } from "./projection.ts";

/** How far behind a place's centre its sign hangs: over the roof, where it seldom meets a face. */
const SIGN_HEIGHT = 106;
const TALLER: Partial<Record<Scenery, number>> = { cave: 119, cliff: 136, lake: 114, targets: 120, paddock: 114 };
/** Below this scale the signs would cover the camp. */
const SIGNS_FROM_SCALE = 0.4;
/** In the picture's units: the reach of a face from its centre, and of the ring from the feet. */
const FACE_REACH = 15;
const RING_DEPTH = 13;
const POINT_HEIGHT = 12;
const EDGE_PIXELS = 3;
/** How far over the back of a scene's ring its heads reach. */
const STATURE = 50;

/** The side of its scene that each caption is on. */
const sides = new WeakMap<HTMLElement, number>();

type Pin = Box & { element: HTMLElement; shown: boolean; faint?: boolean };

/**
 * Puts a layer's children in place: each `[data-sign]` on its place, each `[data-over]` above its character's head and
 * clear of the others, and each `[data-under]` at its character's feet. A sign fades while a face is behind it.
 * A `[data-at]` names a point of the ground, and stands over it. A `[data-scene]` names the middle of a ring and its
 * radii, and stands at its edge.
 */
export function placeCaptions(
  layer: HTMLElement,
  framing: Framing,
  places: readonly Place[],
  campers: readonly Camper[],
): void {
  const heads = campers.map(({ head }) => framing.pixelOf(head));

  function pinOf(element: HTMLElement): Pin {
    const { offsetWidth: width, offsetHeight: height, dataset } = element;
    const place = places.find(({ id }) => id === dataset.sign);
    if (place) {
      const [across, deep] = spotOf(place.at);
      const { x, y } = framing.pixelOf([across, deep - (TALLER[place.scenery] ?? SIGN_HEIGHT)]);
      const box = { left: x - width / 2, top: y - height / 2, width, height };
      const faint = heads.some((head) => covers(box, [head.x, head.y], FACE_REACH * framing.scale));
      return { ...box, element, faint, shown: framing.scale >= SIGNS_FROM_SCALE };
    }
    if (dataset.scene) {
      const [x = 0, z = 0, across = 0, deep = 0] = dataset.scene.split(",").map(Number);
      const middle = spotOf([x, z]);
      const from = framing.pixelOf([middle[0] - across, middle[1] - deep - STATURE]);
      const to = framing.pixelOf([middle[0] + across, middle[1] + deep]);
      const ring = { left: from.x, top: from.y, width: to.x - from.x, height: to.y - from.y };
      const faces = heads.map(({ x, y }): Spot => [x, y]);
      const { side, box } = sideFor({ width, height }, ring, framing, faces, sides.get(element));
      sides.set(element, side);
      return { ...box, element, shown: covers(framing.view, middle) };
    }
    if (dataset.at) {
      const [across = 0, deep = 0] = dataset.at.split(",").map(Number);
      const { x, y } = framing.pixelOf(spotOf([across, deep]));
      const left = Math.max(0, Math.min(x - width / 2, framing.width - width));
      const shown = covers(framing.view, spotOf([across, deep]));
      return { element, left, top: y - height - POINT_HEIGHT * framing.scale, width, height, shown };
    }
    const camper = campers.find(({ character }) => character.id === (dataset.over ?? dataset.under));
    if (!camper) return { element, left: 0, top: 0, width, height, shown: false };
    const { x, y } = framing.pixelOf(dataset.over ? camper.crown : camper.feet);
    const within = (value: number, room: number) => Math.max(EDGE_PIXELS, Math.min(value, room - EDGE_PIXELS));
    const left = within(x - width / 2, framing.width - width);
    const top = within(dataset.over ? y - height : y + RING_DEPTH * framing.scale, framing.height - height);
    return { element, left, top, width, height, shown: covers(framing.view, camper.head) };
  }

  // Everything is measured before anything is moved, so that the page is laid out once.
  const pins = [...layer.querySelectorAll<HTMLElement>(":scope > *")].map(pinOf);
  spread(
    pins.filter(({ element, shown }) => shown && element.dataset.over),
    pins.filter(({ element, shown }) => shown && element.dataset.scene),
  );
  for (const { element, shown, faint = false, left, top } of pins) {
    element.style.visibility = shown ? "visible" : "hidden";
    element.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
    element.toggleAttribute("data-faint", faint);
  }
}
