import { type Direction, isBare } from "../../../stage/observer/direction.ts";
import type { WorldProps } from "../world.tsx";
import { CampScene, type Pointing } from "./camp-scene.ts";
import { Framing, READABLE_SCALE } from "./framing.ts";
import { handleCamp } from "./handling.ts";
import { placeCaptions } from "./pins.ts";
import { ACROSS, areaOf, DEEP } from "./projection.ts";
import { Surface } from "./surface.ts";

/** A little under a thirtieth of a second, so that every second frame of a 60 Hz screen is drawn. */
const FRAME_MS = 30;
/** A slow machine gets fewer frames, so that drawing takes at most this share of its time. */
const BUSIEST = 0.45;
const COST_SMOOTHING = 0.1;
const SLOWEST_FRAME_MS = 125;
/** After the last change, faces and the camera ease for this long. Then nothing is drawn. */
const LINGER_MS = 1200;
/** On a stage narrower than this the whole camp is too small to read, so the view follows someone. */
const PHONE_PIXELS = 600;
/** Room for the tallest buildings of the back row. */
const HEADROOM = 22;

export type Stagehand = {
  canvas: HTMLElement;
  pins: HTMLElement;
  latest(): WorldProps & { direction: Direction | undefined };
  onHover(who: string | undefined): void;
};

export type Lens = { zoom(factor: number): void; fit(): void };

/** Keeps the camp drawn in an element until the signal aborts. This module brings Phaser with it. */
export async function showCamp(
  { canvas, pins, latest, onHover }: Stagehand,
  signal: AbortSignal,
): Promise<Lens | undefined> {
  const surface = await Surface.open(canvas);
  // Phaser is still in its first step, in which it can be neither drawn nor closed.
  await new Promise(requestAnimationFrame);
  if (signal.aborted) return void surface.close();

  const { backdrop } = latest();
  const [width, depth] = [backdrop.size[0] * ACROSS, backdrop.size[1] * DEEP];
  const framing = new Framing({ left: -width / 2, top: -depth / 2 - HEADROOM, width, height: depth + HEADROOM });
  const scene = new CampScene(surface, backdrop, framing);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const isPhone = () => framing.width < PHONE_PIXELS;
  let pointing: Pointing = {};
  let following = true;
  /** A view that the viewer has `taken` stays where the observer left it. */
  let hands: "observer" | "taken" | "viewer" = "viewer";
  function take() {
    const { direction } = latest();
    if (hands === "observer" && !isBare(direction)) hands = "taken";
    direction?.giveWay();
  }

  const measure = () => canvas.clientWidth > 0 && framing.resize(canvas.clientWidth, canvas.clientHeight);
  const resizes = new ResizeObserver(measure);
  resizes.observe(canvas);
  measure();
  if (isPhone()) framing.zoomTo(READABLE_SCALE);

  handleCamp(
    canvas,
    framing,
    backdrop.places,
    {
      whoIsAt: (spot) => scene.whoIsAt(spot),
      mayCarry: () => latest().act !== undefined,
      point(target) {
        pointing = target;
        canvas.dataset.pointing = target.carried ? "carrying" : (target.who ?? target.place) ? "target" : "";
        onHover(target.who);
      },
      tap: ({ who, place }) => (place ? latest().onPlace(place.id) : latest().onSelect(who ?? null)),
      drop: (who, place) => latest().onDrop(who, place),
      panned() {
        following = false;
        take();
      },
      zoomed: take,
    },
    signal,
  );

  let seen: unknown[] = [];
  let [drawnAt, changedAt, costMs, seconds, lastTick] = [0, 0, 0, 0, Number.NaN];
  let lastSelected = latest().selected;

  function frame(time: number) {
    request = requestAnimationFrame(frame);
    const interval = Math.min(SLOWEST_FRAME_MS, Math.max(FRAME_MS, costMs / BUSIEST));
    if (time - drawnAt < interval || canvas.clientWidth === 0) return;
    const { view, now, selected, direction } = latest();
    const [tick, elapsed] = [now(), Math.min(time - drawnAt, SLOWEST_FRAME_MS * 2) / 1000];
    // Bodies move at their own pace whatever the game's speed, and stop when it does.
    if (tick !== lastTick) seconds += elapsed;
    [drawnAt, lastTick] = [time, tick];

    if (selected !== lastSelected && selected !== null) {
      following = true;
      take();
      if (isPhone()) framing.zoomTo(Math.max(framing.scale, READABLE_SCALE));
    }
    lastSelected = selected;
    const followed = scene.camper(selected ?? (isPhone() ? view.seat : null));
    if (followed && following && !pointing.carried)
      framing.follow(followed.feet, calm.matches ? Number.POSITIVE_INFINITY : elapsed);

    const { shot, heat } = direction?.frame() ?? {};
    if (!shot && hands === "observer") framing.zoomTo(0);
    hands = shot ? (hands === "taken" ? hands : "observer") : "viewer";
    if (shot && hands === "observer") framing.show(areaOf(shot));

    const state = [tick, view.entities, selected, pointing, heat, devicePixelRatio, ...Object.values(framing.view)];
    if (state.some((part, index) => part !== seen[index])) [seen, changedAt] = [state, time];
    if (time - changedAt > LINGER_MS) return;
    const started = performance.now();
    scene.draw({ view, tick, selected, pointing, seconds, elapsed, calm: calm.matches, heat });
    // The browser fills the canvas's pixels after this callback, and before the next task.
    setTimeout(() => {
      costMs += (performance.now() - started - costMs) * COST_SMOOTHING;
    });
    placeCaptions(pins, framing, backdrop.places, scene.campers);
  }

  // A hidden page gets no animation frames, and so draws nothing.
  let request = requestAnimationFrame(frame);
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(request);
    resizes.disconnect();
    surface.close();
  });
  function zoomTo(scale: number) {
    take();
    framing.zoomTo(scale);
  }
  return { zoom: (factor) => zoomTo(framing.scale * factor), fit: () => zoomTo(0) };
}
