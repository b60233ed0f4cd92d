import type { Point } from "../../shared/entity.ts";
import type { Shot } from "../../shared/observer/grid.ts";
import { distanceToShow, FIGURE_HEIGHT, frame } from "./frame.ts";
import { clamp, ease, radians, type Vector } from "./space.ts";
import type { Viewport } from "./viewport.ts";

const OVERHEAD = { fov: 30, yaw: 0.16, pitch: 0.7, leastPitch: 0.15, mostPitch: 1.45, mostZoom: 3.5 };
const EYE_LEVEL = { fov: 68, pitch: 0.2, leastPitch: -0.7, mostPitch: 1.1, mostZoom: 2.5 };
const RADIANS_PER_PIXEL = 0.006;
const FOCUS_HEIGHT = FIGURE_HEIGHT / 2;
/** A screen shows less than eyes do. From a little further back, what is within reach fits in it. */
const EYE_SETBACK = 0.4;
const RATE = 12;
const FAR = 200;
/** At this zoom, the camera is centred on the viewer's figure. */
const CENTRED_ZOOM = 2.2;

/** The figure that the viewer is, if any. `facing` is in radians, from +z towards +x. */
export type Eyes = { at: Vector; facing: number };

type Aim = { yaw: number; pitch: number; zoom: number };

/** A room centred on the origin. */
type Room = { width: number; depth: number; height: number };

/** Any other scene: the points to keep in view from every side, and how to look at them. */
export type Framing = typeof OVERHEAD & { points: readonly Vector[] };

export type Extent = Room | Framing;

/** Orbits a room, closing in on the viewer's figure as it zooms, or looks out of that figure's eyes. */
export class Camera {
  #firstPerson = false;
  readonly #overhead: typeof OVERHEAD;
  #goal: Aim;
  #aim: Aim;
  #facing = 0;
  #placed = "";
  /** The observer's last shot. Someone who takes the camera starts from there, until they zoom out. */
  #held: { at: Point; zoom: number } | undefined;
  #hands: "observer" | "taken" | "viewer" = "viewer";

  constructor(
    private readonly viewport: Viewport,
    private readonly extent: Extent,
  ) {
    this.#overhead = "points" in extent ? extent : OVERHEAD;
    this.#goal = { yaw: this.#overhead.yaw, pitch: this.#overhead.pitch, zoom: 1 };
    this.#aim = { ...this.#goal };
  }

  drag(dx: number, dy: number): void {
    const { leastPitch, mostPitch } = this.#firstPerson ? EYE_LEVEL : this.#overhead;
    // Either way, the scene follows the finger.
    const step = this.#firstPerson ? -RADIANS_PER_PIXEL / 2 : RADIANS_PER_PIXEL;
    this.#goal.yaw -= dx * step;
    this.#goal.pitch = clamp(this.#goal.pitch + dy * step, leastPitch, mostPitch);
  }

  turn(angle: number): void {
    this.#goal.yaw += angle;
  }

  zoom(factor: number): void {
    this.#goal.zoom = clamp(this.#goal.zoom * factor, 0.85, (this.#firstPerson ? EYE_LEVEL : this.#overhead).mostZoom);
  }

  /** The viewer has reached for the camera, so it stays where the observer leaves it. */
  take(): void {
    if (this.#hands === "observer") this.#hands = "taken";
  }

  /** Call it before each `update`. When the shots stop, the camera goes back to the whole scene unless it was taken. */
  direct(shot: Shot | undefined): void {
    if (!shot) {
      if (this.#hands === "observer") this.#goal.zoom = 1;
      if (this.#aim.zoom <= 1) this.#held = undefined;
      this.#hands = "viewer";
      return;
    }
    if (this.#hands === "taken") return;
    const { yaw, pitch, fov } = this.#overhead;
    const aspect = this.viewport.width / this.viewport.height;
    const zoom = this.#whole({ yaw, pitch }).distance / distanceToShow(shot, { pitch, fov, aspect });
    this.#hands = "observer";
    this.#held = { at: shot.middle, zoom };
    this.#goal = { yaw, pitch, zoom };
    this.#aim = { ...this.#goal };
  }

  /** Tells whether the camera has moved. */
  update(seconds: number, eyes: Eyes | undefined, firstPerson: boolean): boolean {
    if (firstPerson !== this.#firstPerson) {
      this.#firstPerson = firstPerson;
      this.#goal = {
        yaw: firstPerson ? 0 : this.#overhead.yaw,
        pitch: (firstPerson ? EYE_LEVEL : this.#overhead).pitch,
        zoom: 1,
      };
      this.#aim = { ...this.#goal };
    }
    // Someone who turns looks ahead again.
    if (firstPerson && eyes && eyes.facing !== this.#facing) this.#goal.yaw = 0;
    this.#facing = eyes?.facing ?? 0;
    for (const key of ["yaw", "pitch", "zoom"] as const)
      this.#aim[key] = ease(this.#aim[key], this.#goal[key], RATE, seconds);

    const { fov, from, to, far } = firstPerson && eyes ? this.#lookingOut(eyes) : this.#orbiting(eyes);
    this.viewport.world.camera
      .setPerspective(fov, firstPerson ? 0.1 : far / FAR, far)
      .setPosition(...from)
      .lookAt(...to);
    const placed = [fov, from, to].join();
    const moved = placed !== this.#placed;
    this.#placed = placed;
    return moved;
  }

  #lookingOut({ at, facing }: Eyes) {
    const { yaw, pitch, zoom } = this.#aim;
    const from = along(at, facing, 0, -EYE_SETBACK);
    return { fov: EYE_LEVEL.fov / zoom, from, to: along(from, facing + yaw, -pitch, 1), far: FAR };
  }

  #orbiting(eyes: Eyes | undefined) {
    const { yaw, pitch, zoom } = this.#aim;
    const centredZoom = this.#held?.zoom ?? CENTRED_ZOOM;
    const pull = zoom >= centredZoom ? 1 : clamp((zoom - 1) / Math.abs(centredZoom - 1), 0, 1);
    const { fov } = this.#overhead;
    const { middle, distance } = this.#whole(this.#aim);
    const [x, z]: Point = this.#held?.at ?? (eyes ? [eyes.at[0], eyes.at[2]] : [0, 0]);
    const pulled = (from: number, to: number) => from + (to - from) * pull;
    const focus: Vector = [pulled(middle[0], x), pulled(middle[1], FOCUS_HEIGHT), pulled(middle[2], z)];
    return { fov, from: along(focus, yaw, pitch, distance / zoom), to: focus, far: Math.max(FAR, distance * 2) };
  }

  #whole({ yaw, pitch }: Omit<Aim, "zoom">) {
    const { extent, viewport } = this;
    return "points" in extent
      ? frame(extent.points, { yaw, pitch, fov: this.#overhead.fov, aspect: viewport.width / viewport.height })
      : { middle: [0, FOCUS_HEIGHT, 0.35] as const, distance: this.#distanceToFit(extent) };
  }

  /** From there, the room just fills the viewport at the first angle. Its near edge is the widest. */
  #distanceToFit({ width, depth, height }: Room): number {
    const slope = Math.tan(radians(OVERHEAD.fov / 2));
    const [sin, cos] = [Math.sin(OVERHEAD.pitch), Math.cos(OVERHEAD.pitch)];
    const across = width / 2 / (slope * (this.viewport.width / this.viewport.height)) + (depth / 2) * cos;
    return Math.max(across, (depth * sin + height * cos) / 2 / slope + depth * 0.2);
  }
}

function along([x, y, z]: Vector, yaw: number, pitch: number, distance: number): Vector {
  const flat = Math.cos(pitch) * distance;
  return [x + Math.sin(yaw) * flat, y + Math.sin(pitch) * distance, z + Math.cos(yaw) * flat];
}
