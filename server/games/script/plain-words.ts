import type { z } from "zod";
import type { Localised } from "../../../shared/text.ts";

const NEEDED = { en: "This must be filled in.", fr: "Ce champ est à remplir." };

/** A schema's complaint, for an author who sees a form and not the script. A `refine` gives its own as `params.text`. */
export function plainWords(issue: z.core.$ZodIssue): Localised | undefined {
  if (issue.code === "custom") return issue.params?.text;
  if (issue.input === undefined) return NEEDED;
  switch (issue.code) {
    case "too_small": {
      const { origin, minimum, inclusive } = issue;
      if (origin === "string") return NEEDED;
      if (origin === "array") return { en: `Give at least ${minimum}.`, fr: `Il en faut au moins ${minimum}.` };
      return inclusive
        ? { en: `This must be ${minimum} or more.`, fr: `La valeur doit être d’au moins ${minimum}.` }
        : { en: `This must be more than ${minimum}.`, fr: `La valeur doit dépasser ${minimum}.` };
    }
    case "too_big": {
      const { origin, maximum, inclusive } = issue;
      if (origin === "string")
        return { en: `Keep to ${maximum} characters.`, fr: `Ne dépassez pas ${maximum} caractères.` };
      if (origin === "array") return { en: `Give at most ${maximum}.`, fr: `Il en faut au plus ${maximum}.` };
      return inclusive
        ? { en: `This must be ${maximum} or less.`, fr: `La valeur doit être d’au plus ${maximum}.` }
        : { en: `This must be less than ${maximum}.`, fr: `La valeur doit être inférieure à ${maximum}.` };
    }
    case "invalid_type":
      return issue.expected === "int"
        ? { en: "This must be a whole number.", fr: "Il faut un nombre entier." }
        : { en: "This kind of value does not fit here.", fr: "Ce type de valeur ne convient pas ici." };
    case "invalid_value":
      return { en: "Pick one of the choices.", fr: "Choisissez l’une des options." };
    case "invalid_format":
    case "invalid_union":
    case "invalid_key":
      return {
        en: "This is incomplete, or not written as the game expects.",
        fr: "Cette valeur est incomplète, ou n’a pas la forme attendue.",
      };
    default:
      return undefined;
  }
}
