import { type Refusal, refuse } from "../../shared/refusal.ts";

/** One match to be played. `bots` are entrants' numbers, in the order of the seats, and `map` counts from 0. */
export type Fixture = { number: number; bots: [number, number]; map: number; seed: number; practice: boolean };

/**
 * Every two bots meet on every map, and play each seed from both sides. No other two get that seed, so the pairs of
 * matches are independent of one another, and no bot knows a draw before it first plays it.
 */
export function roundRobin(bots: readonly number[], maps: number, seeds: number, nextSeed: () => number): Fixture[] {
  const pairings = bots.flatMap((one, at) => bots.slice(at + 1).map((other) => [one, other] as const));
  const fixtures: Fixture[] = [];
  for (let leg = 0; leg < maps * seeds; leg++)
    for (const [one, other] of pairings) {
      const shared = { map: leg % maps, seed: nextSeed(), practice: false };
      // Who goes first alternates, since a bot that remembers has an edge in the second match.
      const bots: Fixture["bots"] = leg % 2 === 0 ? [one, other] : [other, one];
      fixtures.push(
        { ...shared, number: fixtures.length + 1, bots },
        { ...shared, number: fixtures.length + 2, bots: [bots[1], bots[0]] },
      );
    }
  return fixtures;
}

/** Refuses a built-in bot that not every map has, and says which they do. */
export function unknownBot(wanted: readonly string[], known: readonly string[]): Refusal | undefined {
  const unknown = wanted.find((id) => !known.includes(id));
  if (unknown === undefined) return undefined;
  return refuse(
    "unknown-setting",
    `There is no built-in bot "${unknown}" on every map. There are: ${known.join(", ")}.`,
  );
}
