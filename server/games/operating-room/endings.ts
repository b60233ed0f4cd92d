/** The endings that the rules reach by themselves, each with its share of the score. A script cannot take their ids. */
export const BUILT_IN_ENDINGS = {
  /** The team stopped, with no way back to the protocol. */
  halted: 1,
  /** The team gave up waiting for a person. */
  abandoned: 0.5,
  /** The way taken leaves the diagram waiting for ever, which is its author's fault and not the team's. */
  deadlocked: 1,
  /** A No-Go with something wrong that called for one. */
  "no-go": 1,
  "needless-no-go": 0.3,
  /** Something wrong reached the patient. */
  harmed: 0.1,
  arrest: 0.1,
} as const;

export type BuiltInEnding = keyof typeof BUILT_IN_ENDINGS;

export const RESERVED_ENDINGS: readonly string[] = Object.keys(BUILT_IN_ENDINGS);
