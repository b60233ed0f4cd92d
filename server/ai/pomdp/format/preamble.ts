import { inFigures, LIMITS } from "./limits.ts";
import { Names } from "./names.ts";
import { Mistake, type Words } from "./words.ts";

export type Preamble = {
  discount: number;
  values: "reward" | "cost";
  states: Names;
  actions: Names;
  observations: Names;
};

const FIELDS: { [Field in keyof Preamble]: (words: Words) => Preamble[Field] } = {
  discount(words) {
    const discount = words.number("the discount");
    if (discount < 0 || discount > 1) throw new Mistake(words.line, "The discount must be from 0 to 1.");
    return discount;
  },
  values(words) {
    if (words.takes("reward")) return "reward";
    if (words.takes("cost")) return "cost";
    throw words.unexpected('"reward" or "cost"');
  },
  states: (words) => new Names("states", words),
  actions: (words) => new Names("actions", words),
  observations: (words) => new Names("observations", words),
};

export const isField = (word: string): word is keyof Preamble => Object.hasOwn(FIELDS, word);

/** The five lines that open a file, in any order. */
export function readPreamble(words: Words): Preamble {
  const found: Partial<Preamble> = {};
  for (let field = words.next; isField(field); field = words.next) {
    words.take();
    if (field in found) throw new Mistake(words.line, `"${field}:" is given twice.`);
    words.expect(":", `"${field}"`);
    Object.assign(found, { [field]: FIELDS[field](words) });
  }
  const missing = Object.keys(FIELDS).find((field) => !(field in found));
  if (missing) throw words.unexpected(`"${missing}:" among the opening lines`);
  const preamble = found as Preamble;
  for (const kind of ["states", "observations"] as const) {
    if (preamble.actions.count * preamble[kind].count <= LIMITS.pairs) continue;
    throw new Mistake(words.line, `Actions times ${kind} may be at most ${inFigures(LIMITS.pairs)}.`);
  }
  return preamble;
}
