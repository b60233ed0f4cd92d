import type { Kind, Plan, Thing } from "../../../../shared/games/home-energy/plan.ts";
import { direction } from "../../../ai/plane.ts";
import { lookOut } from "./borders.ts";
import type { Draft, DraftRoom, DraftWall } from "./draft.ts";
import { withEntrance } from "./entrance.ts";
import { ensureStairs, flightsBetween } from "./flights.ts";
import { equip, furnish, wire } from "./furnish.ts";
import { across, areaOf, between, centreOf, minus, rounded, toMillimetres } from "./geometry.ts";
import { labelOf, type Notes } from "./notes.ts";
import { shellOf } from "./shell.ts";
import { sideBySide } from "./side-by-side.ts";
import { isFixture, Storey } from "./storey.ts";

const IN_MANY_ROOMS: readonly Kind[] = ["heater", "light", "bed", "wardrobe"];

/**
 * A playable home: closed, with every fixture, and with a way from the entrance to every room and everything used.
 * Otherwise, a sentence that says why there is none.
 */
export function complete(drawn: Draft, notes: Notes): Plan | string {
  const draft = sideBySide(drawn);
  const on = <Item extends { level: number }>(items: Item[], level: number) =>
    items.filter((item) => item.level === level);
  const open = draft.levels.map(({ height_m }, level) =>
    shellOf(on(draft.rooms, level), on(draft.walls, level), on(draft.pieces, level), height_m, notes),
  );
  const cramped = draft.levels.find((_, level) => open[level]?.rooms.length === 0);
  if (cramped) return `No room of "${cramped.name.en}" is wide enough to walk in.`;
  const shells = withEntrance(open, draft, notes);
  if (!shells) return "No outer wall has space for a front door.";

  const storeys = shells.map(({ rooms, walls, openings }, level) => {
    const storey = new Storey(rooms, walls, openings);
    const isTop = level === shells.length - 1;
    const pieces = on(draft.pieces, level);
    for (const piece of pieces)
      if (isTop && piece.kind === "stairs") notes.add("These stairs lead to no room, and are left out", labelOf(piece));
    furnish(
      storey,
      pieces.filter(({ kind }) => !isTop || kind !== "stairs"),
      notes,
    );
    if (!isTop) ensureStairs(storey, notes);
    return storey;
  });
  const lacking = equip(storeys, notes);
  if (lacking) return `The home is too small for the game: there is no space left for a ${labelOf({ kind: lacking })}.`;
  for (const storey of storeys) wire(storey, notes);

  const things = thingsIn(storeys);
  if (!things.some(({ kind }) => kind === "heater"))
    return "No room can be heated: the plan has only garages, lofts or cupboards.";
  const shiftOf = (level: number) => draft.levels[level]?.shift ?? [0, 0];
  return {
    bearing_deg: draft.bearing_deg,
    levels: draft.levels,
    rooms: storeys.flatMap((storey) =>
      storey.rooms.map((room) => ({
        ...room,
        heated: things.some((thing) => thing.kind === "heater" && thing.room === room.id),
        area_m2: rounded(areaOf(room.outline)),
        middle: storey.spotNear(centreOf(room.outline), room.id),
      })),
    ),
    walls: storeys.flatMap(({ walls, rooms }) =>
      walls.map((wall) => ({
        ...wall,
        from: toMillimetres(wall.from),
        to: toMillimetres(wall.to),
        outer: isOuter(wall, rooms),
      })),
    ),
    things,
    stairs: storeys
      .slice(1)
      .flatMap((above, level) =>
        flightsBetween(storeys[level] as Storey, above, minus(shiftOf(level + 1), shiftOf(level))),
      ),
  };
}

function thingsIn(storeys: Storey[]): Thing[] {
  const counts = new Map<string, number>();
  return storeys.flatMap((storey) =>
    storey.pieces.map((piece): Thing => {
      const { kind, room, beyond, size_m } = piece;
      const name = isFixture(piece) && !IN_MANY_ROOMS.includes(kind) ? kind : `${kind}:${room}`;
      const count = (counts.get(name) ?? 0) + 1;
      counts.set(name, count);
      return {
        id: count > 1 ? `${name}:${count}` : name,
        kind,
        room,
        ...(beyond && { beyond }),
        at: toMillimetres(piece.at),
        facing: rounded(piece.facing),
        size_m: [rounded(size_m[0]), rounded(size_m[1]), rounded(size_m[2])],
        raised_m: rounded(piece.raised_m),
        stand: storey.standOf(piece),
      };
    }),
  );
}

function isOuter({ from, to }: DraftWall, rooms: readonly DraftRoom[]): boolean {
  return [direction(from, to), direction(to, from)].some((way) =>
    [0.2, 0.45, 0.8].every((share) => !lookOut(between(from, to, share), across(way), rooms).beyond),
  );
}
