import type { Point } from "../../entity.ts";
import type { Localised } from "../../text.ts";

/** Every home has at least one of each of these. Every heated room has one heater, and every room one light. */
export const FIXTURES = [
  "entrance",
  "heater",
  "light",
  "shower",
  "water-heater",
  "hob",
  "oven",
  "kettle",
  "fridge",
  "sink",
  "dishwasher",
  "washer",
  "dryer",
  "line",
  "basket",
  "television",
  "sofa",
  "table",
  "wardrobe",
  "bed",
] as const;

/** A window has a shutter. A `door` joins two rooms, and an `archway` does so with nothing to shut. */
export const OPENINGS = ["window", "door", "archway"] as const;

/** These are only seen, and walked round. A `block` is furniture of no known kind. */
export const FURNITURE = [
  "counter",
  "cupboard",
  "shelf",
  "desk",
  "chair",
  "armchair",
  "toilet",
  "basin",
  "bath",
  "plant",
  "rug",
  "stairs",
  "block",
] as const;

export type Kind = (typeof FIXTURES)[number] | (typeof OPENINGS)[number] | (typeof FURNITURE)[number];

export const ROOM_USES = ["living", "kitchen", "bedroom", "bathroom", "hall", "utility", "other"] as const;

export type Room = {
  id: string;
  name: Localised;
  use: (typeof ROOM_USES)[number];
  level: number;
  /** Along the inner faces of its walls. */
  outline: Point[];
  area_m2: number;
  heated: boolean;
  /** A free spot near its middle. */
  middle: Point;
};

/** From the middle of one end to the middle of the other. An `outer` wall has no room on one side. */
export type Wall = { level: number; from: Point; to: Point; thickness_m: number; height_m: number; outer: boolean };

export type Thing = {
  id: string;
  kind: Kind;
  room: string;
  /** The room on a door's or an archway's other side. */
  beyond?: string;
  /** The middle of its footprint. An opening's, and the entrance's, lies on its wall's middle line. */
  at: Point;
  /** In radians: its front faces (sin, cos) in (x, z). An opening's front faces `room`. */
  facing: number;
  /** Width, height and depth. */
  size_m: [number, number, number];
  /** Of its underside, above its floor. */
  raised_m: number;
  /** The free spot in `room` from which it is used. */
  stand: Point;
};

/**
 * A furnished home. Its levels are laid out side by side, as in an architect's drawing, so that every room can be seen
 * at once and a point needs no level. Taking a level's `shift` off its points puts it back over the others.
 */
export type Plan = {
  /** The bearing of the plan's -z direction, clockwise from north. */
  bearing_deg: number;
  levels: { name: Localised; shift: Point; elevation_m: number; height_m: number }[];
  rooms: Room[];
  walls: Wall[];
  things: Thing[];
  /** Free spots at the two ends of each flight. */
  stairs: { foot: Point; head: Point }[];
};

/** What the studio tells its editor of the plan that a work is set in. */
export type PlanChoices = Record<"bedrooms" | "doors", { id: string; name: Localised }[]>;
