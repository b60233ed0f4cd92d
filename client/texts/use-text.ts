import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import type { Language, Text } from "../../shared/text.ts";

/** French puts a space before some marks and inside guillemets, and a line must not break there. */
const unbroken = (words: string) => words.replace(/ (?=[?!:;»])|(?<=«) /g, "\u00a0");

/** With the language's decimal mark. Thousands are not parted, since a number may be a year or a code. */
export const figureIn = (language: Language, value: number): string =>
  language === "fr" ? String(value).replace(".", ",") : String(value);

/** Turns a game's text into words of the reader's language. Phrases come from the game that is on screen. */
export function useText(): (text: Text) => string {
  const { t, i18n } = useTranslation("game");
  const language = i18n.resolvedLanguage as Language;
  return useCallback(
    function words(text: Text): string {
      if (!("key" in text)) return unbroken(text[language]);
      const params = Object.entries(text.params ?? {}).map(([name, value]) => [
        name,
        typeof value === "number" ? figureIn(language, value) : words(value),
      ]);
      return unbroken(t(text.key, { replace: Object.fromEntries(params) }));
    },
    [t, language],
  );
}
