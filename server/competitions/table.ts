import {
  outcomeFor,
  type Result,
  type SideLapse,
  type Standing,
  type Table,
  type Tally,
} from "../../shared/protocol/competitions.ts";

/** The standard normal distribution's 97.5th percentile. */
const Z = 1.959964;

export type Scored = { bots: [number, number]; result: Result | null; lapses: Omit<SideLapse, "detail">[] };

/**
 * Wilson's 95% score interval, in which the two sides of a seed are one trial: a draw that suits a bot suits it twice.
 * A pair's mean lies between 0 and 1, so it varies no more than a coin of the same mean, however alike its matches are.
 */
export function intervalOf(rate: number, matches: number): [low: number, high: number] {
  const weight = (Z * Z) / (matches / 2);
  const centre = rate + weight / 2;
  const reach = Math.sqrt(weight * rate * (1 - rate) + (weight * weight) / 4);
  return [rate === 0 ? 0 : (centre - reach) / (1 + weight), rate === 1 ? 1 : (centre + reach) / (1 + weight)];
}

const noTally = (): Tally => ({ won: 0, drawn: 0, lost: 0 });

export function tableOf(bots: readonly number[], matches: readonly Scored[]): Table {
  const standings = bots.map((bot) => standingOf(bot, matches));
  return {
    matches: matches.length,
    played: matches.filter(({ result }) => result !== null).length,
    voided: matches.filter(({ result }) => result === "void").length,
    standings: standings.sort((one, other) => (other.rate ?? -1) - (one.rate ?? -1) || one.bot - other.bot),
  };
}

function standingOf(bot: number, matches: readonly Scored[]): Standing {
  const standing: Standing = {
    ...{ bot, rate: null, interval: null, ...noTally(), left: 0 },
    ...{ lostTurns: {}, forfeits: {}, against: {} },
  };
  for (const { bots, result, lapses } of matches) {
    const side = bots.indexOf(bot);
    if (side < 0 || result === "void") continue;
    if (result === null) {
      standing.left++;
      continue;
    }
    const outcome = outcomeFor(side, result);
    const other = bots[1 - side] as number;
    standing.against[other] ??= noTally();
    standing.against[other][outcome]++;
    standing[outcome]++;
    for (const { reason, loses } of lapses.filter((lapse) => lapse.side === side)) {
      const counts = loses === "turn" ? standing.lostTurns : standing.forfeits;
      counts[reason] = (counts[reason] ?? 0) + 1;
    }
  }
  const played = standing.won + standing.drawn + standing.lost;
  const rate = (standing.won + standing.drawn / 2) / played;
  return played === 0 ? standing : { ...standing, rate, interval: intervalOf(rate, played) };
}
