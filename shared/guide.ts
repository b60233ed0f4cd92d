import type { Localised, Text } from "./text.ts";

/** The answers to one seed of a scenario, for its instructor alone. They must fit on one printed page. */
export type Guide = {
  /** The same for all seeds that hide the same thing. Null where the seed changes nothing worth a name. */
  variant: Localised | null;
  sections: { title: Text; lines: Text[] }[];
  /** What learners without a seat might watch for. Learners read this, so it gives no answer away. */
  watchFor: Localised[];
};
