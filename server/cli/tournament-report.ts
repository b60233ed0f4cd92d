import type { Standing, Tally } from "../../shared/protocol/competitions.ts";
import type { Played } from "../competitions/bout.ts";
import type { Fixture } from "../competitions/fixtures.ts";
import { tableOf } from "../competitions/table.ts";
import type { Bot } from "../competitions/tournament.ts";
import type { Playable } from "../games/catalogue.ts";

export type Finished = Fixture & Omit<Played, "recording"> & { file: string | null };
export type Report = ReturnType<typeof reportOf>;

/** What `--json` prints. Bots go by their names. */
export function reportOf(bots: ReadonlyMap<number, Bot>, maps: readonly Playable[], finished: readonly Finished[]) {
  const nameOf = (number: number | string) => bots.get(Number(number))?.label as string;
  const standings = tableOf([...bots.keys()], finished).standings.map(({ bot, left: _, against, ...standing }) => ({
    bot: nameOf(bot),
    ...standing,
    against: Object.fromEntries(Object.entries(against).map(([other, tally]) => [nameOf(other), tally])),
  }));
  const matches = finished
    .toSorted((one, other) => one.number - other.number)
    .map(({ number, map, seed, bots, result, lapses, file }) => ({
      ...{ number, map: maps[map]?.rules.briefing.id, seed, bots: bots.map(nameOf) },
      winner: result === "draw" ? null : nameOf(bots[result === "first" ? 0 : 1]),
      lapses: lapses.map(({ side, ...lapse }) => ({ bot: nameOf(bots[side]), ...lapse })),
      ...(file !== null && { file }),
    }));
  return { standings, matches };
}

const percent = (share: number | null | undefined) => `${Math.round(100 * (share ?? 0))}%`;
const tallied = (tally: Tally | undefined) => (tally ? `${tally.won}-${tally.drawn}-${tally.lost}` : "");
const counted = (counts: Standing["forfeits"]) =>
  Object.entries(counts)
    .map(([reason, count]) => `${count} ${reason}`)
    .join(", ");

function aligned(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join("  ")
      .trimEnd(),
  );
}

export function linesOf({ standings, matches }: Report): string[] {
  const names = standings.map(({ bot }) => bot);
  const lapses = matches.flatMap(({ number, lapses }) => lapses.map((lapse) => ({ number, ...lapse })));
  const firsts = names.flatMap((name) => lapses.find(({ bot }) => bot === name) ?? []);
  return [
    ...aligned([
      ["Bot", "Win rate", "95% interval", "Won-drawn-lost", ...(lapses.length > 0 ? ["Lost turns", "Forfeits"] : [])],
      ...standings.map((standing) => [
        ...[standing.bot, percent(standing.rate), standing.interval?.map(percent).join(" to ") ?? ""],
        ...[tallied(standing), counted(standing.lostTurns), counted(standing.forfeits)],
      ]),
    ]),
    "",
    ...aligned([
      ["Against", ...names],
      ...standings.map(({ bot, against }) => [
        bot,
        ...names.map((name) => (name === bot ? "" : tallied(against[name]))),
      ]),
    ]),
    "",
    `${matches.length} matches. A draw counts half. The intervals are Wilson's, with the two sides of a seed as one trial.`,
    ...firsts.map(
      ({ bot, number, turn, detail }) => `First lapse of ${bot}, in match ${number}, turn ${turn}: ${detail}`,
    ),
  ];
}
