import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Cell } from "../../../../shared/games/arena/field.ts";
import type { Piece } from "../../../../shared/games/arena/picture.ts";
import type { Side } from "../../../../shared/games/arena/ruleset.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { useText } from "../../../texts/use-text.ts";
import { SCREENS } from "./screens.ts";

export type Wording = keyof typeof SCREENS;

export const columnName = (x: number) => String.fromCharCode(65 + x);
export const cellName = ([x, y]: Cell) => columnName(x) + (y + 1);

/** In the reader's language: `say` gives the screens' own words, and `words` any text. */
export function useWording() {
  const words = useText();
  const { language } = useTranslation().i18n;
  return useMemo(() => {
    const plurals = new Intl.PluralRules(language);
    const table: Partial<Record<string, Pair>> = SCREENS;
    function say(key: Wording, params: Record<string, string | number> = {}): string {
      const form = typeof params.count === "number" ? table[`${key}.${plurals.select(params.count)}`] : undefined;
      const [en, fr] = form ?? SCREENS[key];
      return words({ en, fr }).replace(/{{(\w+)}}/g, (_, name: string) => String(params[name]));
    }
    /** One's `own` children need no side. */
    function nameOf({ side, patrol, id }: Pick<Piece, "side" | "patrol" | "id">, own?: Side): string {
      const colour = language === "fr" ? say(side).toLowerCase() : say(side);
      return say(side === own ? "child" : "child.of", { side: colour, patrol: say(patrol), id });
    }
    return { words, say, nameOf };
  }, [words, language]);
}
