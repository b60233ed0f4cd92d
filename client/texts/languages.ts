import i18next from "i18next";
import { initReactI18next } from "react-i18next";
import { LANGUAGES, type Language, type Phrases } from "../../shared/text.ts";
import { en } from "./en.ts";
import { fr } from "./fr.ts";
import type { SiteWords } from "./site.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "site";
    keySeparator: false;
    resources: { site: SiteWords; game: Record<string, string> };
  }
}

const STORED = "understudy.language";

/** Speaks the language last chosen on this device, or else the browser's. */
export async function startLanguages(): Promise<void> {
  const wanted = [localStorage.getItem(STORED) ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
  i18next.on("languageChanged", (language) => {
    document.documentElement.lang = language;
  });
  await i18next.use(initReactI18next).init({
    lng: wanted.find((tag) => LANGUAGES.includes(tag as Language)) ?? "en",
    resources: { en: { site: en }, fr: { site: fr } },
    defaultNS: "site",
    keySeparator: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  });
}

/** The first download has only the words of `en.ts` and `fr.ts`. A page that is fetched later may use any. */
export async function learnAllWords(): Promise<void> {
  const { SITE } = await import("./site.ts");
  for (const language of LANGUAGES) i18next.addResourceBundle(language, "site", SITE[language]);
}

export function chooseLanguage(language: Language): void {
  localStorage.setItem(STORED, language);
  void i18next.changeLanguage(language);
}

/** Replaces the phrases of the game shown before. */
export function learnPhrases(phrases: Phrases): void {
  for (const language of LANGUAGES) i18next.addResourceBundle(language, "game", phrases[language]);
}
