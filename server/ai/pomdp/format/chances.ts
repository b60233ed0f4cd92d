import { sum } from "../../range.ts";
import { type Belief, certainly, type Distribution, evenly } from "../model.ts";
import { isListOver, type Names } from "./names.ts";
import { isNumber, isWhole, Mistake, type Words } from "./words.ts";

/** Files round their numbers: three thirds may be 0.333 each. Sums that are this near to 1 are scaled to it. */
const ROUNDING = 0.001_001;

export function readChance(words: Words): number {
  return checked(words.number("a probability"), words.line);
}

function checked(chance: number, line: number): number {
  if (chance >= 0 && chance <= 1 + ROUNDING) return chance;
  throw new Mistake(line, `A probability must be from 0 to 1, and this is ${chance}.`);
}

/** `count` probabilities, whatever their sum: a later line may yet mend it. */
export function readRow(words: Words, count: number, first?: number): Distribution {
  const row = { outcomes: [] as number[], chances: [] as number[] };
  for (let outcome = 0; outcome < count; outcome++) {
    const isRead = outcome === 0 && first !== undefined;
    if (!isRead && !isNumber(words.next)) throw words.unexpected(`probability ${outcome + 1} of a row of ${count}`);
    const chance = checked(isRead ? first : Number(words.take()), words.line);
    if (chance === 0) continue;
    row.outcomes.push(outcome);
    row.chances.push(chance);
  }
  return row;
}

export function normalised(row: Distribution, line: number, what: () => string): Distribution {
  const total = sum(row.chances);
  if (Math.abs(total - 1) > ROUNDING) throw new Mistake(line, `${what()} sum to ${Number(total.toFixed(6))}, not 1.`);
  return total === 1 ? row : { outcomes: row.outcomes, chances: row.chances.map((chance) => chance / total) };
}

/** Without a `start`, every state is as likely. */
export function readStart(words: Words, states: Names): Belief {
  if (!words.takes("start")) return evenly(states.all);
  const { line } = words;
  const mode = ["include", "exclude"].find((word) => words.takes(word));
  words.expect(":", '"start"');
  if (!mode && words.takes("uniform")) return evenly(states.all);
  if (!mode && /^[\d.+-]/.test(words.next) && (isNumber(words.next) || !states.has(words.next))) {
    const first = words.next;
    words.number("a probability");
    const isState = isWhole(first) && isListOver(words) && (states.count > 1 || first === "0");
    if (isState) return certainly(states.numberOf(first, line));
    return normalised(readRow(words, states.count, Number(first)), line, () => "The probabilities of the start");
  }
  const listed = new Set<number>();
  while (!isListOver(words)) listed.add(states.numberOf(words.take(), words.line));
  const possible = states.all.filter((state) => listed.has(state) !== (mode === "exclude"));
  if (possible.length === 0) throw new Mistake(line, "The start leaves no state possible.");
  return evenly(possible);
}
