import type { Coping, Personality } from "../../../affect.ts";
import { type Pair, under } from "../../../pairs.ts";
import type { Need, Pose } from "../entities.ts";
import type { ActName, Condition, DeedKind, Destination, OrderKind, Signal } from "../vocabulary.ts";
import { SAYINGS } from "./sayings.ts";

const ACT_NAMES: Record<ActName, Pair> = {
  walk: ["Walk", "Marcher"],
  run: ["Run", "Courir"],
  pose: ["Be seen to", "Se mettre à"],
  say: ["Say", "Dire"],
  "take-part": ["Take part in the activity", "Participer à l’activité"],
  play: ["Play freely", "Jouer librement"],
  queue: ["Queue for a meal", "Faire la queue"],
  eat: ["Eat", "Manger"],
  sleep: ["Sleep", "Dormir"],
  deed: ["Do what I set out to do", "Faire ce que j’avais en tête"],
  attend: ["See to the child", "S’occuper de l’enfant"],
  search: ["Look for the missing child", "Chercher l’enfant qui a disparu"],
  "pick-quarrel": ["Pick a quarrel", "Chercher querelle"],
  tell: ["Tell on them", "Rapporter"],
  apologise: ["Apologise", "Demander pardon"],
};

const DESTINATION_NAMES: Record<Destination, Pair> = {
  group: ["to my group", "vers mon groupe"],
  canteen: ["to the canteen", "vers la cantine"],
  table: ["to a table", "vers une table"],
  hammocks: ["to the hammocks", "vers les hamacs"],
  green: ["to the green", "vers la pelouse"],
  gate: ["to the gate", "vers le portail"],
  hideout: ["to a hideout", "vers une cachette"],
  refuge: ["to safety, or to what I would save", "vers l’abri, ou ce que je veux sauver"],
  counsellor: ["to my counsellor", "vers l’adulte du groupe"],
  other: ["to the one concerned", "vers la personne en cause"],
};

export const POSE_NAMES: Record<Pose, Pair> = {
  idle: ["stand still", "rester là"],
  walk: ["walk on the spot", "marcher sur place"],
  run: ["run on the spot", "courir sur place"],
  activity: ["look busy", "s’affairer"],
  lead: ["lead", "animer"],
  play: ["play", "jouer"],
  chat: ["chat", "bavarder"],
  queue: ["wait in line", "attendre son tour"],
  eat: ["munch", "mâcher"],
  sleep: ["doze", "somnoler"],
  sit: ["sit", "s’asseoir"],
  catch: ["play catch", "jouer au ballon"],
  clap: ["clap", "applaudir"],
  wave: ["wave", "faire signe"],
  cheer: ["cheer", "sauter de joie"],
  stare: ["stare", "fixer du regard"],
  sulk: ["sulk", "bouder"],
  stamp: ["stamp", "taper du pied"],
  tease: ["tease", "narguer"],
  quarrel: ["argue", "se disputer"],
  cry: ["cry", "pleurer"],
  hide: ["cower", "se recroqueviller"],
  sorry: ["look sorry", "baisser la tête"],
  frozen: ["stand frozen", "rester de pierre"],
  comfort: ["comfort", "consoler"],
  scold: ["scold", "gronder"],
};

export const CONDITION_NAMES: Record<Condition, Pair> = {
  frozen: ["I am frozen", "je suis de pierre"],
  quarrelling: ["I am in a quarrel", "je me dispute"],
  "has-errand": ["a child needs me", "un enfant m’attend"],
  "has-deed": ["I am after something", "j’ai une idée en tête"],
  missing: ["nobody knows where I am", "personne ne sait où je suis"],
  searching: ["I am looking for a child", "je cherche un enfant"],
  "in-danger": ["I act on a danger", "je réagis à un danger"],
  "could-eat": ["I could eat", "j’ai un peu faim"],
  "wronged-by-a-child": ["a child wronged me", "un enfant m’a fait du tort"],
  "wronged-a-child": ["I wronged a child", "j’ai fait du tort à un enfant"],
};

const SIGNAL_NAMES: Record<Signal, Pair> = {
  called: ["When called back", "Si on me rappelle"],
  comforted: ["When comforted", "Si on me console"],
  thunder: ["When it thunders", "S’il tonne"],
};

/** What a goal may arise from, beside a condition. */
export const ORDER_NAMES: Record<OrderKind, Pair> = {
  activity: ["Told to do an activity", "Consigne : une activité"],
  play: ["Told to play freely", "Consigne : jeu libre"],
  meal: ["Called to a meal", "Consigne : à table"],
  rest: ["Told to rest", "Consigne : au repos"],
};

export const NEED_NAMES: Record<Need, Pair> = {
  food: ["Hunger", "Faim"],
  rest: ["Tiredness", "Fatigue"],
  fun: ["Need for fun", "Envie de s’amuser"],
};

export const COPING_NAMES: Record<Coping, Pair> = {
  orient: ["Urge to look", "Envie de regarder"],
  approach: ["Urge for more", "Envie de continuer"],
  display: ["Urge to show off", "Envie de se montrer"],
  explore: ["Urge for a change", "Envie de changer"],
  avoid: ["Urge to keep out", "Envie d’éviter"],
  mobilise: ["Urge to protest", "Envie de protester"],
  assert: ["Urge to confront", "Envie d’en découdre"],
  sanction: ["Urge to punish", "Envie de faire punir"],
  flee: ["Urge to flee", "Envie de fuir"],
  "give-up": ["Urge to give up", "Envie d’abandonner"],
  hide: ["Urge to hide", "Envie de se cacher"],
  repair: ["Urge to make amends", "Envie de réparer"],
};

export const DEED_NAMES: Record<DeedKind, Pair> = {
  fetch: ["Fetch a toy", "Aller chercher un jouet"],
  snatch: ["Snatch a toy", "Arracher un jouet"],
  chat: ["Chat", "Bavarder"],
  "show-off": ["Show off", "Frimer"],
  tease: ["Tease", "Se moquer"],
  console: ["Console", "Consoler"],
  wait: ["Wait my turn", "Attendre mon tour"],
  jump: ["Jump the queue", "Doubler dans la file"],
  "stand-up": ["Stand up for myself", "Me défendre"],
  tell: ["Tell a grown-up", "Le dire à un adulte"],
};

export const TRAIT_NAMES: Record<keyof Personality, Pair> = {
  openness: ["Openness", "Ouverture"],
  conscientiousness: ["Conscientiousness", "Sérieux"],
  extraversion: ["Extraversion", "Extraversion"],
  agreeableness: ["Agreeableness", "Amabilité"],
  neuroticism: ["Neuroticism", "Émotivité"],
};

const quoted = Object.entries(SAYINGS).map(([id, [en, fr]]): [string, Pair] => [id, [`“${en}”`, `« ${fr} »`]]);

/** Under the keys that the drawing of a tree looks for. */
export const TREE_PHRASES = [
  ...under("tree.do.", ACT_NAMES),
  ...under("tree.with.walk.", DESTINATION_NAMES),
  ...under("tree.with.run.", DESTINATION_NAMES),
  ...under("tree.with.pose.", POSE_NAMES),
  ...under("tree.with.say.", Object.fromEntries(quoted)),
  ...under("tree.check.", CONDITION_NAMES),
  ...under("tree.on.", SIGNAL_NAMES),
];
