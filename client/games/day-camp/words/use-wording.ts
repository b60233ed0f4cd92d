import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Emotion } from "../../../../shared/affect.ts";
import { nameIn } from "../../../../shared/games/day-camp/explain.ts";
import type { DRILL_PHRASES } from "../../../../shared/games/day-camp/phrases/drill.ts";
import { type Text, untranslated } from "../../../../shared/text.ts";
import { useText } from "../../../texts/use-text.ts";
import { useViewer } from "../viewer.tsx";
import type { en } from "./en.ts";

export type Wording = keyof typeof en | keyof typeof DRILL_PHRASES;

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const useWording = () => useWordingOf<Wording>();

/** In the reader's language: `say` gives the screens' own words, `words` any text, and `name` what an id stands for. */
export function useWordingOf<Key extends string>() {
  const words = useText();
  const { language } = useTranslation().i18n;
  const { backdrop } = useViewer();
  return useMemo(() => {
    const say = (key: Key | Wording, params: Record<string, Text | string | number> = {}): string => {
      const texts = Object.entries(params).map(([name, value]) => [
        name,
        typeof value === "string" ? untranslated(value) : value,
      ]);
      return words({ key, params: Object.fromEntries(texts) });
    };
    const name = (id: string) => words(nameIn(backdrop, id));
    return {
      words,
      say,
      name,
      names: (ids: readonly string[]) => ids.map(name).join(", "),
      activity: (id: string | null) => (id === null ? say("plan.free") : name(id)),
      emotion: (emotion: Emotion) => capitalised(words({ key: `emotion.${emotion}` })),
      /** `minute` counts from midnight. */
      time: (minute: number) =>
        say("hud.time", { hours: Math.floor(minute / 60), minutes: String(minute % 60).padStart(2, "0") }),
      /** Of a chance in thousandths. It is rounded down, like a legend's bands, but only 0 reads as 0. */
      percent: (chance: number) =>
        (chance > 0 && chance < 10 ? "< " : "") +
        (chance > 0 ? Math.max(1, Math.floor(chance / 10)) / 100 : 0).toLocaleString(language, { style: "percent" }),
      signed: (value: number) => value.toLocaleString(language, { signDisplay: "exceptZero" }).replace("-", "−"),
    };
  }, [words, language, backdrop]);
}
