import type { Pair } from "../../../pairs.ts";

/** Speech bubbles. */
export const SAYINGS = {
  help: ["Eek!", "Aaah !"],
  fire: ["Fire!", "Au feu !"],
  "my-toy": ["My toy!", "Mon jouet !"],
  coming: ["Coming…", "J’arrive…"],
  unfair: ["Not fair!", "Pas juste !"],
  grumble: ["Hmph.", "Pfff."],
  telling: ["I’m telling!", "Je vais le dire !"],
  yuck: ["Yuck.", "Beurk."],
  sorry: ["Sorry…", "Pardon…"],
  look: ["Look at me!", "Regardez !"],
  hungry: ["I’m starving!", "J’ai trop faim !"],
  tired: ["So sleepy…", "J’ai sommeil…"],
  bored: ["Boring!", "C’est nul !"],
  mine: ["Mine!", "À moi !"],
  queue: ["Get in line!", "À la queue !"],
  tease: ["Nyah nyah!", "Nananère !"],
  insult: ["You started it!", "C’est ta faute !"],
  retort: ["Did not!", "Même pas vrai !"],
  meal: ["Time to eat!", "À table !"],
  rest: ["Quiet time!", "Au repos !"],
  no: ["I’d rather not.", "Sans façon."],
  "if-you-insist": ["If you insist.", "Si vous insistez."],
  comfort: ["There, there.", "Là, là."],
  mediate: ["One at a time.", "Chacun son tour."],
  "call-back": ["Come along!", "Allez, viens !"],
  anyone: ["Anybody there?", "Il y a quelqu’un ?"],
  "found-you": ["There you are!", "Te voilà !"],
  praise: ["Well done!", "Bravo !"],
  scold: ["That’s enough!", "Ça suffit !"],
} satisfies Record<string, Pair>;

export type Saying = keyof typeof SAYINGS;
