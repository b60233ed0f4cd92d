import type { Pomdp } from "../model.ts";
import { readStart } from "./chances.ts";
import { isField, type Preamble, readPreamble } from "./preamble.ts";
import { Rewards } from "./rewards.ts";
import { Table } from "./table.ts";
import { isNumber, Mistake, quoted, Words } from "./words.ts";

/** The model always has rewards. `values` says whether the file gave them as costs. */
export type PomdpFile = { model: Pomdp; values: Preamble["values"] };

/** Reads Cassandra's `.pomdp` format, or gives the first mistake with its line. */
export function readPomdp(text: string): PomdpFile | { mistake: string } {
  try {
    return fileOf(new Words(text));
  } catch (failure) {
    if (failure instanceof Mistake) return { mistake: failure.message };
    throw failure;
  }
}

function fileOf(words: Words): PomdpFile {
  const preamble = readPreamble(words);
  const start = readStart(words, preamble.states);
  const parts = { T: new Table("T", preamble, start), O: new Table("O", preamble, start), R: new Rewards(preamble) };
  for (let word = words.next; word !== ""; word = words.next) {
    if (word !== "T" && word !== "O" && word !== "R") throw stray(words);
    words.take();
    words.expect(":", `"${word}"`);
    parts[word].read(words);
  }
  const dynamics = { transitions: parts.T.finished(), percepts: parts.O.finished() };
  const { discount, values, states, actions, observations } = preamble;
  const sizes = { states: states.count, actions: actions.count, observations: observations.count };
  return { model: { ...sizes, discount, start, ...dynamics, rewards: parts.R.expected(dynamics) }, values };
}

function stray(words: Words): Mistake {
  const { next, nextLine } = words;
  if (isNumber(next)) return new Mistake(nextLine, `${quoted(next)} is one number more than is needed here.`);
  if (next !== "start" && !isField(next)) return words.unexpected('"T:", "O:" or "R:"');
  const order = "the five opening lines, then the start, then T, O and R";
  return new Mistake(nextLine, `"${next}" is repeated or out of place. The order is ${order}.`);
}
