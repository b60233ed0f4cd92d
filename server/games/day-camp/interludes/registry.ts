import { hideAndSeek } from "../hide-and-seek/interlude.ts";
import { outing } from "../outing/outing.ts";
import type { Script } from "../script/script.ts";
import type { Interlude, Terms } from "./interlude.ts";

export const INTERLUDES: readonly Interlude[] = [hideAndSeek, outing];

export const interludeNamed = (id: string) => INTERLUDES.find((each) => each.id === id) as Interlude;

/** Those that a script has. */
export const interludesIn = (script: Script): { interlude: Interlude; terms: Terms }[] =>
  INTERLUDES.flatMap((interlude) => {
    const terms = interlude.termsOf(script);
    return terms ? [{ interlude, terms }] : [];
  });
