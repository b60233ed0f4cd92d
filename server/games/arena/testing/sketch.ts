import type { Order } from "../../../../shared/games/arena/actions.ts";
import { type Cell, cellsOf } from "../../../../shared/games/arena/field.ts";
import type { Patrol, Ruleset } from "../../../../shared/games/arena/ruleset.ts";
import { type Deed, obey, refusalOf } from "../engine/orders.ts";
import { type Position, startingPosition } from "../engine/position.ts";
import { lookAround } from "../engine/sight.ts";
import { fieldOf } from "../script/map.ts";

/** The tests' own, so that the shipped rules can be rebalanced without them. */
export const RULES: Ruleset = {
  patrols: {
    fox: { cost: 4, move: 3, sight: 2, range: 1, strength: 3 },
    hare: { cost: 2, move: 5, sight: 1, range: 1, strength: 1 },
    owl: { cost: 5, move: 2, sight: 3, range: 3, strength: 2 },
    bear: { cost: 6, move: 2, sight: 1, range: 4, strength: 6 },
  },
  rounds: 3,
  dry: 6,
  mostChildren: 6,
  tokens: { red: 10, blue: 12 },
  income: { base: 2, post: 1 },
  points: { post: 1, tag: 2 },
  carry: 2,
};

const LETTERS: Record<string, Patrol> = { f: "fox", h: "hare", o: "owl", b: "bear" };

/**
 * Each line is a row of the map, a space, and who stands on it: a patrol's initial, in capitals for red. Ids run in
 * reading order. It is red's turn.
 */
export function sketch(...lines: string[]): Position {
  const [rows, people] = [0, 1].map((part) => lines.map((line) => line.split(" ")[part] ?? "")) as [string[], string[]];
  const position = startingPosition(fieldOf(rows), RULES);
  for (const at of cellsOf({ rows })) {
    const letter = people[at[1]]?.[at[0]] ?? ".";
    const patrol = LETTERS[letter.toLowerCase()];
    if (!patrol) continue;
    const isRed = letter < "a";
    const team = position.teams[isRed ? "red" : "blue"];
    const fresh = { dry: RULES.dry, carrying: false, canMove: isRed, canThrow: isRed, exposed: false, knownAs: null };
    team.children.push({ id: ++team.recruited, patrol, at, ...fresh });
  }
  lookAround(position);
  return position;
}

export const move = (child: number, ...to: Cell): Order => ({ type: "move", child, to });
export const throws = (child: number, rival?: number): Order => ({ type: "throw", child, ...(rival && { rival }) });
export const recruit = (patrol: Patrol): Order => ({ type: "recruit", patrol });

/** Throws at a refusal. */
export function give(position: Position, ...orders: Order[]): Deed[] {
  return orders.flatMap((order) => {
    const refused = refusalOf(position, order);
    if (refused) throw new Error(refused);
    return obey(position, order);
  });
}
