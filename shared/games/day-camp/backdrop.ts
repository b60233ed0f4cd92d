import type { Personality } from "../../affect.ts";
import type { Point } from "../../entity.ts";
import type { Json } from "../../json.ts";
import type { Localised } from "../../text.ts";

export const DIRECTOR = "director";

/** The places that every camp has. Any other place holds the activity of the same id. */
export const COMMONS = ["gate", "green", "canteen", "hammocks"] as const;

/** How a place is drawn, and what people are seen to do there. */
export const SCENERIES = [
  ...COMMONS,
  "lake",
  "targets",
  "cliff",
  "paddock",
  "track",
  "easels",
  "bandstand",
  "garden",
  "kiln",
  "theatre",
  "cave",
] as const;
export type Scenery = (typeof SCENERIES)[number];

export const HAIRSTYLES = ["short", "curly", "long", "bun", "spiky", "braids", "ponytail", "none"] as const;

/** The one thing that a character is known by from across the camp. */
export const MARKS = [
  "lightning",
  "snakes",
  "trident",
  "lion-hood",
  "flowers",
  "blue-flame",
  "crescent",
  "crown",
  "box",
  "wings",
  "horns",
  "shell",
  "jackal-ears",
  "centaur",
  "veil",
  "winged-cap",
  "headband",
  "laurel",
  "sun-hat",
] as const;

/** Colours are `#rrggbb`. */
export type Look = {
  skin: string;
  hair: string;
  clothes: string;
  hairstyle: (typeof HAIRSTYLES)[number];
  mark: (typeof MARKS)[number];
};

/** How a power looks when it breaks out. */
export const SPECTACLES = [
  "lightning",
  "stone",
  "wave",
  "quake",
  "frost",
  "darkness",
  "beasts",
  "gold",
  "swarm",
  "whirlwind",
  "shout",
  "sand",
] as const;
export type Spectacle = (typeof SPECTACLES)[number];

export const TOYS = ["ball", "hoop", "kite", "top"] as const;
export type Toy = (typeof TOYS)[number];

export type Character = {
  id: string;
  role: "child" | "counsellor" | "director";
  name: Localised;
  blurb: Localised;
  look: Look;
  personality: Personality;
  /** Children have these. */
  power?: { name: Localised; text: Localised; spectacle: Spectacle };
  parent?: Localised;
  story?: Localised;
};

/** People stand within `radius` of `at`. Paths reach the place at `door`. */
export type Place = {
  id: string;
  name: Localised;
  scenery: Scenery;
  at: Point;
  radius: number;
  door: Point;
  roofed: boolean;
};

export type Activity = {
  id: string;
  name: Localised;
  /** From 0, restful, to 3, exhausting. */
  effort: number;
  /** More children than this have to wait their turn. */
  capacity: number;
  /** Whether someone wins and the others lose. */
  contest: boolean;
  /** Whether it stays pleasant in a heat wave, even without a roof. */
  cooling: boolean;
  /** What a child may be afraid of here: keys of `Backdrop.fears`. */
  hazards: string[];
};

export type Backdrop = {
  /** Width and depth in metres, centred on the origin. */
  size: Point;
  places: Place[];
  /** Each is a line of corners. */
  paths: Point[][];
  /** Bushes where a child may hide. */
  hideouts: Point[];
  activities: Activity[];
  characters: Character[];
  fears: Record<string, Localised>;
  days: number;
  /** The scenes of life that players are told of. Recordings of the first rules have none. */
  zones?: { id: string; name: Localised; hint: Localised }[];
  /** By id, what each interlude needs. Early recordings have none. */
  interludes?: Record<string, Json>;
  /** The interlude that is all there is to play, if one is. */
  alone?: string | null;
};
