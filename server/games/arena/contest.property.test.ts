import fc from "fast-check";
import { expect, test } from "vitest";
import type { Order } from "../../../shared/games/arena/actions.ts";
import type { View } from "../../../shared/games/arena/view.ts";
import { LAPSE_REASONS } from "../../../shared/protocol/bots.ts";
import { findScenario } from "../../cli/simulate.ts";
import { Match } from "../../host/match.ts";
import { anyJson, mutatedJson, seeded } from "../../testing/mutations.ts";
import type { Contest } from "../contest.ts";

const { game, scenario, rules } = await findScenario("arena-meadow");
const referee = (game.contest as Contest).referee(scenario);

function playOut(match: Match): void {
  do match.advance();
  while (!match.isOver && referee.toPlay(match.state) === undefined);
}

/** Red is to play its second turn, and has child 1. */
function secondTurn(): Match {
  const match = new Match(rules, 1);
  for (const seat of ["red", "blue"]) {
    match.submit({ type: "action", seat, action: { type: "turn", orders: [{ type: "recruit", patrol: "fox" }] } });
    playOut(match);
  }
  return match;
}

const ORDERS: Order[] = [
  { type: "throw", child: 1 },
  { type: "move", child: 1, to: [3, 3] },
  { type: "throw", child: 1 },
  { type: "recruit", patrol: "owl" },
];
const read = (match: Match, answer: unknown) => referee.read(answer, rules.knows(match.state, "red"));

test("any answer is a turn that the rules play out, or a fault with its cause", () => {
  expect(read(secondTurn(), { orders: ORDERS })).toHaveProperty("action");
  fc.assert(
    fc.property(fc.oneof(anyJson, mutatedJson({ orders: ORDERS })), (answer) => {
      const match = secondTurn();
      const move = read(match, answer);
      if ("reason" in move) return void expect(move.detail).toMatch(/orders/);
      expect(match.submit({ type: "action", seat: "red", action: move.action })).toBeUndefined();
      playOut(match);
      expect(referee.toPlay(match.state)).toBe("blue");
    }),
    seeded(150),
  );
});

test.each([
  ["a child that it does not have", [{ type: "move", child: 2, to: [1, 1] }], "child 2"],
  ["a rival under the fog", [{ type: "throw", child: 1, rival: 1 }], "rival 1"],
  ["a second move", [ORDERS[1], ORDERS[1]], "second time"],
])("an order for %s is cheating", (_, orders, cause) =>
  expect(read(secondTurn(), { orders })).toEqual({ reason: "cheating", detail: expect.stringContaining(cause) }),
);

test.each(LAPSE_REASONS)("a bot that is %s loses its turn or the match, and the replay says why", (reason) => {
  const match = secondTurn();
  const lose = (seat: string, loses: "turn" | "match") =>
    match.submit({ type: "action", seat, action: referee.penalty({ reason, loses, turn: 2, detail: "" }) });
  lose("red", "turn");
  expect((referee.view(rules.knows(match.state, "blue")) as View).turn).toBe("blue");
  lose("blue", "match");
  expect(referee.winner(match.state)).toBe("red");
  expect(match.events.filter(({ kind }) => kind === "lapse").map(({ data }) => data)).toMatchObject([
    { reason },
    { reason },
  ]);
  expect([game.phrases.en, game.phrases.fr].map((phrases) => `lapse.${reason}` in phrases)).toEqual([true, true]);
});
