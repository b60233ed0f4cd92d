import { type Belief, certainly, type Distribution, entriesOf, evenly } from "../model.ts";
import { normalised, readChance, readRow } from "./chances.ts";
import { LIMITS, tally } from "./limits.ts";
import { ANY, type Names } from "./names.ts";
import type { Preamble } from "./preamble.ts";
import { Mistake, type Words } from "./words.ts";

/** What was last said of a whole row, which many may share, then of single cells, and on which line. */
type Row = { whole: Distribution; cells?: Map<number, number>; line: number };

const NOTHING: Distribution = { outcomes: [], chances: [] };

/** T or O: a row of probabilities for each action and state. A later line overrides an earlier one. */
export class Table {
  readonly #rows: (Row | undefined)[][];
  readonly #columns: Names;
  readonly #uniform: Distribution;
  readonly #spend: ReturnType<typeof tally>;

  constructor(
    private readonly letter: "T" | "O",
    private readonly preamble: Preamble,
    private readonly start: Belief,
  ) {
    this.#rows = preamble.actions.all.map(() => new Array(preamble.states.count));
    this.#columns = letter === "T" ? preamble.states : preamble.observations;
    this.#uniform = evenly(this.#columns.all);
    this.#spend = tally(LIMITS.entries, `entries in ${letter}`);
  }

  /** Reads what follows `T:` or `O:`, which is a matrix, a row or one cell. */
  read(words: Words): void {
    const { actions, states } = this.preamble;
    const action = actions.cited(words);
    if (!words.takes(":")) {
      this.#readMatrix(words, action);
      return;
    }
    const state = states.cited(words);
    if (!words.takes(":")) {
      this.#setRows(action, state, this.#readRow(words), words.line);
      return;
    }
    const column = this.#columns.cited(words);
    const chance = readChance(words);
    if (column === ANY) this.#setRows(action, state, this.#filled(chance, words.line), words.line);
    else this.#setCells(action, state, column, chance, words.line);
  }

  finished(): Distribution[][] {
    const { actions, states } = this.preamble;
    const count = tally(LIMITS.entries, `probabilities above zero in ${this.letter}`);
    const shared = new Map<Distribution, Distribution>();
    for (const rows of this.#rows) for (const row of rows) count(row?.whole.outcomes.length ?? 0);
    return actions.all.map((action) =>
      states.all.map((state) => {
        const row = this.#rows[action]?.[state];
        const what = () =>
          `probabilities of ${this.letter} for action ${actions.nameOf(action)} and state ${states.nameOf(state)}`;
        if (!row) throw new Mistake(undefined, `No line gives the ${what()}.`);
        const given = row.cells ? overridden(row.whole, row.cells) : row.whole;
        const scaled = shared.get(given) ?? normalised(given, row.line, () => `The ${what()}`);
        shared.set(given, scaled);
        return scaled;
      }),
    );
  }

  #readMatrix(words: Words, action: number): void {
    const { states } = this.preamble;
    if (words.takes("uniform")) {
      this.#setRows(action, ANY, this.#uniform, words.line);
      return;
    }
    const isIdentity = words.takes("identity");
    if (isIdentity && this.#columns.count !== states.count) {
      throw new Mistake(words.line, '"identity" needs as many observations as states.');
    }
    for (const state of states.all) {
      this.#setRows(action, state, isIdentity ? certainly(state) : readRow(words, this.#columns.count), words.line);
    }
  }

  #readRow(words: Words): Distribution {
    if (words.takes("uniform")) return this.#uniform;
    return this.letter === "T" && words.takes("reset") ? this.start : readRow(words, this.#columns.count);
  }

  #filled(chance: number, line: number): Distribution {
    if (chance === 0) return NOTHING;
    this.#spend(this.#columns.count, line);
    return { outcomes: this.#columns.all, chances: this.#columns.all.map(() => chance) };
  }

  #setRows(action: number, state: number, whole: Distribution, line: number): void {
    this.#change(action, state, line, () => ({ whole, line }));
  }

  #setCells(action: number, state: number, column: number, chance: number, line: number): void {
    this.#change(action, state, line, (row = { whole: NOTHING, line }) => {
      row.line = line;
      row.cells = (row.cells ?? new Map()).set(column, chance);
      return row;
    });
  }

  #change(action: number, state: number, line: number, changed: (row: Row | undefined) => Row): void {
    const [actions, states] = [this.preamble.actions.each(action), this.preamble.states.each(state)];
    this.#spend(actions.length * states.length, line);
    for (const one of actions) {
      const rows = this.#rows[one] as (Row | undefined)[];
      for (const from of states) rows[from] = changed(rows[from]);
    }
  }
}

function overridden(whole: Distribution, cells: Map<number, number>): Distribution {
  const entries = [...entriesOf(whole).filter(([outcome]) => !cells.has(outcome)), ...cells]
    .filter(([, chance]) => chance > 0)
    .sort(([a], [b]) => a - b);
  return { outcomes: entries.map(([outcome]) => outcome), chances: entries.map(([, chance]) => chance) };
}
