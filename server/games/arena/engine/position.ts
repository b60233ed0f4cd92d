import type { Cell, Field } from "../../../../shared/games/arena/field.ts";
import { bySide, type Ruleset, type Side } from "../../../../shared/games/arena/ruleset.ts";
import type { Child, Post, Result, Sighting, View } from "../../../../shared/games/arena/view.ts";

export type Team = {
  tokens: number;
  points: number;
  /** How many it has recruited, which is also the last id. */
  recruited: number;
  children: Piece[];
  /** How many rivals it has ever seen, which is also the last id that it gave one. */
  met: number;
  /** The last that it saw of each rival who is still playing. */
  sightings: Sighting[];
  refused: View["refused"];
};

/** `knownAs` is the id that the other side gave it. Its own side must never learn that it has one. */
export type Piece = Child & { knownAs: number | null };

/** The whole truth of a match, as plain JSON. It knows no clock: see `rules.ts` for the pace. */
export type Position = {
  rules: Ruleset;
  field: Field;
  round: number;
  turn: Side;
  posts: Post[];
  teams: Record<Side, Team>;
  result: Result | null;
};

export function startingPosition(field: Field, rules: Ruleset): Position {
  return {
    rules,
    field,
    round: 1,
    turn: "red",
    posts: field.posts.map((at: Cell) => ({ at, owner: null })),
    teams: bySide((side) => ({
      tokens: rules.tokens[side],
      points: 0,
      recruited: 0,
      children: [],
      met: 0,
      sightings: [],
      refused: [],
    })),
    result: null,
  };
}

export const postsOf = ({ posts }: { posts: readonly Post[] }, side: Side | null): Post[] =>
  posts.filter(({ owner }) => owner === side);

/** Shares only what play never alters. */
export function copyOf(position: Position): Position {
  const teams = bySide((side) => {
    const team = position.teams[side];
    return { ...team, children: team.children.map((child) => ({ ...child })), sightings: [...team.sightings] };
  });
  return { ...position, posts: position.posts.map((post) => ({ ...post })), teams };
}
