import type { Need, Resource } from "../../../../shared/games/day-camp/entities.ts";
import type { HappeningKind } from "../../../../shared/games/day-camp/phrases/happenings.ts";
import type { Norm } from "../../../../shared/games/day-camp/vocabulary.ts";
import type { Stimulus } from "../../../ai/appraisal/stimulus.ts";

/** What a character can have at stake. */
export type Stake = Need | Resource | "company" | "comfort" | "safety";

/** What an event is, whoever meets it. `does` is to its patient's goals, and `gains` to its agent's. */
export type Facts = Partial<
  Pick<Stimulus, "intent" | "suddenness" | "probability" | "imminence" | "controllability" | "force">
> & {
  does?: Partial<Record<Stake, number>>;
  gains?: Partial<Record<Stake, number>>;
  conduct?: Partial<Record<Norm, number>>;
  /** Whether those nearby notice it. */
  seen?: boolean;
};

export const ORDINARY = {
  intent: 1,
  suddenness: 0.2,
  probability: 1,
  imminence: 0.2,
  controllability: 0.5,
  force: 0.5,
};
const MISDEED = { suddenness: 0.7, imminence: 0.7, controllability: 0.75, seen: true };
const FRIGHT = { suddenness: 0.95, probability: 0.8, imminence: 1, controllability: 0.3, force: 0.8 };
const SIGHT = { suddenness: 0.5, does: { fun: 0.35 } };

/** No row names an emotion: that is for each character's appraisal. An empty `does` is filled in where it happens. */
export const HAPPENINGS: Record<HappeningKind, Facts> = {
  activity: { suddenness: 0.1, imminence: 0.1 },
  chore: { intent: 0.3, suddenness: 0.35, imminence: 0.5, does: { fun: -0.4 } },
  delight: { suddenness: 0.9, imminence: 0.3, does: { fun: 1 } },
  feat: { suddenness: 0.4, does: { esteem: 0.8 }, conduct: { excellence: 1 } },
  play: { suddenness: 0.1, imminence: 0.1 },
  crowded: { intent: 0.3, suddenness: 0.1, imminence: 0.4, controllability: 0.7, does: { fun: -0.45 } },
  unled: { intent: 0.3, suddenness: 0.1, does: { fun: -0.2 } },
  prospect: { intent: 0.3, probability: 0.45, imminence: 0.4, controllability: 0.4 },
  peril: { ...FRIGHT, suddenness: 0.8, force: 0.6 },
  soaked: { suddenness: 0.15, controllability: 0.1, force: 0.8, does: { comfort: -0.7 } },
  sweltering: { suddenness: 0.1, controllability: 0.1, force: 0.8, does: { comfort: -0.6 } },
  thunder: { ...FRIGHT, controllability: 0, does: { safety: -0.15 } },
  alarm: { ...FRIGHT, probability: 0.5, controllability: 0.6 },
  "all-clear": { suddenness: 0.4, does: { safety: 0.4 } },
  win: { suddenness: 0.5, does: { esteem: 0.9 }, conduct: { excellence: 1 }, seen: true },
  last: { intent: 0.4, imminence: 0.85, controllability: 0.3, does: { esteem: -0.25 }, conduct: { excellence: -0.7 } },
  "hide-and-seek": { suddenness: 0.5 },
  lost: { probability: 0.7, imminence: 0.6, controllability: 0.2, does: { safety: -0.3, company: -0.4 } },
  recovered: { suddenness: 0.5, does: { safety: 0.5, company: 0.5 } },
  sought: { suddenness: 0.5, does: { esteem: 0.9 }, conduct: { excellence: 1 } },

  company: { suddenness: 0.15, imminence: 0.1, does: { company: 0.45 } },
  rivalry: { intent: 0.4, probability: 0.65, imminence: 0.4, controllability: 0.6, does: { company: -0.5 } },
  chat: { does: { attention: 0.4 }, gains: { attention: 0.6 } },
  "left-out": { intent: 0.3, suddenness: 0.3, controllability: 0.3, does: { attention: -0.8 } },
  snatch: { ...MISDEED, does: { toy: -0.9 }, gains: { toy: 0.7 }, conduct: { fairness: -0.8 } },
  tease: { ...MISDEED, does: { esteem: -0.9 }, gains: { esteem: 0.5 }, conduct: { kindness: -0.9 } },
  jump: { ...MISDEED, does: { place: -0.7 }, gains: { place: 0.6 }, conduct: { fairness: -0.9 } },
  insult: { ...MISDEED, suddenness: 0.55, does: { esteem: -0.6 }, conduct: { kindness: -0.5 } },
  beaten: { intent: 0.4, suddenness: 0.2, controllability: 0.15, does: { esteem: -0.8 } },
  "show-off": { does: { esteem: 0.45 }, conduct: { excellence: 0.6 } },
  console: { does: { comfort: 0.5 }, gains: { reputation: 0.4 }, conduct: { kindness: 0.8 } },
  apology: { suddenness: 0.4, does: { esteem: 0.5 }, gains: { reputation: 0.4 }, conduct: { kindness: 0.5 } },
  outburst: { ...FRIGHT, intent: 0.2, does: { safety: -0.65 } },
  "lost-control": {
    intent: 0.4,
    suddenness: 0.3,
    imminence: 0.8,
    controllability: 0.25,
    does: { reputation: -0.45 },
    conduct: { obedience: -1, kindness: -1 },
  },

  story: { suddenness: 0.85, imminence: 0.3, does: { fun: 0.8 } },
  flames: { ...FRIGHT, suddenness: 0.8, force: 0.6 },
  rally: { suddenness: 0.85, imminence: 0.3, does: { fun: 0.75 } },
  triumph: { suddenness: 0.5, does: { esteem: 0.7 }, conduct: { excellence: 0.9 } },
  celebrated: { suddenness: 0.9, imminence: 0.3 },
  uncelebrated: { controllability: 0.2, does: { attention: -0.7 } },
  party: { suddenness: 0.85, imminence: 0.3, does: { fun: 0.8 } },
  "stared-at": { intent: 0.4, suddenness: 0.4, imminence: 0.6, does: { reputation: -0.4 } },
  "bad-blood": { probability: 0.7, imminence: 0.45, controllability: 0.3, does: { safety: -0.35 } },
  peace: { suddenness: 0.85, imminence: 0.3, does: { company: 0.35 } },
  reunion: { suddenness: 0.85, imminence: 0.3, does: { comfort: 0.7 } },
  "show-parent": { suddenness: 0.4, does: { esteem: 0.4 }, conduct: { excellence: 0.6 } },

  "kept-from": { intent: 0.4, suddenness: 0.15, imminence: 0.5, controllability: 0.65 },
  disobey: { imminence: 0.5, controllability: 0.7, conduct: { obedience: -0.8 }, seen: true },
  meal: { suddenness: 0.1, imminence: 0.1, does: { food: 0.7 } },
  dessert: { suddenness: 0.6, does: { food: 0.5, fun: 0.7 } },
  "no-dessert": { suddenness: 0.35, controllability: 0.1, does: { fun: -0.6 } },
  nap: { suddenness: 0, imminence: 0 },

  comfort: { suddenness: 0.3 },
  reconciled: { suddenness: 0.4, does: { company: 0.7 } },
  praised: { suddenness: 0.4, does: { reputation: 0.8 }, conduct: { excellence: 0.9, kindness: 0.9 } },
  flattered: { does: { attention: 0.12 } },
  "found-out": {
    imminence: 0.8,
    controllability: 0.6,
    does: { reputation: -0.1 },
    conduct: { kindness: -1, obedience: -0.9 },
  },
  justice: { does: { esteem: 0.6 }, conduct: { fairness: 0.7 } },
  wronged: { ...MISDEED, controllability: 0.5, does: { reputation: -0.9 }, conduct: { fairness: -0.9 } },

  proposal: { probability: 0.9, suddenness: 0.3, imminence: 0.5, controllability: 0.85, force: 0.6 },
  overruled: { ...MISDEED, seen: false, controllability: 0.6, does: { esteem: -0.8 }, conduct: { fairness: -0.5 } },
  treat: { suddenness: 0.65 },
  slight: { intent: 0.4, suddenness: 0.2, controllability: 0.3 },
  chapter: { suddenness: 0.6, does: { esteem: 0.9 }, conduct: { excellence: 1 } },

  ices: SIGHT,
  dog: SIGHT,
  busker: SIGHT,
  fountain: SIGHT,
  "dog-feared": FRIGHT,
  "busker-feared": FRIGHT,
  "fountain-feared": FRIGHT,
  "kept-waiting": { suddenness: 0, imminence: 0.1, does: { fun: -0.25 } },
  hurried: { intent: 0.4, controllability: 0.3, does: { attention: -0.6 } },
  "left-behind": { ...FRIGHT, intent: 0.2, does: { safety: -0.4 } },
  "close-call": FRIGHT,
  outing: { suddenness: 0.4, does: { fun: 0.5 } },
  stranger: { probability: 0.5, imminence: 0.45, controllability: 0.4, does: { company: -0.6 } },
};
