import type { Seen } from "../../entity.ts";
import { allOf } from "../../observer/reading.ts";
import type { ArenaEntity, MatchEntity, SideEntity, Trail } from "./entities.ts";
import { otherSide, SIDES, type Side } from "./ruleset.ts";
import type { Figure, Sighting } from "./view.ts";

/** A child of either side. `key` tells it from all others in one picture, and `trail` is its last walk. */
export type Piece = Figure & { key: string; side: Side; trail: Trail | undefined };

/** What one viewer has of a match: one side's part for a player, both for an instructor, and none for a spectator. */
export type Picture = {
  match: MatchEntity["data"];
  sides: SideEntity["data"][];
  pieces: Piece[];
  /** Rivals who were seen to walk into the fog, or who stood where it has closed since. */
  remembered: (Piece & Sighting)[];
};

export const keyOf = (side: Side, id: number) => `${side}:${id}`;

export function pictureOf(moment: { entities: readonly Seen<ArenaEntity>[] }): Picture | undefined {
  const match = allOf(moment, "match")[0]?.data;
  if (!match) return undefined;
  const given = allOf(moment, "side").map(({ data }) => data);
  const sides = SIDES.flatMap((side) => given.filter((each) => each.side === side));
  const placed = <Child extends Figure>({ side: viewer, trails }: SideEntity["data"], own: boolean, child: Child) => {
    const side = own ? viewer : otherSide(viewer);
    const trail = trails.findLast((each) => each.own === own && each.id === child.id);
    return { ...child, key: keyOf(side, child.id), side, trail };
  };
  const fogged = sides.length === 1 ? sides : [];
  return {
    match,
    sides,
    pieces: [
      ...sides.flatMap((part) => part.children.map((child) => placed(part, true, child))),
      ...fogged.flatMap((part) => part.rivals.map((rival) => placed(part, false, rival))),
    ],
    remembered: fogged.flatMap((part) => part.lastSeen.map((rival) => placed(part, false, rival))),
  };
}
