import type { Interruption, Objective, Outcome } from "../../shared/debrief.ts";
import type { Pair } from "../../shared/pairs.ts";
import { type Language, type Localised, type Phrases, type Text, untranslated } from "../../shared/text.ts";

/** Each game's phrases, by its id. They are plain data, so that the store's thread can be handed them. */
export type Phrasebook = Readonly<Record<string, Phrases>>;

export const both = ([en, fr]: Pair): Localised => ({ en, fr });

export const OUTCOMES: Record<Objective["outcome"], Localised> = {
  met: both(["Met", "Atteint"]),
  missed: both(["Missed", "Manqué"]),
  "not-reached": both(["Not reached", "Non abordé"]),
  "by-npc": both(["Done by an NPC", "Fait par un PNJ"]),
  unknown: both(["Not recorded", "Non enregistré"]),
};

const INTERRUPTED: Partial<Record<string, Localised>> = {
  "ended-early": both(["Ended early", "Séance interrompue"]),
  "time-limit": both(["Time is up", "Temps écoulé"]),
  fault: both(["Stopped by a fault", "Arrêt sur erreur"]),
  "other-rules": both(["Closed by an update", "Close par une mise à jour"]),
} satisfies Record<Interruption, Localised>;

const own = <Value>(table: Readonly<Record<string, Value>> | undefined, key: string) =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

function wordsOf(text: Text, language: Language, phrases: Phrases | undefined): string {
  if (!("key" in text)) return text[language];
  return (own(phrases?.[language], text.key) ?? text.key).replace(/{{(\w+)}}/g, (blank, name: string) => {
    const value = own(text.params, name);
    if (value === undefined) return blank;
    return typeof value === "number" ? String(value) : wordsOf(value, language, phrases);
  });
}

export function localise(text: Text, phrases: Phrases | undefined): Localised {
  return { en: wordsOf(text, "en", phrases), fr: wordsOf(text, "fr", phrases) };
}

/** The game's own verdict, or else the host's reason for stopping the session. */
export function endingOf({ ending, debrief: { verdict } }: Outcome, phrases: Phrases | undefined): Localised {
  return verdict ? localise(verdict.title, phrases) : (own(INTERRUPTED, ending) ?? untranslated(ending));
}
