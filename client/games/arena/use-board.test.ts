import { expect, test } from "vitest";
import type { Position } from "../../../server/games/arena/engine/position.ts";
import { secretsOf, standingOf } from "../../../server/games/arena/engine/sight.ts";
import { move, sketch } from "../../../server/games/arena/testing/sketch.ts";
import type { Cell } from "../../../shared/games/arena/field.ts";
import { keyOf } from "../../../shared/games/arena/picture.ts";
import { adviceOn } from "./coach.ts";
import type { ArenaProps } from "./props.ts";
import { type Board, boardOf } from "./use-board.ts";

/** Red's board, with the child of that id selected, and the orders that it has given. */
function redsBoard(position: Position, selected?: number) {
  const { field, rules } = position;
  const entities = [
    { kind: "match", data: { ...standingOf(position), rules, deadline: 100 } },
    { kind: "side", data: { ...secretsOf(position, "red"), trails: [] } },
  ];
  const given: unknown[] = [];
  const props = { backdrop: { field }, view: { entities, seat: "red" }, act: (order: unknown) => given.push(order) };
  const board = boardOf(props as unknown as ArenaProps, selected ? keyOf("red", selected) : null) as Board;
  return { board, given };
}

test.each<[string, Cell, unknown[]]>([
  ["a cell in reach walks there", [3, 0], [move(1, 3, 0)]],
  ["a far post heads for it", [7, 0], [move(1, 7, 0)]],
  ["the other side's tent heads for it", [9, 0], [move(1, 9, 0)]],
  ["far grass spends no move", [6, 0], []],
])("a press on %s", (_, cell, orders) => {
  const { board, given } = redsBoard(sketch("R......o.B .F........"), 1);
  board.press(cell);
  expect(given).toEqual(orders);
});

test("nobody stays selected once the match is over", () => {
  const position = sketch("R......o.B .F........");
  expect(redsBoard(position, 1).board.selected).toBeDefined();
  position.result = { winner: "red", by: "flag" };
  expect(redsBoard(position, 1).board.selected).toBeUndefined();
});

test.each([
  ["coach.select", "R......o.B .F........", undefined],
  ["coach.walk", "R......o.B .F........", 1],
  ["coach.gang", "R......o.B .F.h......", undefined],
  ["coach.throw", "R......o.B .F.h......", 1],
  ["coach.flag", "R......o.B ......F...", 1],
])("the coach says %s", (advice, row, selected) => {
  expect(adviceOn(redsBoard(sketch(row), selected).board)).toBe(advice);
});

test("the coach speaks of the flag to a side that holds most of the posts", () => {
  const position = sketch("R......o.B .F........");
  for (const post of position.posts) post.owner = "red";
  expect(adviceOn(redsBoard(position).board)).toBe("coach.raid");
});

test("resigning forfeits the match", () => {
  const { board, given } = redsBoard(sketch("R......o.B .F........"));
  board.resign();
  expect(given).toEqual([{ type: "forfeit", reason: "resigned" }]);
});
