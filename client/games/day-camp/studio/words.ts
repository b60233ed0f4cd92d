import type { Look, Scenery, Spectacle } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Norm } from "../../../../shared/games/day-camp/vocabulary.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { useLabelsOf } from "../../../components/forms/labels.ts";

// biome-ignore format: a table
const LABELS = {
  behaviour: ["Behaviour", "Conduite"],
  goals: ["Goals", "Buts"],
  "goals.hint": ["Everyone at the camp shares these. Of those that arise, the highest tier wins.", "Tout le camp les partage. Parmi ceux qui se présentent, le rang le plus haut l’emporte."],
  "new-goal": ["New goal", "Nouveau but"],
  "remove-goal": ["Delete this goal", "Supprimer ce but"],
  name: ["Name", "Nom"],
  source: ["Arises from", "Déclenché par"],
  tier: ["Tier", "Rang"],
  meets: ["Needs that this order meets", "Besoins que cette consigne satisfait"],
  "meets.hint": ["Any other pressing need competes with it.", "Tout autre besoin pressant lui fait concurrence."],
  tree: ["Behaviour tree", "Arbre de conduite"],
  used: ["Share of everyone’s time in the last rehearsal", "Part du temps de tous à la dernière répétition"],

  maze: ["Maze", "Labyrinthe"],
  "add-maze": ["Add a maze for hide-and-seek", "Ajouter un labyrinthe pour le cache-cache"],
  "remove-maze": ["Remove the maze", "Retirer le labyrinthe"],
  drawing: ["Plan", "Plan"],
  "drawing.hint": ["Press a cell to change it from a path to a hedge, then to dry leaves, which crunch. Up to 64 cells may be walked on. Loops give the hider a chance.", "Touchez une case pour passer d’une allée à une haie, puis à des feuilles mortes, qui craquent. Jusqu’à 64 cases sont praticables. Les boucles laissent une chance à qui se cache."],
  "maze.columns": ["Columns", "Colonnes"],
  "maze.rows": ["Rows", "Rangées"],
  "maze.path": ["path", "allée"],
  "maze.hedge": ["hedge", "haie"],
  "maze.leaves": ["dry leaves", "feuilles mortes"],
  rounds: ["Rounds", "Manches"],
  "new-round": ["New round", "Nouvelle manche"],
  "round-seconds": ["Seconds to hold out", "Secondes à tenir"],
  pace: ["Seeker’s seconds per step", "Secondes par pas"],
  invited: ["The player is invited on the day of", "Le jeu est proposé le jour où a lieu"],
  "played-alone": ["When it is played alone", "Quand il est joué seul"],
  seeker: ["Who seeks", "Qui cherche"],
  hider: ["Who hides", "Qui se cache"],
  "any-child": ["Any child", "Un enfant quelconque"],
  alone: ["What is played", "Ce qui se joue"],
  "whole-camp": ["The camp’s days", "Les journées du camp"],

  children: ["Children", "Enfants"],
  "children.hint": ["Tastes, fears, friends and rivals are not set here: each week draws its own.", "Goûts, peurs, amitiés et rivalités ne se règlent pas ici : chaque semaine tire les siens."],
  "new-child": ["New child", "Nouvel enfant"],
  blurb: ["In a few words", "En quelques mots"],
  parent: ["Parent", "Parent"],
  look: ["Look", "Apparence"],
  skin: ["Skin", "Peau"],
  hair: ["Hair", "Cheveux"],
  clothes: ["Clothes", "Habits"],
  hairstyle: ["Hairstyle", "Coiffure"],
  mark: ["Known by", "Signe distinctif"],
  personality: ["Personality", "Personnalité"],
  strength: ["Strength", "Force"],
  appetite: ["Appetite", "Appétit"],
  never: ["Would never", "Ne ferait jamais"],
  newcomer: ["Arrives during the week", "Arrive en cours de semaine"],
  power: ["Power", "Pouvoir"],
  "power.hint": ["It builds up with bad feelings, and breaks out unless the child is comforted.", "Il monte avec les émotions pénibles, et éclate si l’enfant n’est pas consolé."],
  "power-name": ["Name of the power", "Nom du pouvoir"],
  "power-text": ["What happens", "Ce qui se passe"],
  spectacle: ["Looks like", "Se voit comme"],
  does: ["Effect", "Effet"],
  hazard: ["Touches on the fear of", "Réveille la peur de"],
  none: ["None", "Rien"],
  story: ["Story", "Histoire"],
  title: ["Title", "Titre"],
  chapters: ["Chapters", "Chapitres"],
  "new-chapter": ["Add a chapter", "Ajouter un chapitre"],
  hint: ["What the staff are told", "Ce que l’équipe apprend"],
  aim: ["What it takes", "Ce qu’il faut"],
  which: ["Which", "Précisément"],
  told: ["What is told once it is done", "Ce qui est raconté ensuite"],

  counsellors: ["Counsellors", "Équipe"],
  "new-counsellor": ["New counsellor", "Nouvelle recrue"],
  stamina: ["Stamina", "Endurance"],
  wage: ["Price to hire", "Prix d’embauche"],
  "wage.hint": ["At 0, they are there from the start, and a person can play them.", "À 0, la personne est là dès le début, et un joueur peut tenir son rôle."],
  director: ["The director", "La direction"],

  activities: ["Activities", "Activités"],
  "activities.hint": ["A new one takes a place that is free, or else the grounds grow.", "Une nouvelle activité prend un lieu libre, ou sinon le terrain s’agrandit."],
  "new-activity": ["New activity", "Nouvelle activité"],
  effort: ["Effort", "Effort"],
  "effort.hint": ["From 0, restful, to 3, exhausting.", "De 0, reposant, à 3, épuisant."],
  capacity: ["Children at once", "Enfants à la fois"],
  price: ["Price", "Prix"],
  "price.hint": ["At 0, the camp has it from the start.", "À 0, le camp l’a dès le début."],
  contest: ["Someone wins", "Quelqu’un gagne"],
  cooling: ["Pleasant in a heat wave", "Agréable par canicule"],
  hazards: ["May frighten those who fear", "Peut effrayer qui redoute"],
  place: ["Its place", "Son lieu"],
  "place-name": ["Name of the place", "Nom du lieu"],
  "give-place": ["Give it a place", "Lui donner un lieu"],
  scenery: ["Scenery", "Décor"],
  roofed: ["Has a roof", "A un toit"],
  fears: ["Fears", "Peurs"],
  "fears.hint": ["Each ends the sentence “I am afraid of…”.", "Chacune finit la phrase « Je redoute… »."],
  "new-fear": ["New fear", "Nouvelle peur"],

  days: ["Days", "Jours"],
  "days.hint": ["All but the first and the last are shuffled each week.", "Tous sauf le premier et le dernier sont mélangés chaque semaine."],
  "new-day": ["New day", "Nouveau jour"],
  "day-text": ["The morning’s news", "Les nouvelles du matin"],
  "day-text.hint": ["With an occasion, {{star}} stands for the child whom it is about, and in a feud {{other}} for their rival.", "Avec un événement, {{star}} désigne l’enfant concerné, et dans une brouille {{other}} son rival."],
  weather: ["Weather", "Météo"],
  afternoon: ["In the afternoon", "L’après-midi"],
  same: ["The same", "Pareil"],
  outing: ["Hour of the outing", "Heure de la sortie"],
  "outing.hint": ["Leave it empty for a day with no walk into town.", "Laissez vide pour un jour sans sortie en ville."],
  town: ["Town", "Ville"],
  drill: ["Fire drill, with smoke at", "Exercice incendie, avec de la fumée à"],
  "drill-hour": ["Hour of the drill", "Heure de l’exercice"],
  occasion: ["Occasion", "Événement"],
  wishes: ["Parents’ wishes", "Souhaits des parents"],
  dilemma: ["Dilemma", "Dilemme"],
  choices: ["Choices", "Choix"],
  "new-choice": ["New choice", "Nouveau choix"],
  money: ["Drachmas gained", "Drachmes gagnées"],
  desserts: ["Desserts gained", "Desserts en plus"],
  tires: ["Tires the staff", "Fatigue l’équipe"],
  shuts: ["Shuts for the day", "Ferme pour la journée"],
  pleases: ["Pleases the children (-1 to 1)", "Plaît aux enfants (de -1 à 1)"],
  parents: ["Points from the parents", "Points des parents"],
  targets: ["Score to reach, day by day", "Score à atteindre, jour par jour"],
  day: ["Day", "Jour"],
  "fit-targets": ["Give each day one target", "Donner un objectif à chaque jour"],

  camp: ["The camp", "Le camp"],
  summary: ["Summary", "Résumé"],
  text: ["Briefing", "Consignes"],
  purse: ["Drachmas at the start", "Drachmes au départ"],
  cook: ["Price of a second cook", "Prix d’un renfort en cuisine"],
  norms: ["How much the camp holds to", "Ce à quoi le camp tient"],
} satisfies Record<string, Pair>;

export const useLabels = () => useLabelsOf(LABELS);

// biome-ignore format: a table
export const HAIRSTYLE_NAMES: Record<Look["hairstyle"], Pair> = {
  short: ["Short", "Courts"], curly: ["Curly", "Bouclés"], long: ["Long", "Longs"], bun: ["Bun", "Chignon"],
  spiky: ["Spiky", "En épis"], braids: ["Braids", "Tresses"], ponytail: ["Ponytail", "Queue de cheval"], none: ["None", "Aucune"],
};

// biome-ignore format: a table
export const MARK_NAMES: Record<Look["mark"], Pair> = {
  lightning: ["Lightning", "Éclair"], snakes: ["Snakes", "Serpents"], trident: ["Trident", "Trident"],
  "lion-hood": ["Lion hood", "Capuche de lion"], flowers: ["Flowers", "Fleurs"], "blue-flame": ["Blue flame", "Flamme bleue"],
  crescent: ["Crescent", "Croissant de lune"], crown: ["Crown", "Couronne"], box: ["Box", "Boîte"], wings: ["Wings", "Ailes"],
  horns: ["Horns", "Cornes"], shell: ["Shell", "Coquillage"], "jackal-ears": ["Jackal ears", "Oreilles de chacal"],
  centaur: ["Centaur", "Centaure"], veil: ["Veil", "Voile"], "winged-cap": ["Winged cap", "Casque ailé"],
  headband: ["Headband", "Bandeau"], laurel: ["Laurel", "Laurier"], "sun-hat": ["Sun hat", "Chapeau de soleil"],
};

// biome-ignore format: a table
export const SPECTACLE_NAMES: Record<Spectacle, Pair> = {
  lightning: ["Lightning", "La foudre"], stone: ["Stone", "La pierre"], wave: ["A wave", "Une vague"],
  quake: ["An earthquake", "Un séisme"], frost: ["Frost", "Le givre"], darkness: ["Darkness", "Les ténèbres"],
  beasts: ["Beasts", "Des bêtes"], gold: ["Gold", "De l’or"], swarm: ["A swarm", "Un essaim"],
  whirlwind: ["A whirlwind", "Un tourbillon"], shout: ["A shout", "Un cri"], sand: ["Sand", "Du sable"],
};

// biome-ignore format: a table
export const SCENERY_NAMES: Record<Scenery, Pair> = {
  lake: ["Lake", "Lac"], targets: ["Archery range", "Pas de tir"], cliff: ["Cliff", "Falaise"], paddock: ["Paddock", "Paddock"],
  track: ["Track", "Piste"], easels: ["Easels", "Chevalets"], bandstand: ["Bandstand", "Kiosque"], garden: ["Garden", "Potager"],
  kiln: ["Kiln", "Four"], theatre: ["Theatre", "Théâtre"], cave: ["Cave", "Grotte"], green: ["Green", "Pelouse"],
  hammocks: ["Hammocks", "Hamacs"], canteen: ["Canteen", "Cantine"], gate: ["Gate", "Portail"],
};

export const EFFECT_NAMES: Record<string, Pair> = {
  scare: ["Scares those nearby", "Effraie les voisins"],
  wreck: ["Wrecks the place", "Saccage le lieu"],
  freeze: ["Freezes those nearby", "Fige les voisins"],
  drain: ["Tires those nearby", "Épuise les voisins"],
  spoil: ["Spoils the desserts", "Gâte les desserts"],
};

export const AIM_NAMES = {
  do: ["Do an activity", "Faire une activité"],
  with: ["Be with another child", "Être avec un autre enfant"],
  feel: ["Feel an emotion", "Ressentir une émotion"],
  receive: ["Be looked after", "Recevoir de l’attention"],
  nap: ["Have a nap", "Faire une sieste"],
} as const satisfies Record<string, Pair>;

export const CARE_NAMES: Record<string, Pair> = {
  comfort: ["Comfort", "Du réconfort"],
  praise: ["Praise", "Des félicitations"],
  mediate: ["Mediation", "Une médiation"],
};

export const OCCASION_NAMES: Record<string, Pair> = {
  newcomer: ["An arrival", "Une arrivée"],
  birthday: ["A birthday", "Un anniversaire"],
  feud: ["A feud", "Une brouille"],
};

export const ALONE_NAMES: Record<string, Pair> = {
  "hide-and-seek": ["Only hide-and-seek", "Le cache-cache seul"],
  outing: ["Only the outing", "La sortie seule"],
};

export const WHOM_NAMES: Record<string, Pair> = {
  all: ["Everyone", "Tout le monde"],
  star: ["The child concerned", "L’enfant concerné"],
  other: ["Their rival", "Son rival"],
  others: ["All the others", "Tous les autres"],
};

export const NORM_NAMES: Record<Norm, Pair> = {
  kindness: ["Kindness", "Gentillesse"],
  fairness: ["Fairness", "Justice"],
  obedience: ["Obedience", "Obéissance"],
  excellence: ["Doing well", "Réussite"],
};
