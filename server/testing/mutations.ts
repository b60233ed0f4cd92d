import fc from "fast-check";
import { runs } from "./counts.ts";

/** A fixed seed, so that a failure is never chance. `npm run evidence` tries thirty times as many inputs. */
export const seeded = (quick: number) => ({ seed: 1, numRuns: runs({ quick, full: 30 * quick }) });

/** What PostgreSQL refuses, what JSON garbles, what every object inherits, and what other syntaxes give a meaning. */
const AWKWARD_TEXTS = ["", " ", "\0", "a\0b", "\ud800", "__proto__", "constructor", "toString", "é💉", "x".repeat(300)];
const MARKS = [..."\"'<>&,;:=%*[]{}#\\/-\t\n\r"];
const AWKWARD_NUMBERS = [0, -1, 0.5, 1e-9, 1e6, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 1e308];

export const awkwardText = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD_TEXTS) },
  fc.constantFrom(...MARKS),
  fc.string({ unit: "binary", maxLength: 8 }),
);
const awkwardNumber = fc.constantFrom(...AWKWARD_NUMBERS);
export const anyJson: fc.Arbitrary<unknown> = fc.oneof(
  awkwardText,
  awkwardNumber,
  fc.constantFrom(null, true, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Even over its range, whereas `fc.nat` favours the ends, and so a file's first lines. */
const place = fc.noBias(fc.nat());
const at = <Item>(items: readonly Item[], index: number) => items[index % items.length] as Item;
const fewOf = <Edit>(edit: fc.Arbitrary<Edit>) =>
  fc.oneof({ weight: 3, arbitrary: fc.tuple(edit) }, fc.array(edit, { minLength: 2, maxLength: 3 }));

type Slot = [holder: Record<string, unknown>, key: string];

function slotsIn(value: unknown): Slot[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]): Slot[] => [[value as Slot[0], key], ...slotsIn(inner)]);
}

/** Valid data with a few changes. Most keep a value's type, so that they get past a schema to what lies behind it. */
export function mutatedJson(valid: unknown): fc.Arbitrary<unknown> {
  const kind = fc.noBias(fc.constantFrom("alike", "alike", "alike", "other", "borrow", "drop", "rename"));
  const edit = fc.record({ kind, where: place, from: place, text: awkwardText, number: awkwardNumber, other: anyJson });
  return fewOf(edit).map((edits) => {
    const root = { value: structuredClone(valid) };
    for (const { kind, where, from, text, number, other } of edits) {
      const slots = slotsIn(root);
      if (slots.length === 0) break;
      const [holder, key] = at(slots, where);
      const old = holder[key];
      const put = (name: string, value: unknown) =>
        Object.defineProperty(holder, name, { value, enumerable: true, writable: true, configurable: true });
      if (kind === "alike") put(key, typeof old === "number" ? number : text);
      else if (kind === "other") put(key, structuredClone(other));
      else if (kind === "borrow") put(key, structuredClone(Reflect.get(...at(slots, from))));
      else if (Array.isArray(holder)) holder.splice(Number(key), 1, ...(kind === "drop" ? [] : [old, old]));
      else if (delete holder[key] && kind === "rename") put(text, old);
    }
    return root.value ?? null;
  });
}

/** A valid text with a few of its words, numbers, marks or lines changed, or cut short. */
export function mutatedText(valid: string): fc.Arbitrary<string> {
  const kind = fc.noBias(
    fc.constantFrom("word", "word", "number", "number", "borrow", "drop", "repeat", "mark", "cut"),
  );
  const edit = fc.record({ kind, where: place, from: place, text: awkwardText, number: awkwardNumber });
  const units = { number: /-?\d+(\.\d+)?/g, word: /[\w.-]+/g, line: /.*\n/g, mark: /[^\w\s]/g };
  return fewOf(edit).map((edits) =>
    edits.reduce((whole, { kind, where, from, text, number }) => {
      if (kind === "cut") return whole.slice(0, where % (whole.length + 1));
      const unit = kind === "drop" || kind === "repeat" ? "line" : kind === "borrow" ? "word" : kind;
      const found = [...whole.matchAll(units[unit])];
      if (found.length === 0) return whole;
      const { 0: old, index } = at(found, where);
      const fresh = { word: text, mark: text, number, borrow: at(found, from)[0], drop: "", repeat: old + old }[kind];
      return whole.slice(0, index) + fresh + whole.slice(index + old.length);
    }, valid),
  );
}

/** A valid file with a few bytes changed or cut short, or else noise. */
export function mutatedBytes(valid: Uint8Array): fc.Arbitrary<Buffer> {
  const changed = fewOf(fc.tuple(place, fc.nat(255))).map((edits) => {
    const bytes = Buffer.from(valid);
    for (const [where, byte] of edits) bytes[where % bytes.length] = byte;
    return bytes;
  });
  const cut = place.map((length) => Buffer.from(valid.subarray(0, length % valid.length)));
  return fc.oneof({ weight: 3, arbitrary: changed }, cut, fc.uint8Array().map(Buffer.from));
}
