import type { Figures } from "./stretch.ts";

/** `bare` is the same figure for the bare rooms. Without a `target`, a figure is only shown. */
export type Line = {
  name: string;
  value: number;
  digits: number;
  bare?: number | undefined;
  target?: Target | undefined;
};
type Target = { most: number } | { least: number };

/** A count over a stretch may be a beat short at either end. */
const FEWEST_BEATS_PER_SECOND = 9.9;

/** The times that every part must keep. */
export function timesOf(ours: Figures, bare?: Figures): Line[] {
  const line = (name: string, figure: keyof Figures, digits: number, target: Target): Line => ({
    ...{ name, digits, target },
    value: ours[figure],
    bare: bare?.[figure],
  });
  return [
    line("Beats a second", "beatsPerSecond", 2, { least: FEWEST_BEATS_PER_SECOND }),
    line("Lateness, p99, at most (ms)", "latenessMs", 0, { most: 25 }),
    line("Action to the other player, p99 (ms)", "effectMs", 0, { most: 150 }),
    line("Action to acknowledgement, p99 (ms)", "acknowledgementMs", 0, { most: 400 }),
    line("Clients dropped", "dropped", 0, { most: 0 }),
  ];
}

export function verdictOf({ value, target }: Line): "" | "met" | "MISSED" | "NOT MEASURED" {
  if (Number.isNaN(value)) return "NOT MEASURED";
  if (!target) return "";
  return ("most" in target ? value <= target.most : value >= target.least) ? "met" : "MISSED";
}

export const holds = (line: Line): boolean => !line.target || verdictOf(line) === "met";

export function print(lines: Line[]): void {
  const row = (name: string, ...cells: string[]) =>
    console.log(`${name.padEnd(44)}${cells.map((cell) => cell.padStart(14)).join("")}`.trimEnd());
  row("", "Understudy", lines.some(({ bare }) => bare !== undefined) ? "Bare room" : "", "Target");
  for (const line of lines) {
    const { name, value, digits, bare, target } = line;
    const shown = (figure?: number) =>
      figure === undefined ? "" : Number.isNaN(figure) ? "?" : figure.toFixed(digits);
    const wanted = target ? ("most" in target ? `<= ${target.most}` : `>= ${target.least}`) : "";
    row(name, shown(value), shown(bare), wanted, verdictOf(line));
  }
  if (!lines.every(holds)) process.exitCode = 1;
}
