import type { SeatId } from "../../../shared/audience.ts";
import type { Point } from "../../../shared/entity.ts";
import type { Placement } from "../../../shared/games/operating-room/backdrop.ts";
import { EQUIPMENT } from "../../../shared/games/operating-room/equipment.ts";
import { Floor, type Outline, toCentimetres } from "../../ai/navigation/floor.ts";
import { Recent } from "../../ai/recent.ts";
import type { Act } from "./protocol/protocol.ts";
import type { Script } from "./scenario/script.ts";

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Many cases are set in the same room. */
const floors = new Recent<Floor>(8);

/** The room's geometry: where things are, where people stand to use them, and how to walk there. */
export class Theatre {
  #floor?: Floor;

  constructor(private readonly script: Script) {}

  /** Laid when an NPC first thinks, or else when someone first walks. */
  get floor(): Floor {
    if (this.#floor) return this.#floor;
    const { room, objects } = this.script;
    const solids = Object.values(objects).filter(({ model }) => EQUIPMENT[model].solid);
    const plan = [room.width, room.depth, solids.map(outlineOf)] as const;
    this.#floor = floors.get(JSON.stringify(plan), () => new Floor(...plan));
    return this.#floor;
  }

  home(seat: SeatId): Point {
    return toCentimetres(this.script.seats[seat]?.at ?? [0, 0]);
  }

  insideTheWalls([x, z]: Point): Point {
    const within = (value: number, size: number) => Math.max(-size / 2, Math.min(size / 2, value));
    return [within(x, this.script.room.width), within(z, this.script.room.depth)];
  }

  /** Where to stand for an act, the script's choice first. None for an act done on the spot. */
  spotsFor({ where, spot }: Act): Point[] {
    const object = this.script.objects[where ?? ""];
    if (!object) return [];
    return Object.entries<Point>(EQUIPMENT[object.model].spots)
      .sort(([a], [b]) => Number(b === spot) - Number(a === spot))
      .map(([, point]) => inRoom(object, point));
  }

  /** The point of an act's object that a worker faces: the nearest one along its length. */
  focusOf({ where }: Act, worker: Point): Point | undefined {
    const object = this.script.objects[where ?? ""];
    if (!object) return undefined;
    const angle = object.turn * RADIANS_PER_DEGREE;
    const along = (worker[0] - object.at[0]) * Math.cos(angle) - (worker[1] - object.at[1]) * Math.sin(angle);
    const reach = EQUIPMENT[object.model].size[0] * 0.4;
    return inRoom(object, [Math.max(-reach, Math.min(reach, along)), 0]);
  }
}

/** In whole degrees: 0 is +z and 90 is +x. */
export function bearing(from: Point, to: Point): number {
  return Math.round(Math.atan2(to[0] - from[0], to[1] - from[1]) / RADIANS_PER_DEGREE) + 0;
}

export function outlineOf(object: Placement): Outline {
  const [width, depth] = EQUIPMENT[object.model].size;
  const corner = (x: number, z: number) => inRoom(object, [(x * width) / 2, (z * depth) / 2]);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

function inRoom({ at, turn }: Placement, [x, z]: Point): Point {
  const [cos, sin] = [Math.cos(turn * RADIANS_PER_DEGREE), Math.sin(turn * RADIANS_PER_DEGREE)];
  return toCentimetres([at[0] + x * cos + z * sin, at[1] - x * sin + z * cos]);
}
