import type { Point } from "../../../../shared/entity.ts";
import type { Plan } from "../../../../shared/games/home-energy/plan.ts";
import { moved } from "../../../ai/plane.ts";
import type { Draft } from "./draft.ts";
import { boxOf, centreOf, toMillimetres } from "./geometry.ts";

const BETWEEN_LEVELS_M = 2;

/** The levels in a row from left to right, centred on the origin. */
export function sideBySide(draft: Draft): Draft & Pick<Plan, "levels"> {
  const cornersOn = (level: number) => [
    ...draft.rooms.filter((room) => room.level === level).flatMap(({ outline }) => outline),
    ...draft.walls.filter((wall) => wall.level === level).flatMap(({ from, to }) => [from, to]),
  ];
  let right = 0;
  const lefts = draft.levels.map((_, level) => {
    const { min, max } = boxOf(cornersOn(level));
    const left = right - min[0];
    right += max[0] - min[0] + BETWEEN_LEVELS_M;
    return left;
  });
  const middle: Point = [
    (right - BETWEEN_LEVELS_M) / 2,
    centreOf(draft.levels.flatMap((_, level) => cornersOn(level)))[1],
  ];
  const shiftOf = (level: number) => toMillimetres([(lefts[level] ?? 0) - middle[0], -middle[1]]);
  const move = (point: Point, level: number) => toMillimetres(moved(point, shiftOf(level)));
  return {
    bearing_deg: draft.bearing_deg,
    levels: draft.levels.map((level, index) => ({ ...level, shift: shiftOf(index) })),
    rooms: draft.rooms.map((room) => ({ ...room, outline: room.outline.map((corner) => move(corner, room.level)) })),
    walls: draft.walls.map((wall) => ({ ...wall, from: move(wall.from, wall.level), to: move(wall.to, wall.level) })),
    pieces: draft.pieces.map((piece) => ({ ...piece, at: move(piece.at, piece.level) })),
  };
}
