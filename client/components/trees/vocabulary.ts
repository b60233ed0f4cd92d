import type { Json } from "../../../shared/json.ts";

/** What a game's trees may say. An `endless` act goes on for ever unless it is given seconds. */
export type Vocabulary = {
  acts: Record<string, { words: readonly string[]; timing: "none" | "timed" | "endless" }>;
  conditions: readonly string[];
  signals: readonly string[];
};

const USUAL_SECONDS = 3;

/** An act that works as it stands. It keeps what it can of the one that it replaces. */
export function freshAct(
  { acts }: Vocabulary,
  act: string,
  was: { with?: Json | undefined; seconds?: Json | undefined } = {},
): Json {
  const { words = [], timing = "none" } = acts[act] ?? {};
  const word = words.find((each) => each === was.with) ?? words[0];
  return {
    do: act,
    ...(word !== undefined && { with: word }),
    ...(timing !== "none" && { seconds: was.seconds ?? USUAL_SECONDS }),
  };
}

export const freshLeaf = (vocabulary: Vocabulary, kind: "do" | "check"): Json =>
  kind === "do"
    ? freshAct(vocabulary, Object.keys(vocabulary.acts)[0] as string)
    : { check: vocabulary.conditions[0] ?? null };
