/** What the side whose turn it is may order, and what comes of it. */

import type { Order, RefusalCode } from "../../../../shared/games/arena/actions.ts";
import { type Cell, distance, isSameCell } from "../../../../shared/games/arena/field.ts";
import { doorstepOf, pathTo, type Step, stopsOf, targetsOf } from "../../../../shared/games/arena/reach.ts";
import { otherSide, type Patrol, type Side } from "../../../../shared/games/arena/ruleset.ts";
import { best } from "../../../ai/range.ts";
import type { Piece, Position } from "./position.ts";
import { lookAround, noteSighting, rivalsInSight, seesRival } from "./sight.ts";
import { walkTo } from "./ways.ts";

export type Deed =
  | { kind: "recruit"; patrol: Patrol }
  /** `glimpse` is what the other side saw of it. */
  | { kind: "walk"; id: number; cells: Cell[]; glimpse: { id: number; cells: Cell[] } | null }
  | { kind: "throw"; from: Cell; at: Cell; patrol: Patrol; target: Patrol; soaked: number; dry: number }
  | { kind: "capture"; at: Cell; from: Side | null; patrol: Patrol }
  | { kind: "flag"; of: Side; at: Cell; what: "taken" | "returned" };

/** Orders are judged and paths are found on this, so that neither depends on what is hidden. */
function surroundingsOf(position: Position) {
  const { rules, field, turn: side, teams } = position;
  return { rules, field, side, children: teams[side].children, rivals: rivalsInSight(position, side) };
}

const childOf = ({ teams, turn }: Position, id: number) => teams[turn].children.find((child) => child.id === id);

export function refusalOf(position: Position, order: Order): RefusalCode | undefined {
  const { rules, field, teams, turn } = position;
  if (order.type === "recruit") {
    if (teams[turn].children.length >= rules.mostChildren) return "team-full";
    if (teams[turn].tokens < rules.patrols[order.patrol].cost) return "too-dear";
    return doorstepOf(surroundingsOf(position)) ? undefined : "base-crowded";
  }
  const child = childOf(position, order.child);
  if (!child) return "no-such-child";
  if (order.type === "move") {
    if (!child.canMove) return "already-moved";
    return field.rows[order.to[1]]?.[order.to[0]] ? undefined : "off-the-map";
  }
  if (!child.canThrow) return "already-thrown";
  if (order.rival === undefined) return undefined;
  if (!rivalsInSight(position, turn).some(({ knownAs }) => knownAs === order.rival)) return "no-such-rival";
  return targetOf(position, order) ? undefined : "out-of-range";
}

/** Whom an order would hit, if anyone. */
export function targetOf(position: Position, order: Order): Piece | undefined {
  if (order.type !== "throw") return undefined;
  const child = childOf(position, order.child);
  const targets = child?.canThrow ? targetsOf(surroundingsOf(position), child) : [];
  if (order.rival !== undefined) return targets.find(({ knownAs }) => knownAs === order.rival);
  return targets.sort((a, b) => a.dry - b.dry || (a.knownAs as number) - (b.knownAs as number))[0];
}

/** Only for an order that `refusalOf` lets through. */
export function obey(position: Position, order: Order): Deed[] {
  const deeds =
    order.type === "recruit"
      ? recruit(position, order.patrol)
      : order.type === "move"
        ? walk(position, childOf(position, order.child) as Piece, order.to)
        : throwAt(position, childOf(position, order.child) as Piece, targetOf(position, order));
  if (deeds.length > 0) lookAround(position);
  return deeds;
}

function recruit(position: Position, patrol: Patrol): Deed[] {
  const { rules, teams, turn } = position;
  const team = teams[turn];
  const at = doorstepOf(surroundingsOf(position)) as Cell;
  team.tokens -= rules.patrols[patrol].cost;
  const idle = { carrying: false, canMove: false, canThrow: false, exposed: false, knownAs: null };
  const child = { id: ++team.recruited, patrol, at, dry: rules.dry, ...idle };
  team.children.push(child);
  return [{ kind: "recruit", patrol }, ...arrive(position, child)];
}

function walk(position: Position, child: Piece, to: Cell): Deed[] {
  const { field, teams, turn } = position;
  const other = otherSide(turn);
  const left = walkTo(field, to);
  const cells = pathTo(best(stopsOf(surroundingsOf(position), child), ({ at }) => -left(at)) as Step);
  const standingOn = (cell: Cell, side: Side) => teams[side].children.find(({ at }) => isSameCell(at, cell));
  const ambush = cells.findIndex((cell) => standingOn(cell, other));
  if (ambush > 0) {
    noteSighting(position, turn, standingOn(cells[ambush] as Cell, other) as Piece);
    cells.length = 1 + cells.slice(0, ambush).findLastIndex((cell) => (standingOn(cell, turn) ?? child) === child);
  }
  child.canMove = false;
  const seen = cells.filter((cell) => {
    child.at = cell;
    return seesRival(position, other, child) && noteSighting(position, other, child);
  });
  const glimpse = seen.length > 0 && cells.length > 1 ? { id: child.knownAs as number, cells: seen } : null;
  return [{ kind: "walk", id: child.id, cells, glimpse }, ...arrive(position, child)];
}

/** The flag is home on the base or beside it, so that a friend on the base is never in the way. */
function arrive(position: Position, child: Piece): Deed[] {
  const { field, posts, teams, turn } = position;
  const { at, patrol } = child;
  const deeds: Deed[] = [];
  const post = posts.find((each) => isSameCell(each.at, at));
  if (post && post.owner !== turn) {
    deeds.push({ kind: "capture", at, from: post.owner, patrol });
    post.owner = turn;
  }
  if (isSameCell(at, field.bases[otherSide(turn)]) && !teams[turn].children.some(({ carrying }) => carrying)) {
    child.carrying = true;
    deeds.push({ kind: "flag", of: otherSide(turn), at, what: "taken" });
  }
  if (child.carrying && distance(at, field.bases[turn]) <= 1) position.result = { winner: turn, by: "flag" };
  return deeds;
}

function throwAt(position: Position, child: Piece, target: Piece | undefined): Deed[] {
  if (!target) return [];
  const { rules, teams, turn } = position;
  const soaked = Math.min(target.dry, rules.patrols[child.patrol].strength);
  Object.assign(child, { canMove: false, canThrow: false, exposed: true });
  target.dry -= soaked;
  const { at, dry } = target;
  const deeds: Deed[] = [
    { kind: "throw", from: child.at, at, patrol: child.patrol, target: target.patrol, soaked, dry },
  ];
  if (dry > 0) return deeds;
  const [own, rivals] = [teams[turn], teams[otherSide(turn)]];
  rivals.children = rivals.children.filter((rival) => rival !== target);
  own.sightings = own.sightings.filter(({ id }) => id !== target.knownAs);
  own.points += rules.points.tag;
  return target.carrying ? [...deeds, { kind: "flag", of: turn, at, what: "returned" }] : deeds;
}
