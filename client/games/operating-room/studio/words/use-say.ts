import { useTranslation } from "react-i18next";
import { phrasesOf, under } from "../../../../../shared/pairs.ts";
import { type Language, type Localised, untranslated } from "../../../../../shared/text.ts";
import type { Option } from "../../../../components/forms/names.ts";
import { useText } from "../../../../texts/use-text.ts";
import { DIAGRAM_WORDS } from "./diagram.ts";
import { FORM_WORDS } from "./forms.ts";
import { HIDING_WORDS } from "./hiding.ts";
import { THING_WORDS } from "./things.ts";

const WORDS = { ...DIAGRAM_WORDS, ...FORM_WORDS, ...HIDING_WORDS, ...THING_WORDS };
const PREFIX = "case.";

export const PHRASES = phrasesOf(under(PREFIX, WORDS));

export type Key = keyof typeof WORDS;
type Under<Prefix extends string, Each = Key> = Each extends `${Prefix}.${infer Rest}` ? Rest : never;

/** For words that go into the script, which must hold both languages. */
export function inBoth(key: Key, params: Record<string, Localised> = {}): Localised {
  const filled = (template: string, language: Language) =>
    template.replace(/{{(\w+)}}/g, (_, name) => params[name]?.[language] ?? "");
  return { en: filled(WORDS[key][0], "en"), fr: filled(WORDS[key][1], "fr") };
}

/** The editor's own words, in the reader's language. */
export function useSay() {
  const words = useText();
  const language = useTranslation().i18n.resolvedLanguage as Language;
  function say(key: Key, params: Record<string, string | number> = {}): string {
    const texts = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "string" ? untranslated(value) : value,
    ]);
    return words({ key: PREFIX + key, params: Object.fromEntries(texts) });
  }
  return {
    say,
    words,
    language,
    percent: (share: number) => share.toLocaleString(language, { style: "percent" }),
    /** Each value with its words. */
    listed: <Prefix extends string>(prefix: Prefix, values: readonly Under<Prefix>[]): Option[] =>
      values.map((value) => ({ value, label: say(`${prefix}.${value}` as Key) })),
  };
}
