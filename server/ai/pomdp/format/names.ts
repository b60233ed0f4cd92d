import { upTo } from "../model.ts";
import { inFigures, LIMITS } from "./limits.ts";
import { isNumber, isWhole, Mistake, quoted, type Words } from "./words.ts";

/** A star: every state, action or observation. */
export const ANY = -1;

type Kind = "states" | "actions" | "observations";

/** A list has no end mark: it stops where the next statement begins. */
export function isListOver({ next, afterNext }: Words): boolean {
  return next === "" || afterNext === ":" || (next === "start" && ["include", "exclude"].includes(afterNext));
}

/** The states, the actions or the observations, which are declared by count or by name, and cited by either. */
export class Names {
  readonly count: number;
  readonly all: number[];
  readonly #numbers = new Map<string, number>();

  constructor(
    private readonly kind: Kind,
    words: Words,
  ) {
    const { line } = words;
    const listed: string[] = [];
    while (!isListOver(words) && listed.length <= LIMITS[kind]) listed.push(words.take());
    const [first = ""] = listed;
    const isCount = listed.length === 1 && isWhole(first);
    this.count = isCount ? Number(first) : listed.length;
    if (this.count === 0) throw new Mistake(line, `There must be some ${kind}: give their number or their names.`);
    if (this.count > LIMITS[kind]) throw new Mistake(line, `There may be at most ${inFigures(LIMITS[kind])} ${kind}.`);
    this.all = upTo(this.count);
    for (const [index, name] of isCount ? [] : listed.entries()) {
      // Some programs list 0 1 2, which is harmless while each stands at its own place.
      if ((isNumber(name) && name !== String(index)) || name === "*" || name === ":") {
        throw new Mistake(line, `${quoted(name)} cannot name one of the ${kind}. Give one whole number, or names.`);
      }
      if (this.#numbers.has(name)) throw new Mistake(line, `Two ${kind} are named ${quoted(name)}.`);
      this.#numbers.set(name, index);
    }
  }

  has(name: string): boolean {
    return this.#numbers.has(name);
  }

  /** Reads a name, a number or a star. */
  cited(words: Words): number {
    if (words.takes("*")) return ANY;
    if (words.next === "" || words.next === ":") throw words.unexpected(`one of the ${this.kind}`);
    return this.numberOf(words.take(), words.line);
  }

  numberOf(word: string, line: number): number {
    const number = this.#numbers.get(word) ?? (isWhole(word) ? Number(word) : undefined);
    if (number === undefined) throw new Mistake(line, `${quoted(word)} is not one of the ${this.kind}.`);
    if (number < this.count) return number;
    throw new Mistake(line, `The ${this.kind} are numbered from 0 to ${this.count - 1}, so ${quoted(word)} is none.`);
  }

  each(cited: number): number[] {
    return cited === ANY ? this.all : [cited];
  }

  nameOf(number: number): string {
    const name = [...this.#numbers.keys()][number];
    return name === undefined ? String(number) : quoted(name);
  }
}
