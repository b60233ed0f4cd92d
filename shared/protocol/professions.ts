import type { SeatId } from "../audience.ts";
import type { Seat } from "../briefing.ts";
import { wordsOf } from "../words.ts";

/** Enough to match surgeon with surgery, and nurse with nursing. */
const STEM_LETTERS = 4;

/** Stems that name one profession, with the abbreviations of French and British theatres. */
const SAME_AS = new Map(
  Object.entries({ nurs: ["infi", "ide", "ibod", "rn"], anes: ["anae", "iade", "crna"], surg: ["chir"] }).flatMap(
    ([stem, others]) => others.map((other) => [other, stem]),
  ),
);

function stemsOf(words: string): string[] {
  return wordsOf(words)
    .map((word) => word.replace(/^neuro(?=.)/, "").slice(0, STEM_LETTERS))
    .flatMap((stem) => SAME_AS.get(stem) ?? (stem.length === STEM_LETTERS ? stem : []));
}

/** The seats whose names a profession matches best. One that matches none may take any. */
export function seatsFor(profession: string | null, seats: readonly Seat[]): SeatId[] {
  const own = stemsOf(profession ?? "");
  const share = (stems: string[]) => stems.filter((stem) => own.includes(stem)).length / Math.max(1, stems.length);
  const fits = seats.map(({ name }) => Math.max(share(stemsOf(name.en)), share(stemsOf(name.fr))));
  const best = Math.max(...fits);
  return seats.filter((_, index) => fits[index] === best).map(({ id }) => id);
}
