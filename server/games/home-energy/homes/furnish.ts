import type { Kind, Room } from "../../../../shared/games/home-energy/plan.ts";
import { moved } from "../../../ai/plane.ts";
import { type DraftRoom, isInWall, type Piece, type Placed } from "./draft.ts";
import { areaOf, centreOf, collide, frontOf, gapToOutline, least } from "./geometry.ts";
import { labelOf, type Notes } from "./notes.ts";
import { RAISED_M, SINGLE_BED_M, SIZES_M } from "./sizes.ts";
import { type Form, spotsFor } from "./spots.ts";
import { isFixture, type Storey } from "./storey.ts";

const [KITCHEN, LAUNDRY]: [Room["use"][], Room["use"][]] = [
  ["kitchen", "living"],
  ["utility", "bathroom", "kitchen"],
];

/** What every home needs, the bulkiest first, and the rooms where each belongs. */
const BELONGS: [Kind, Room["use"][]][] = [
  ["bed", ["bedroom", "other", "living"]],
  ["shower", ["bathroom", "utility"]],
  ["sofa", ["living", "other", "bedroom"]],
  ["table", ["kitchen", "living"]],
  ["sink", KITCHEN],
  ["hob", KITCHEN],
  ["oven", KITCHEN],
  ["fridge", KITCHEN],
  ["dishwasher", KITCHEN],
  ["washer", LAUNDRY],
  ["wardrobe", ["bedroom", "hall"]],
  ["television", ["living", "bedroom"]],
  ["dryer", LAUNDRY],
  ["water-heater", LAUNDRY],
  ["line", ["utility", "bathroom", "living"]],
  ["basket", ["bathroom", "utility", "bedroom"]],
  ["kettle", KITCHEN],
];

/** For a cramped home: something smaller, or hung on the wall. */
const COMPACT: Partial<Record<Kind, Form[]>> = {
  bed: [
    { size_m: SINGLE_BED_M, raised_m: 0 },
    { size_m: [1.9, 0.55, 0.8], raised_m: 0 },
  ],
  shower: [{ size_m: [0.7, 2, 0.7], raised_m: 0 }],
  sofa: [{ size_m: [1.2, 0.85, 0.7], raised_m: 0 }],
  table: [{ size_m: [0.7, 0.75, 0.5], raised_m: 0 }],
  wardrobe: [{ size_m: [0.6, 2, 0.45], raised_m: 0 }],
  dishwasher: [{ size_m: [0.45, 0.9, 0.55], raised_m: 0 }],
  oven: [{ size_m: [0.5, 0.4, 0.4], raised_m: 1.4 }],
  television: [{ size_m: [0.8, 0.6, 0.12], raised_m: 1.3 }],
  dryer: [{ size_m: [0.5, 0.65, 0.45], raised_m: 1.4 }],
  "water-heater": [{ size_m: [0.45, 0.9, 0.45], raised_m: 1.4 }],
  line: [{ size_m: [0.7, 0.6, 0.35], raised_m: 1.4 }],
  basket: [{ size_m: [0.3, 0.5, 0.25], raised_m: 0 }],
  heater: [
    { size_m: [0.4, 0.45, 0.1], raised_m: 0.12 },
    { size_m: [0.4, 0.45, 0.1], raised_m: 1.5 },
  ],
  light: [{ size_m: SIZES_M.light, raised_m: 2.1 }],
  stairs: [{ size_m: [0.8, 2.7, 1.4], raised_m: 0 }],
};

/** Each try floods the whole level, so only so many places in a room are tried. */
const MOST_TRIES = 16;
/** A piece may stand this far outside its room, as a radiator does in a recess. */
const RECESS_M = 0.2;

/** The drawn pieces of one level: fixtures before mere furniture, which gives way to them. */
export function furnish(storey: Storey, pieces: readonly Piece[], notes: Notes): void {
  const urgency = (piece: Piece) => (piece.kind === "stairs" ? 0 : isFixture(piece) ? 1 : 2);
  for (const piece of pieces.filter((each) => !isInWall(each)).sort((a, b) => urgency(a) - urgency(b))) {
    const room = least(storey.rooms, ({ outline }) => gapToOutline(outline, piece.at));
    const twin = storey.pieces.some(
      (other) =>
        other.kind === piece.kind &&
        (piece.kind === "heater" ? other.room === room?.id : isFixture(piece) && collide(other, piece)),
    );
    if (!room || gapToOutline(room.outline, piece.at) > RECESS_M)
      notes.add("These stand outside the rooms, and are left out", labelOf(piece));
    else if (twin) notes.add("These count as one with another in the same room", labelOf(piece));
    else if (!shapesOf(piece).some((shape) => storey.put({ ...shape, room: room.id })))
      notes.add("These are out of reach or in the way, and are left out", labelOf(piece));
  }
}

/** People pass under the upper part of a flight, so where the whole is in the way only its foot is kept. */
function shapesOf(piece: Piece): Piece[] {
  if (piece.kind !== "stairs") return [piece];
  const [width, height, depth] = piece.size_m;
  return [1, 0.7, 0.45].map((share) => ({
    ...piece,
    at: moved(piece.at, frontOf(piece.facing), (depth * (1 - share)) / 2),
    size_m: [width, height * share, depth * share],
  }));
}

const formsOf = (kind: Kind): Form[] => [
  { size_m: SIZES_M[kind], raised_m: RAISED_M[kind] ?? 0 },
  ...(COMPACT[kind] ?? []),
];

export function addTo(storey: Storey, room: DraftRoom, kind: Kind): Placed | undefined {
  for (const form of formsOf(kind)) {
    const spots = spotsFor(kind, form, room, storey);
    const stride = Math.ceil(spots.length / MOST_TRIES);
    const put = spots.find((spot, index) => index % stride === 0 && storey.put(spot));
    if (put) return put;
  }
  return undefined;
}

/** A light for each room, and a heater for each that is heated and has space for one. */
export function wire(storey: Storey, notes: Notes): void {
  for (const room of storey.rooms) {
    const { id, level, outline, heated, name } = room;
    if (!addTo(storey, room, "light")) {
      const at = storey.spotNear(centreOf(outline), id);
      storey.put({ kind: "light", level, room: id, at, facing: 0, size_m: SIZES_M.light, raised_m: 2.1 });
    }
    if (!heated || storey.pieces.some((piece) => piece.kind === "heater" && piece.room === id)) continue;
    notes.add(
      addTo(storey, room, "heater") ? "A heater was added to" : "These rooms have no space for a heater",
      name.en,
    );
  }
}

/** Adds whatever the game needs and the home lacks. Returns the first thing for which there is no space at all. */
export function equip(storeys: readonly Storey[], notes: Notes): Kind | undefined {
  const places = storeys
    .flatMap((storey) => storey.rooms.map((room) => ({ storey, room })))
    .sort((a, b) => areaOf(b.room.outline) - areaOf(a.room.outline));
  const add = (kind: Kind, { storey, room }: (typeof places)[number]) => {
    const added = addTo(storey, room, kind);
    if (added) notes.add("The game needs these, which were added", `${labelOf(added)} in ${room.name.en}`);
    return added !== undefined;
  };
  const addInstead = (kind: Kind, place: (typeof places)[number]) => {
    const { storey, room } = place;
    const furniture = storey.pieces.filter(
      (piece) => piece.room === room.id && !isFixture(piece) && !isInWall(piece) && piece.kind !== "stairs",
    );
    for (const piece of furniture) storey.takeOut(piece);
    const added = furniture.length > 0 && add(kind, place);
    const newcomer = added ? storey.pieces.at(-1) : undefined;
    for (const piece of furniture) {
      if ((newcomer && collide(piece, newcomer)) || !storey.put(piece))
        notes.add("These gave way to something that the game needs", labelOf(piece));
    }
    return added;
  };

  for (const place of places.filter(({ room }) => room.use === "bedroom")) {
    if (!place.storey.pieces.some(({ kind, room }) => kind === "bed" && room === place.room.id)) add("bed", place);
  }
  for (const [kind, uses] of BELONGS) {
    if (storeys.some(({ pieces }) => pieces.some((piece) => piece.kind === kind))) continue;
    const fitting = uses.flatMap((use) =>
      places.filter(({ room }) => room.use === use && (room.heated || use === "utility")),
    );
    const others = places.filter((place) => !fitting.includes(place));
    const done = [fitting, others].some(
      (some) => some.some((place) => add(kind, place)) || some.some((place) => addInstead(kind, place)),
    );
    if (!done) return kind;
  }
  return undefined;
}
