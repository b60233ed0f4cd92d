import type { Json } from "./json.ts";
import type { Work } from "./protocol/studio.ts";
import { type Localised, untranslated } from "./text.ts";

/** A script may give one text for every language. Whatever is no text reads as an empty one. */
export function localisedOf(value: Json | undefined): Localised {
  if (typeof value === "string") return untranslated(value);
  const { en, fr } = Object(value);
  return { en: typeof en === "string" ? en : "", fr: typeof fr === "string" ? fr : "" };
}

export const titleOf = (script: Json): Localised => localisedOf(Object(script).title);

/** Under a title that tells it from its original. */
export function asCopy(work: Work): Work {
  const { en, fr } = titleOf(work.script);
  if (!en || !fr) return work;
  return { ...work, script: { ...Object(work.script), title: { en: `${en} (copy)`, fr: `${fr} (copie)` } } };
}

const LONGEST_STEM = 40;

/** An id for a new row, from its name. It stays when the row is renamed, so nothing that refers to the row breaks. */
export function idFrom(name: string, taken: Iterable<string>): string {
  const letters = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = (letters.match(/[a-z\d]+/g) ?? []).join("-").slice(0, LONGEST_STEM);
  const stem = /^[a-z]/.test(words) ? words : `row${words && "-"}${words}`;
  const used = new Set(taken);
  let id = stem;
  for (let count = 2; used.has(id) || id in Object.prototype; count++) id = `${stem}-${count}`;
  return id;
}
