/** Red plays first. These are also the seats' ids. */
export const SIDES = ["red", "blue"] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === "red" ? "blue" : "red");

export const bySide = <T>(of: (side: Side) => T): Record<Side, T> => ({ red: of("red"), blue: of("blue") });

/** The kinds of child. Their names promise nothing, since what each can do is drawn for the match. */
export const PATROLS = ["fox", "hare", "owl", "bear"] as const;
export type Patrol = (typeof PATROLS)[number];

export const byPatrol = <T>(of: (patrol: Patrol) => T) =>
  Object.fromEntries(PATROLS.map((patrol) => [patrol, of(patrol)])) as Record<Patrol, T>;

export const TRAITS = ["cost", "move", "sight", "range", "strength"] as const;
export type Trait = (typeof TRAITS)[number];

/** `cost` is in tokens, `strength` is what a balloon takes off `dry`, and the rest are in cells. */
export type Traits = Record<Trait, number>;

/** The rules of one match, which both sides know from its start. Only `patrols` is drawn. */
export type Ruleset = {
  patrols: Record<Patrol, Traits>;
  /** A round is a turn of red's and then one of blue's. After the last, points decide. */
  rounds: number;
  /** How `dry` a child starts. At 0 the child is tagged out. */
  dry: number;
  mostChildren: number;
  /** What each side has for its first turn. */
  tokens: Record<Side, number>;
  /** The tokens that a side collects as each later turn starts: from its base, and from each post that it holds. */
  income: { base: number; post: number };
  /** For each post held when a round ends, and for each rival tagged out. */
  points: { post: number; tag: number };
  /** The most `move` that a child has while carrying the flag. */
  carry: number;
};
