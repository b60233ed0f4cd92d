import { z } from "zod";
import type { Entity, Point, Seen } from "../../entity.ts";
import type { GameEvent } from "../../event.ts";
import type { Localised } from "../../text.ts";
import type { Happening } from "./entities.ts";

export const OUTING = "outing";

/** The walk goes up a pedestrian way along x = 0, towards falling z. Streets cut across it, so left is falling x. */
export const WAY_HALF_WIDTH_M = 5.5;
export const PAVEMENT_M = 3.4;
const HOUSE_WIDTH_M = 6;

export type VehicleKind = "car" | "bicycle";
export const LANE_WIDTH_M: Record<VehicleKind, number> = { car: 3.2, bicycle: 1.5 };
/** How far off a vehicle comes into view. */
export const SEEN_FROM_M: Record<VehicleKind, number> = { car: 160, bicycle: 90 };

/** A margin under the first is a close call, and one from the second is safe. */
export const CLOSE_S = 1;
export const SAFE_S = 2;

/** What stands by the way, for children to be drawn to or afraid of. */
export const SIGHTS = ["ices", "dog", "busker", "fountain"] as const;
export type SightKind = (typeof SIGHTS)[number];

export type TownLane = { kind: VehicleKind; from: "left" | "right"; kmh: number; z: number };

/** Houses line the way between two values of z. */
export type Block = { from: number; to: number };

export type TownStreet = {
  name: Localised;
  practice: boolean;
  /** The z of each kerb. */
  near: number;
  far: number;
  lanes: TownLane[];
  /** What the whole group takes to get across. */
  needs_s: number;
  sight: { kind: SightKind; at: Point } | null;
};

/** There is a block before each street, and one after the last. */
export type Town = { destination: Localised; streets: TownStreet[]; blocks: Block[] };

/** The z of each house's middle, where its door is. */
export function housesOf({ from, to }: Block): { z: number; width_m: number }[] {
  const count = Math.max(1, Math.round((from - to) / HOUSE_WIDTH_M));
  const width_m = (from - to) / count;
  return Array.from({ length: count }, (_, index) => ({ z: from - (index + 0.5) * width_m, width_m }));
}

export const LOOKS = ["left", "ahead", "right", "behind"] as const;
export type Look = (typeof LOOKS)[number];

/** Why a child has dropped out of line, and what brings them back. */
export const REMEDIES = { drawn: "call", restless: "call", afraid: "reassure", sulking: "reassure" } as const;
export type Lapse = keyof typeof REMEDIES;
export const HANDS = 2;

const child = z.string().max(200);
export const outingMoves = z.discriminatedUnion("type", [
  // The leader's.
  z.strictObject({ type: z.enum(["walk", "halt", "cross"]) }),
  z.strictObject({ type: z.literal("look"), way: z.enum(LOOKS) }),
  z.strictObject({ type: z.enum(["hold", "let-go"]), child }),
  // Any adult's.
  z.strictObject({ type: z.enum(["call", "reassure"]), child }),
]);
export type OutingMove = z.infer<typeof outingMoves>;

export type Phase = "ready" | "walking" | "halted" | "kerb" | "crossing" | "arrived";

export type Progress = Entity<
  "outing",
  {
    phase: Phase;
    /** The street ahead or under foot. After the last, it is their count. */
    street: number;
    look: Look;
    /** Whether the leader has looked each way just now. */
    looked: { left: boolean; right: boolean };
    crossings: Pick<Crossing, "grade" | "margin_s" | "gap_s" | "helped">[];
  }
>;

/** For the leader alone, and only at a practice street: whether the group would get across safely. */
export type Advice = Entity<"advice", "wait" | "go" | null>;

export type Leader = Entity<"leader", null>;

/** `heed` is how well they follow, from 0 to 4. One who is `behind` is far from the leader, or not in line at a kerb. */
export type Pupil = Entity<
  "pupil",
  { who: string; heed: number; lapse: Lapse | null; why: Happening | null; held: boolean; behind: boolean }
>;

export type PasserBy = Entity<"passer-by", { look: number }>;

/** Its place is that of its front. */
export type RoadUser = Entity<"vehicle", { street: number; lane: number; braking: boolean }>;

export type OutingEntity = Progress | Advice | Leader | Pupil | PasserBy | RoadUser;

export type OutingEvent =
  | GameEvent<"close-call", { street: number }>
  | GameEvent<"crossed", { street: number }>
  | GameEvent<"lapse", { child: string; lapse: Lapse }>
  | GameEvent<"tended", { child: string; helped: boolean }>;

export type Grade = "safe" | "tight" | "close";

export type Crossing = {
  street: number;
  /** When they stepped off. */
  tick: number;
  waited_s: number;
  /** The gaps that went by, in order. One was `missed` if it was ample, and the group stood ready. */
  refused: { gap_s: number; missed: boolean }[];
  /** The gap that was taken, and how much of it had gone by. */
  gap_s: number;
  late_s: number;
  /** The least time between anyone's leaving a lane and its next vehicle, had no driver braked. */
  margin_s: number;
  /** Whose margin that was, and the lane of the vehicle. */
  closest: { who: string; lane: number } | null;
  grade: Grade;
  looked: boolean;
  leftBehind: string[];
  /** The leader never decided, and a passer-by saw the group across. */
  helped: boolean;
};

/** `together` is the percentage of the walk in which nobody was behind. */
export type OutingDetails = { score: number; together: number; crossings: (Crossing & { points: number })[] };

/** The outing as anyone sees it. */
export function outingIn(entities: readonly Seen[]) {
  const all = <E extends OutingEntity>(kind: E["kind"]) => entities.filter((each) => each.kind === kind) as Seen<E>[];
  const progress = all<Progress>("outing")[0]?.data;
  if (!progress) return undefined;
  return {
    ...progress,
    advice: all<Advice>("advice")[0]?.data,
    leader: all<Leader>("leader")[0],
    pupils: all<Pupil>("pupil"),
    passersBy: all<PasserBy>("passer-by"),
    vehicles: all<RoadUser>("vehicle"),
  };
}

export type OutingPicture = NonNullable<ReturnType<typeof outingIn>>;
