import { type Pair, phrasesOf } from "../../shared/pairs.ts";
import { en } from "./en.ts";
import { fr } from "./fr.ts";
import { CHARACTERS } from "./teaching/characters.ts";
import { CLASSES } from "./teaching/classes.ts";
import { COMPETITIONS } from "./teaching/competitions.ts";
import { FORMS } from "./teaching/forms.ts";
import { LESSONS } from "./teaching/lessons.ts";
import { OBSERVER } from "./teaching/observer.ts";
import { RECORDS } from "./teaching/records.ts";
import { REVIEW } from "./teaching/review.ts";
import { STUDIO } from "./teaching/studio.ts";

const TEACHING = {
  ...CHARACTERS,
  ...CLASSES,
  ...COMPETITIONS,
  ...FORMS,
  ...LESSONS,
  ...OBSERVER,
  ...RECORDS,
  ...REVIEW,
  ...STUDIO,
};
const teaching = phrasesOf(Object.entries<Pair>(TEACHING));

export type SiteWords = Record<keyof typeof en | keyof typeof TEACHING, string>;

/** All the platform's words. */
export const SITE = { en: { ...en, ...teaching.en }, fr: { ...fr, ...teaching.fr } };
