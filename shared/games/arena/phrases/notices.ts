import type { Pair } from "../../../pairs.ts";
import type { Lapse, RefusalCode } from "../actions.ts";

export const REFUSALS: Record<RefusalCode, Pair> = {
  "not-your-turn": ["Wait for your turn.", "Attendez votre tour."],
  "no-such-child": ["That child is not on the field.", "Cet enfant n’est pas sur le terrain."],
  "already-moved": ["That child cannot move again this turn.", "Cet enfant ne peut plus bouger pendant ce tour."],
  "already-thrown": ["That child cannot throw again this turn.", "Cet enfant ne peut plus lancer pendant ce tour."],
  "off-the-map": ["That is off the map.", "C’est en dehors de la carte."],
  "no-such-rival": ["That rival is not in sight.", "Ce rival n’est pas en vue."],
  "out-of-range": ["That rival is out of range.", "Ce rival est hors de portée."],
  "too-dear": ["You do not have enough tokens.", "Vous n’avez pas assez de jetons."],
  "team-full": ["Your team is full.", "Votre équipe est au complet."],
  "base-crowded": ["There is no free cell by your base.", "Il n’y a plus de case libre près de votre base."],
  unknown: ["This game has no such thing.", "Cela n’existe pas dans ce jeu."],
};

export const LAPSE_NAMES: Record<Lapse, Pair> = {
  slow: ["it took too long", "temps dépassé"],
  silent: ["it did not answer", "aucune réponse"],
  malformed: ["its answer could not be read", "réponse illisible"],
  cheating: ["it broke the rules", "règles enfreintes"],
  disconnected: ["it was not connected", "connexion perdue"],
  resigned: ["it gave up", "abandon"],
};

/** The log puts the side's name before each that a side does, so those have no subject. */
export const NEWS = {
  round: ["Round {{round}}", "Manche {{round}}"],
  recruited: ["recruits {{team}}.", "recrute {{team}}."],
  soaked: ["splashes {{target}}.", "arrose {{target}}."],
  tagged: ["tags {{target}} out.", "élimine {{target}}."],
  taken: ["takes a post.", "prend un poste."],
  retaken: ["takes a post from the other side.", "prend un poste à l’autre camp."],
  "flag-taken": ["takes the flag!", "s’empare du drapeau !"],
  "flag-returned": ["gets its flag back.", "récupère son drapeau."],
  "loses-turn": ["loses its turn: {{reason}}.", "perd son tour : {{reason}}."],
  "loses-match": ["loses the match: {{reason}}.", "perd la partie : {{reason}}."],
} as const satisfies Record<string, Pair>;

export const RESULTS = {
  flag: ["{{side}} brings the flag home", "{{side}} rapporte le drapeau"],
  points: ["{{side}} wins on points", "{{side}} gagne aux points"],
  forfeit: ["{{side}} wins by forfeit", "{{side}} gagne par forfait"],
  draw: ["A draw", "Match nul"],
} as const satisfies Record<string, Pair>;

export const DEBRIEF = {
  verdict: [
    "In round {{round}}, Red had {{red}} points and Blue {{blue}}. The best buy under these rules: {{patrol}}.",
    "À la manche {{round}}, Rouge avait {{red}} points et Bleu {{blue}}. Le meilleur achat avec ces règles : {{patrol}}.",
  ],
  win: ["Win the match", "Gagner la partie"],
  bargain: ["Spend mostly on good buys", "Dépenser surtout en bons achats"],
  posts: ["Hold more posts than the other side", "Tenir plus de postes que l’autre camp"],
  tags: ["Tag out more children than you lose", "Éliminer plus d’enfants que vous n’en perdez"],
  "poor-buy": [
    "{{side}} spent {{spent}} tokens on the {{patrol}} patrol, where a token bought about {{worth}}% of what it did in the {{best}} patrol.",
    "{{side}} a dépensé {{spent}} jetons pour la patrouille {{patrol}}, où un jeton valait environ {{worth}} % de ce qu’il valait pour la patrouille {{best}}.",
  ],
  hoard: [
    "{{side}} ended with {{tokens}} tokens unspent and room in its team. Tokens score nothing.",
    "{{side}} a fini avec {{tokens}} jetons en poche et de la place dans son équipe. Les jetons ne rapportent aucun point.",
  ],
  "few-posts": [
    "{{side}} held fewer posts at the end of {{behind}} rounds out of {{rounds}}. Posts pay twice: in points, and in tokens.",
    "{{side}} tenait moins de postes à la fin de {{behind}} manches sur {{rounds}}. Les postes paient deux fois : en points et en jetons.",
  ],
  "open-base": [
    "{{side}} let its flag be taken. A child who stands on the base must be tagged out first.",
    "{{side}} s’est fait prendre son drapeau. Un enfant posté sur la base doit d’abord être éliminé.",
  ],
  "flag-taken": ["{{side}} takes the flag.", "{{side}} s’empare du drapeau."],
  "flag-returned": ["{{side}} gets its flag back.", "{{side}} récupère son drapeau."],
  "loses-turn": ["{{side}} loses its turn: {{reason}}.", "{{side}} perd son tour : {{reason}}."],
  "loses-match": ["{{side}} loses the match: {{reason}}.", "{{side}} perd la partie : {{reason}}."],
  "first-throw": ["{{side}} throws the first balloon.", "{{side}} lance la première bombe à eau."],
  lead: ["{{side}} takes the lead on points, and keeps it.", "{{side}} prend la tête aux points, et la garde."],
  rout: ["{{side}} tags out {{count}} children in one turn.", "{{side}} élimine {{count}} enfants en un seul tour."],
} as const satisfies Record<string, Pair>;
