import { type Localised, untranslated } from "../../../shared/text.ts";
import { parameterIn } from "../../../shared/vignettes.ts";
import type { Beat, Vignette } from "./vignette.ts";

export type Value = string | number | Localised;

/** A vignette in which `$name` may stand for a text, a word or a duration. */
export type Definition = Vignette<number | string>;

/** The caller has checked that each parameter has a value of its kind. */
export function instantiate({ roles, timeline, ending }: Definition, values: Record<string, Value>): Vignette {
  const filled = <Own extends Value | null>(given: Own) => {
    const name = parameterIn(given);
    return (name === undefined ? given : values[name]) as Own;
  };
  const text = (given: Localised) => {
    const words = filled<Localised | string>(given);
    return typeof words === "string" ? untranslated(words) : words;
  };
  const tracksOf = (tracks: Definition["ending"]): Beat["tracks"] =>
    mapped(tracks, (steps) =>
      steps.map((step) => ({
        do: step.do,
        with: filled(step.with),
        words: step.words && text(step.words),
        seconds: Number(filled(step.seconds)),
      })),
    );
  return {
    roles: mapped(roles, (role) => ({ ...role, is: role.is.map(filled) })),
    timeline: timeline.map(({ caption, prop, seconds, tracks }) => ({
      caption: text(caption),
      prop: filled(prop),
      seconds: Number(filled(seconds)),
      tracks: tracksOf(tracks),
    })),
    ending: tracksOf(ending),
  };
}

const mapped = <From, To>(rows: Record<string, From>, change: (row: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, change(row)]));
