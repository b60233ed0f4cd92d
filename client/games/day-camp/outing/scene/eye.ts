import { type Point, positionAt } from "../../../../../shared/entity.ts";
import type { Look, OutingPicture, Town } from "../../../../../shared/games/day-camp/outing.ts";
import { ease, radians } from "../../../../stage/space.ts";
import type { Viewport } from "../../../../stage/viewport.ts";
import { yawAlong } from "./bearing.ts";

/** `back` is from the leader, and `across` is the angle of view from side to side. Angles are in degrees, left and up. */
type Stance = { height: number; back: number; yaw: number; pitch: number; across: number };

const EYES = { height: 1.62, back: -0.4, pitch: -3 };
const STANCES: Record<Look | "following", Stance> = {
  following: { height: 5.3, back: 11, yaw: 0, pitch: -20, across: 64 },
  ahead: { ...EYES, yaw: 0, across: 90 },
  left: { ...EYES, yaw: 76, across: 56 },
  right: { ...EYES, yaw: -76, across: 56 },
  behind: { height: 2.1, back: -1.6, yaw: 180, pitch: -17, across: 84 },
};
const WIDEST_UPRIGHT = 80;
/** How fast the head turns, and the camera moves in or out. */
const RATES = { turn: 9, travel: 3.5 };
/** Further than this in one frame is a seek, not a step. */
const JUMP_M = 4;
const STARTLING_M = 25;

/** Follows the group from behind, and at a kerb comes down into the leader's eyes. */
export class Eye {
  #stance: Stance | undefined;
  #z = 0;
  #placed = "";
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(
    private readonly viewport: Viewport,
    private readonly town: Town,
  ) {}

  get yaw(): number {
    return radians(this.#stance?.yaw ?? 0);
  }

  /** From the camera to a point of the ground, as the crow flies. */
  distanceTo([x, z]: Point): number {
    return Math.hypot(x, z - this.#z - (this.#stance?.back ?? 0));
  }

  /** The leader's own figure would then be in the way. */
  get isInHead(): boolean {
    return (this.#stance?.back ?? 0) < 3;
  }

  /** Tells whether the camera has moved. */
  update(picture: OutingPicture, tick: number, seconds: number): boolean {
    const { phase, leader, street } = picture;
    const way = phase === "kerb" || phase === "crossing" ? (startledBy(picture, tick) ?? picture.look) : "following";
    const kerb = phase === "kerb" ? this.town.streets[street]?.near : undefined;
    const walked = leader?.motion ? positionAt(leader.motion, tick)[1] : 0;
    const z = kerb === undefined ? walked : kerb - EYES.back;
    const lanes = this.town.streets[street]?.lanes;
    const isSideways = phase === "crossing" && lanes && (way === "left" || way === "right");
    const goal = isSideways ? { ...STANCES[way], yaw: yawAlong(way, lanes, z + EYES.back) } : STANCES[way];
    const before = Math.abs(z - this.#z) > JUMP_M || this.#calm.matches ? undefined : this.#stance;
    const eased = (part: keyof Stance, rate: number) =>
      before ? ease(before[part], goal[part], rate, seconds) : goal[part];
    const stance = {
      height: eased("height", RATES.travel * 0.7),
      back: eased("back", RATES.travel),
      yaw: eased("yaw", RATES.turn),
      pitch: eased("pitch", RATES.travel),
      across: eased("across", RATES.turn),
    };
    this.#stance = stance;
    this.#z = before ? ease(this.#z, z, RATES.travel, seconds) : z;

    const { width, height, world } = this.viewport;
    const placed = [this.#z, width, height, ...Object.values(stance)].join();
    if (placed === this.#placed) return false;
    this.#placed = placed;
    const upright = (2 * Math.atan((Math.tan(radians(stance.across / 2)) * height) / width) * 180) / Math.PI;
    const at = this.#z + stance.back;
    world.camera
      .setPerspective(Math.min(WIDEST_UPRIGHT, upright), 0.3, 500)
      .setPosition(0, stance.height, at)
      .lookAt(-Math.sin(this.yaw), stance.height + Math.tan(radians(stance.pitch)), at - Math.cos(this.yaw));
    return true;
  }
}

/** On the road, the head turns by itself towards a driver who brakes. */
function startledBy({ phase, street, vehicles }: OutingPicture, tick: number): Look | undefined {
  if (phase !== "crossing") return undefined;
  const [nearest] = vehicles
    .flatMap(({ data, motion }) =>
      data.street === street && data.braking && motion ? [positionAt(motion, tick)[0]] : [],
    )
    .filter((x) => Math.abs(x) < STARTLING_M)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  return nearest === undefined ? undefined : nearest < 0 ? "left" : "right";
}
