/** Ends the reading of a file. It never leaves this folder: the reader hands back its message. */
export class Mistake extends Error {
  constructor(line: number | undefined, cause: string) {
    super(line === undefined ? cause : `Line ${line}: ${cause}`);
  }
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const LONGEST_QUOTE = 40;

export const isNumber = (word: string): boolean => NUMBER.test(word);
export const isWhole = (word: string): boolean => /^\d+$/.test(word);

export function quoted(word: string): string {
  if (word === "") return "the end of the file";
  return JSON.stringify(word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}…` : word);
}

const [LINE_FEED, RETURN, SPACE, HASH, STAR, COLON, NO_BREAK_SPACE] = [10, 13, 32, 35, 42, 58, 160];
const isBlank = (code: number) => code <= SPACE || code === NO_BREAK_SPACE;
const isMark = (code: number) => code === COLON || code === STAR;

/** A file as its words, colons and stars. Line ends mean nothing in this format, except to a comment. */
export class Words {
  /** The word that `take` will give, which is empty at the end of the file, and the one after it. */
  next = "";
  afterNext = "";
  /** Those of the word last taken, and of the next. */
  line = 1;
  nextLine = 1;
  #lineReached = 1;
  #at = 0;

  constructor(private readonly text: string) {
    this.take();
    this.take();
  }

  take(): string {
    const taken = this.next;
    this.line = this.nextLine;
    this.next = this.afterNext;
    if (this.next !== "") this.nextLine = this.#lineReached;
    this.afterNext = this.#scan();
    return taken;
  }

  /** Takes `word` if it comes next. */
  takes(word: string): boolean {
    return this.next === word && this.take() === word;
  }

  expect(word: string, after: string): void {
    if (!this.takes(word)) throw this.unexpected(`"${word}" after ${after}`);
  }

  number(what: string): number {
    if (!isNumber(this.next)) throw this.unexpected(what);
    return Number(this.take());
  }

  unexpected(wanted: string): Mistake {
    const hint = /^[+-]?\d*,\d/.test(this.next) ? " Write decimals with a point, and put spaces between numbers." : "";
    return new Mistake(this.nextLine, `Expected ${wanted}, but found ${quoted(this.next)}.${hint}`);
  }

  #scan(): string {
    const { text } = this;
    let at = this.#at;
    for (let inComment = false; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === LINE_FEED || (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED)) {
        this.#lineReached++;
        inComment = false;
      } else if (code === HASH) inComment = true;
      else if (!inComment && !isBlank(code)) break;
    }
    const from = at++;
    for (; !isMark(text.charCodeAt(from)) && at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isBlank(code) || isMark(code) || code === HASH) break;
    }
    this.#at = at;
    return text.slice(from, at);
  }
}
