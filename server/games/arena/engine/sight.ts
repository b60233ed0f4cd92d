/** The fog. `viewOf` builds a side's view from what it may know, and never by taking secrets out of the truth. */

import { BASE_SIGHT, type Cell, distance, terrainAt } from "../../../../shared/games/arena/field.ts";
import { sightFrom } from "../../../../shared/games/arena/reach.ts";
import { bySide, otherSide, SIDES, type Side } from "../../../../shared/games/arena/ruleset.ts";
import type { Figure, Standing, View } from "../../../../shared/games/arena/view.ts";
import type { Piece, Position } from "./position.ts";

/** Whoever is in a wood can be seen only from beside it. */
export function seesCell(position: Position, side: Side, cell: Cell): boolean {
  const farthest = terrainAt(position.field, cell) === "wood" ? 1 : Infinity;
  const isWithin = (from: Cell, sight: number) => distance(from, cell) <= Math.min(sight, farthest);
  return (
    isWithin(position.field.bases[side], BASE_SIGHT) ||
    position.teams[side].children.some(({ patrol, at }) => isWithin(at, sightFrom(position, patrol, at)))
  );
}

export const seesRival = (position: Position, side: Side, rival: Piece): boolean =>
  rival.exposed || rival.carrying || seesCell(position, side, rival.at);

export const rivalsInSight = (position: Position, side: Side): Piece[] =>
  position.teams[otherSide(side)].children.filter((rival) => seesRival(position, side, rival));

const figureOf = ({ patrol, at, dry, carrying }: Piece, id: number): Figure => ({ id, patrol, at, dry, carrying });

/** Returns the id by which the side knows that rival. */
export function noteSighting(position: Position, side: Side, rival: Piece): number {
  const team = position.teams[side];
  rival.knownAs ??= ++team.met;
  const sighting = { ...figureOf(rival, rival.knownAs), round: position.round };
  const known = team.sightings.findIndex(({ id }) => id === sighting.id);
  team.sightings[known < 0 ? team.sightings.length : known] = sighting;
  return sighting.id;
}

/** Rivals who appear together are numbered by where they stand, since their team's order tells who came first. */
export function lookAround(position: Position): void {
  for (const side of SIDES) {
    const way = side === "red" ? 1 : -1;
    const rivals = rivalsInSight(position, side).sort((a, b) => way * (a.at[0] - b.at[0] || a.at[1] - b.at[1]));
    for (const rival of rivals) noteSighting(position, side, rival);
  }
}

export function standingOf({ field, round, turn, posts, teams, result }: Position): Standing {
  const flags = bySide((side) => {
    const carrier = teams[otherSide(side)].children.find(({ carrying }) => carrying);
    return { at: carrier?.at ?? field.bases[side], carried: carrier !== undefined };
  });
  const points = bySide((side) => teams[side].points);
  return { round, turn, posts: posts.map((post) => ({ ...post })), flags, points, result };
}

/** The part of a view that is for its side alone. */
export function secretsOf(position: Position, side: Side) {
  const { tokens, children, sightings, refused } = position.teams[side];
  const rivals = rivalsInSight(position, side)
    .map((rival) => figureOf(rival, rival.knownAs as number))
    .sort((a, b) => a.id - b.id);
  return {
    side,
    tokens,
    children: children.map((child) => {
      const { canMove, canThrow, exposed } = child;
      return { ...figureOf(child, child.id), canMove, canThrow, exposed };
    }),
    rivals,
    lastSeen: sightings.filter(({ id }) => !rivals.some((rival) => rival.id === id)),
    fog: fogOf(position, side),
    refused: [...refused],
  };
}

/** Later play alters nothing in it. */
export function viewOf(position: Position, side: Side): View {
  return { ...standingOf(position), ...secretsOf(position, side), rules: position.rules, field: position.field };
}

function fogOf(position: Position, side: Side): string[] {
  return position.field.rows.map((row, y) => {
    let line = "";
    for (let x = 0; x < row.length; x++) line += row[x] === "~" || seesCell(position, side, [x, y]) ? "." : "#";
    return line;
  });
}
