import type { Pair } from "../../../pairs.ts";

// biome-ignore format: a table
export const DRILL_PHRASES = {
  "log.alarm": ["Fire drill! {{place}} is full of smoke.", "Exercice incendie ! De la fumée : {{place}}."],
  "log.turned-back": ["{{child}} goes back for {{toy}}.", "{{child}} retourne chercher {{toy}}."],
  "log.all-clear": ["Everyone was out in {{seconds}} s. {{child}} came last.", "Tout le monde est sorti en {{seconds}} s. {{child}} fermait la marche."],
  "log.called-off": ["The drill is called off after {{seconds}} s, with {{child}} still missing.", "L’exercice s’arrête après {{seconds}} s : il manque encore {{child}}."],

  "drill.title": ["Fire drill", "Exercice incendie"],
  "drill.hint": ["Everyone must get to the gate. Call whoever lags.", "Tout le monde au portail. Rappelez qui traîne."],
  "drill.count": ["{{safe}} of {{all}} at the gate", "{{safe}} sur {{all}} au portail"],
  "drill.seconds": ["{{seconds}} s", "{{seconds}} s"],
  "drill.result": ["Out in {{seconds}} s, for a target of {{target}} s", "Sortie en {{seconds}} s, pour un objectif de {{target}} s"],
  "drill.failed": ["Called off after {{seconds}} s", "Arrêté après {{seconds}} s"],
  "drill.day": ["Fire drill, day {{day}}", "Exercice incendie, jour {{day}}"],
  "drill.watch": ["Watch it", "Revoir"],
  "drill.never": ["Never came", "Jamais là"],
  "drill.doing.asleep": ["is asleep", "dort"],
  "drill.doing.unaware": ["ignores the bell", "ignore la cloche"],
  "drill.doing.staying": ["will not leave", "refuse de partir"],
  "drill.doing.toy": ["goes back for a toy", "retourne à son jouet"],
  "drill.doing.friend": ["goes to warn a friend", "va prévenir quelqu’un"],
  "drill.did.asleep": ["slept through the bell", "a dormi malgré la cloche"],
  "drill.did.unaware": ["ignored the bell", "a ignoré la cloche"],
  "drill.did.staying": ["would not leave", "refusait de partir"],
  "drill.did.toy": ["went back for a toy", "a fait demi-tour pour un jouet"],
  "drill.did.friend": ["went to warn a friend", "a fait un détour pour prévenir quelqu’un"],
  "drill.did.nothing": ["came straight away", "a filé aussitôt"],
} satisfies Record<string, Pair>;
