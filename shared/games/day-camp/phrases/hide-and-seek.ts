import type { Pair } from "../../../pairs.ts";

// biome-ignore format: a table
export const HUNT_NOTICES: Record<string, Pair> = {
  "hunt.open": ["Hide well, and it cheers everyone up. The day waits.", "Bien vous cacher réjouit tout le monde. La journée attend."],
  "hunt.invited": ["{{seeker}} dares you to hide in the maze. The day will wait.", "{{seeker}} vous défie de vous cacher dans le labyrinthe. La journée attendra."],
  "hunt.not-hider": ["It is not you who are hiding.", "Ce n’est pas vous qui vous cachez."],
  "hunt.no-apple": ["You have no apple to throw.", "Vous n’avez pas de pomme à lancer."],
  "hunt.log.count": ["Round {{round}}: {{seeker}} counts.", "Manche {{round}} : {{seeker}} compte."],
  "hunt.log.search": ["{{seeker}}: “Ready or not, here I come!”", "{{seeker}} : « Attention, j’arrive ! »"],
  "hunt.log.leaves": ["Dry leaves crunch in {{cell}}.", "Des feuilles mortes craquent en {{cell}}."],
  "hunt.log.apple": ["An apple thuds down in {{cell}}.", "Une pomme retombe en {{cell}}."],
  "hunt.log.picked": ["A golden apple is picked up in {{cell}}.", "Une pomme d’or est ramassée en {{cell}}."],
  "hunt.log.found": ["Found in {{cell}}, after {{lasted}} s.", "Cachette découverte en {{cell}}, après {{lasted}} s."],
  "hunt.log.safe": ["Time is up, and {{seeker}} has found nobody.", "Le temps est écoulé, et {{seeker}} n’a trouvé personne."],
  "hunt.upshot.found": ["{{seeker}} won at hide-and-seek, in {{lasted}} s.", "{{seeker}} a gagné à cache-cache, en {{lasted}} s."],
  "hunt.upshot.safe": ["{{seeker}} searched the whole maze in vain, to everyone’s delight.", "{{seeker}} a fouillé tout le labyrinthe en vain, pour la joie de tous."],
  "hunt.upshot.none": ["The game of hide-and-seek was called off.", "La partie de cache-cache a été annulée."],
  "hunt.verdict": ["A good game in the maze", "Une belle partie de cache-cache"],
  "hunt.objective": ["Round {{round}}: stay hidden for {{seconds}} s", "Manche {{round}} : tenir {{seconds}} s sans se faire voir"],
  "hunt.finding.leaves": ["Round {{round}}: the leaves in {{cell}} gave you away.", "Manche {{round}} : les feuilles en {{cell}} ont trahi votre cachette."],
  "hunt.finding.expected": ["Round {{round}}: {{seeker}} found you with a look whose chance was {{odds}}%.", "Manche {{round}} : {{seeker}} donnait {{odds}} % de chances à ce regard, et a vu juste."],
  "hunt.finding.walked": ["Round {{round}}: you stepped into {{seeker}}’s line of sight.", "Manche {{round}} : {{seeker}} regardait l’allée que vous avez traversée."],
  "hunt.finding.late": ["Round {{round}}: you were still in sight when the count ended.", "Manche {{round}} : vous étiez encore en vue à la fin du décompte."],
  "hunt.ending.all": ["Never seen", "Ni vu ni connu"],
  "hunt.ending.some": ["Won some, lost some", "Chacun son tour"],
  "hunt.ending.none": ["Found!", "Trouvé !"],
  "hunt.ending.text": ["Rounds won: {{won}} of {{rounds}}. Golden apples: {{apples}} of {{most}}.", "Manches gagnées : {{won}} sur {{rounds}}. Pommes d’or : {{apples}} sur {{most}}."],
};
