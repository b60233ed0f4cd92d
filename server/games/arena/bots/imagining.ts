import { type Cell, cellsOf } from "../../../../shared/games/arena/field.ts";
import { otherSide, PATROLS, type Patrol } from "../../../../shared/games/arena/ruleset.ts";
import type { Figure, View } from "../../../../shared/games/arena/view.ts";
import { draw, type Random } from "../../../ai/random.ts";
import { best } from "../../../ai/range.ts";
import { type Piece, type Position, startingPosition } from "../engine/position.ts";
import { walkTo } from "../engine/ways.ts";
import { worthOf } from "./worth.ts";

/**
 * A whole position that agrees with a view. Rivals who were seen before stand in the fog near where they were. If the
 * rivals known are fewer than the side's own children, one more of the best patrol is supposed near their base.
 */
export function imagine(view: View, random: Random): Position {
  const { field, rules, side, round } = view;
  const other = otherSide(side);
  let hideouts = cellsOf(field).filter(([x, y]) => view.fog[y]?.[x] === "#");
  hideouts = hideouts.filter((cell) => !view.rivals.some(({ at }) => at.join() === cell.join()));
  const hidden = (figure: Figure): Figure[] => {
    const walk = walkTo(field, figure.at);
    const at = best(hideouts, (cell) => -walk(cell) + draw(random));
    hideouts = hideouts.filter((cell) => cell !== at);
    return at ? [{ ...figure, at: at as Cell, carrying: false }] : [];
  };
  const known = [...view.rivals, ...view.lastSeen];
  const worth = worthOf(rules);
  const met = Math.max(0, ...known.map(({ id }) => id));
  const patrol = best(PATROLS, (each) => worth[each]) as Patrol;
  const supposed = { id: met + 1, patrol, at: field.bases[other], dry: rules.dry, carrying: false };
  const unseen = [...view.lastSeen, ...(known.length < view.children.length ? [supposed] : [])].flatMap(hidden);
  const pieceOf = ({ id, patrol, at, dry, carrying }: Figure, exposed: boolean): Piece => {
    return { id, patrol, at, dry, carrying, canMove: false, canThrow: false, exposed, knownAs: id };
  };

  const position = {
    ...startingPosition(field, rules),
    round,
    turn: side,
    posts: view.posts.map((post) => ({ ...post })),
  };
  const recruited = Math.max(0, ...view.children.map(({ id }) => id));
  Object.assign(position.teams[side], {
    tokens: view.tokens,
    points: view.points[side],
    recruited,
    met: met + 1,
    children: view.children.map((child) => ({ ...child, knownAs: child.id })),
    sightings: view.lastSeen.map((sighting) => ({ ...sighting })),
  });
  Object.assign(position.teams[other], {
    tokens: round > 1 ? 0 : rules.tokens[other],
    points: view.points[other],
    recruited: met + 1,
    met: recruited,
    children: [...view.rivals.map((rival) => pieceOf(rival, true)), ...unseen.map((rival) => pieceOf(rival, false))],
  });
  return position;
}
