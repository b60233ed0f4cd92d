import { direction, moved } from "../../../ai/plane.ts";
import { type Border, bordersOf, lengthOf } from "./borders.ts";
import type { Draft, Piece, Placed } from "./draft.ts";
import { least } from "./geometry.ts";
import { labelOf, Notes } from "./notes.ts";
import { hangAll, privacyOf } from "./openings.ts";
import { doorIn, type Shell } from "./shell.ts";
import { SIZES_M } from "./sizes.ts";

/** In steps of privacy. */
const [NOT_A_FRONT_DOOR, PER_METRE_UP] = [10, 5];

/** The shells with one way out between them. Undefined when no wall has room for it. */
export function withEntrance(shells: Shell[], { levels, pieces }: Draft, notes: Notes): Shell[] | undefined {
  const rooms = shells.flatMap((shell) => shell.rooms);
  const outer = shells.flatMap(({ openings }) => openings).filter(({ kind, beyond }) => kind !== "window" && !beyond);
  const cost = (door: Placed) =>
    Math.min(...rooms.filter(({ id }) => id === door.room).map(privacyOf)) +
    (door.kind === "entrance" ? 0 : NOT_A_FRONT_DOOR) +
    PER_METRE_UP * Math.abs(levels[door.level]?.elevation_m ?? 0);
  const drawn = least(
    outer.filter(({ kind }) => kind !== "archway"),
    cost,
  );
  const entrance =
    drawn ??
    least(
      shells.flatMap((shell) => possibleDoors(shell, pieces)),
      cost,
    );
  if (!entrance) return undefined;
  if (!drawn)
    notes.add(
      "The plan has no front door, so one was added to",
      rooms.find(({ id }) => id === entrance.room)?.name.en ?? "",
    );
  for (const door of outer)
    if (door !== drawn) notes.add("The game uses one way out, so these count as wall", labelOf(door));
  return shells.map((shell, level) => ({
    ...shell,
    openings: [
      ...shell.openings.flatMap((opening): Placed[] =>
        opening === drawn ? [{ ...opening, kind: "entrance" }] : outer.includes(opening) ? [] : [opening],
      ),
      ...(!drawn && entrance.level === level ? [{ ...entrance, kind: "entrance" as const }] : []),
    ],
  }));
}

function possibleDoors({ rooms, walls, openings }: Shell, pieces: Piece[]): Placed[] {
  const outer = bordersOf(rooms)
    .filter(({ beyond }) => !beyond)
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  const isRound = outer.every((border) => lengthOf(border) < SIZES_M.door[0]);
  return outer
    .flatMap((border) => {
      const door = doorIn(isRound ? widened(border) : border, walls, [...openings, ...pieces]);
      return door
        ? hangAll(
            [{ ...door, at: moved(door.at, border.outward, 0.1), size_m: SIZES_M.entrance }],
            rooms,
            walls,
            new Notes(),
          )
        : [];
    })
    .filter(({ beyond }) => !beyond);
}

/** A door in a round wall spans several of its facets. */
function widened(border: Border): Border {
  const [way, half_m] = [direction(border.from, border.to), SIZES_M.door[0] / 2];
  return { ...border, from: moved(border.from, way, -half_m), to: moved(border.to, way, half_m) };
}
