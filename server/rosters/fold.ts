import { wordsOf } from "../../shared/words.ts";

/** Two ways of typing one name or heading give the same text. */
export const fold = (text: string): string => wordsOf(text).join(" ") || text;
