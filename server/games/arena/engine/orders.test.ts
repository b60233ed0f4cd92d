import { describe, expect, test } from "vitest";
import { give, move, recruit, sketch, throws } from "../testing/sketch.ts";
import { refusalOf } from "./orders.ts";
import type { Position } from "./position.ts";
import { viewOf } from "./sight.ts";
import { endTurn, playTurn } from "./turns.ts";

const red = (position: Position) => viewOf(position, "red");
const blue = (position: Position) => viewOf(position, "blue");

function passRound(position: Position): void {
  endTurn(position);
  endTurn(position);
}

describe("walking", () => {
  test.each([
    ["grass", "R.......B F", 3],
    ["a wood, which costs two", "R.w.....B F", 2],
    ["a hill that it cannot pay for", "R..^....B F", 2],
    ["a friend, whom it passes", "R.......B FF", 3],
    ["a friend on its last cell", "R.......B F..F", 2],
    ["a rival, whom it does not pass", "R.......B F.f", 1],
  ])("a child sent far away gets as near as it can over %s", (_, line, x) => {
    const position = sketch(line);
    give(position, move(1, 8, 0));
    expect(red(position).children[0]?.at).toEqual([x, 0]);
  });

  test("it goes round a pond, even when that first leads away", () => {
    const position = sketch("R.~.B .F", "..~..", "..~..", "..~..", ".....");
    give(position, move(1, 3, 0));
    expect(red(position).children[0]?.at).toEqual([1, 3]);
  });

  test("a hidden rival stops it short, and is then known", () => {
    const position = sketch("R....w..B .H...f");
    expect(red(position).rivals).toEqual([]);
    give(position, move(1, 6, 0));
    expect(red(position)).toMatchObject({ children: [{ at: [4, 0], canMove: false }], rivals: [{ at: [5, 0] }] });
  });

  test("it moves once, and not after it has thrown", () => {
    const position = sketch("R.......B F..Ff");
    give(position, move(1, 1, 0), throws(2));
    expect([move(1, 2, 0), move(2, 2, 0)].map((order) => refusalOf(position, order))).toEqual([
      "already-moved",
      "already-moved",
    ]);
  });
});

describe("sight", () => {
  test.each([
    ["on grass within its sight", "R.......B ...F.f", 1],
    ["one step beyond", "R.......B ...F..f", 0],
    ["one step beyond, from a hill", "R..^....B ...F..f", 1],
    ["in a wood two steps away", "R....w..B ...F.f", 0],
    ["in a wood beside it", "R...w...B ...Ff", 1],
    ["near its base, with nobody there", "R.......B ..f", 1],
  ])("whether a side sees a rival %s", (_, line, count) => {
    expect(red(sketch(line)).rivals).toHaveLength(count);
  });

  test("a rival who crosses its sight is remembered where it was last seen", () => {
    const position = sketch("R........ ....F", "~~~~~~~~~", "........B .h");
    endTurn(position);
    give(position, move(1, 6, 2));
    expect(red(position)).toMatchObject({ rivals: [], lastSeen: [{ id: 1, patrol: "hare", at: [4, 2], round: 1 }] });
  });

  test("throwing gives a child away until its side's next turn", () => {
    const position = sketch("R........B ..O..h");
    expect(blue(position).rivals).toEqual([]);
    give(position, throws(1));
    endTurn(position);
    expect(blue(position).rivals).toMatchObject([{ patrol: "owl" }]);
    endTurn(position);
    expect(blue(position).rivals).toEqual([]);
  });
});

describe("throwing", () => {
  test("a child throws further than it sees only at a rival whom a friend sees", () => {
    expect(give(sketch("R........B ..B...f"), throws(1))).toEqual([]);
    expect(give(sketch("R........B ..B..Hf"), throws(1))).toMatchObject([{ kind: "throw", soaked: 6, dry: 0 }]);
  });

  test("soakings add up, the wettest is aimed at, and a tag scores", () => {
    const position = sketch("R........B ..OfFf");
    give(position, throws(2, 2), throws(1));
    expect(red(position).rivals).toMatchObject([{ dry: 6 }, { dry: 1 }]);
    passRound(position);
    give(position, throws(1));
    expect(red(position)).toMatchObject({ rivals: [{ id: 1 }], lastSeen: [], points: { red: 2, blue: 0 } });
  });

  test("a throw at nobody keeps the balloon", () => {
    const position = sketch("R........B ..F.f");
    expect(give(position, throws(1), move(1, 3, 0), throws(1))).toMatchObject([{ kind: "walk" }, { kind: "throw" }]);
  });
});

describe("recruiting", () => {
  test("recruits come out on the base and then beside it, are paid for, and wait a turn", () => {
    const position = sketch("R.......B");
    give(position, recruit("fox"), recruit("hare"));
    expect(red(position)).toMatchObject({ tokens: 4, children: [{ at: [0, 0] }, { at: [1, 0] }] });
    expect(
      [move(1, 2, 0), throws(1), recruit("hare"), recruit("owl")].map((order) => refusalOf(position, order)),
    ).toEqual(["already-moved", "already-thrown", "base-crowded", "too-dear"]);
  });

  test("a full team takes nobody", () => {
    expect(refusalOf(sketch("R.......B .HHHHHH"), recruit("hare"))).toBe("team-full");
  });
});

describe("the match", () => {
  test("a post stays taken, pays as its side's turn starts, and scores as the round ends", () => {
    const position = sketch("R.o.o.o.B .H.....h");
    give(position, move(1, 4, 0));
    expect(red(position).posts.map(({ owner }) => owner)).toEqual([null, "red", null]);
    passRound(position);
    give(position, move(1, 3, 0));
    passRound(position);
    expect(red(position)).toMatchObject({ round: 3, tokens: 16, points: { red: 2, blue: 0 }, result: null });
    passRound(position);
    expect(position.result).toEqual({ winner: "red", by: "points" });
  });

  test("equal points are a draw", () => {
    const position = sketch("R.......B");
    for (let round = 0; round < 3; round++) passRound(position);
    expect(position.result).toEqual({ winner: null, by: "points" });
  });

  test("the flag's carrier is slow and seen by all, and wins beside its own base", () => {
    const position = sketch("R....B H");
    give(position, move(1, 5, 0));
    passRound(position);
    give(position, move(1, 0, 0));
    expect(blue(position)).toMatchObject({ flags: { blue: { at: [3, 0], carried: true } }, result: null });
    passRound(position);
    give(position, move(1, 0, 0));
    expect(blue(position)).toMatchObject({ rivals: [{ at: [1, 0] }], result: { winner: "red", by: "flag" } });
  });

  test("the flag goes back to its base when its carrier is tagged out", () => {
    const position = sketch("R....B H", "...... ...b");
    give(position, move(1, 5, 0));
    endTurn(position);
    give(position, throws(1));
    expect(red(position).flags.blue).toEqual({ at: [5, 0], carried: false });
  });

  test("a whole turn passes over what is refused, and says why", () => {
    const position = sketch("R.......B ..F.f");
    const wrong = [move(9, 1, 0), move(1, 9, 0), throws(1, 7), throws(1, 1)];
    playTurn(position, [...wrong, move(1, 1, 0)]);
    const reasons = ["no-such-child", "off-the-map", "no-such-rival", "out-of-range"];
    expect(red(position).refused).toEqual(wrong.map((order, at) => ({ order, reason: reasons[at] })));
    expect(red(position)).toMatchObject({ turn: "blue", children: [{ at: [1, 0] }] });
  });
});
