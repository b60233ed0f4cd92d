import { z } from "zod";
import { untranslated } from "../../../shared/text.ts";

/** What an author may write in place of a field's full form. */
export const SHORT_FORMS = new WeakMap<z.core.$ZodType, { short: z.ZodType }>();

/** Unlike a union of the two forms, it reports a mistake inside the full one where it is. */
export function abbreviated<Full extends z.ZodType>(full: Full, short: z.ZodType, expand: (given: unknown) => unknown) {
  const field = z.preprocess(expand, full);
  SHORT_FORMS.set(field, { short });
  return field;
}

/** As in BPMN, so that an action can take the id of its task. */
export const id = z
  .string()
  .max(200)
  .regex(/^[A-Za-z_][\w.>-]*$/, "an id starts with a letter and holds no space or accent")
  .refine((word) => !(word in Object.prototype), "this word is reserved");
const words = z.string().trim().min(1).max(2_000);
export const translations = z.strictObject(
  { en: words, fr: words },
  { error: ({ input }) => (input === undefined ? undefined : "expected some words, or both `en` and `fr`") },
);
export const text = abbreviated(translations, words, (given) =>
  typeof given === "string" ? untranslated(given) : given,
);
/** A time of day, as seconds from midnight. */
export const time = z
  .string({ error: 'expected a time such as "18:30"' })
  .regex(/^([01]?\d|2[0-3])[:h][0-5]\d$/, 'expected a time such as "18:30"')
  .transform((words) => words.split(/[:h]/).reduce((total, part) => 60 * (total + Number(part)), 0));
export const point = z.tuple([z.number(), z.number()]);
export const condition = z.record(id, z.union([id.transform((value) => [value]), z.array(id).min(1)]));
export const table = <Row extends z.ZodType>(row: Row, most: number) =>
  z
    .record(id, row)
    .refine((rows) => Object.keys(rows).length <= most, {
      error: `at most ${most} are allowed`,
      params: { text: { en: `Give at most ${most}.`, fr: `Il en faut au plus ${most}.` } },
    })
    .meta({ maxProperties: most });
export const filled = (rows: object) => Object.keys(rows).length > 0;
