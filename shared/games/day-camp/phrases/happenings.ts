import type { Pair } from "../../../pairs.ts";

/** Each kind of event as it is told by the one it happened to, and if they can feel it, by its agent and an onlooker. */
// biome-ignore format: a table
export const TELLINGS = {
  activity: { patient: ["We are doing {{about}}.", "On fait l’activité {{about}}."] },
  chore: { patient: ["{{agent}} is making me do {{about}}.", "{{agent}} m’oblige à faire l’activité {{about}}."] },
  delight: { patient: ["{{about}} is going wonderfully!", "{{about}}, c’est génial aujourd’hui !"] },
  feat: { patient: ["I did something really hard in {{about}}.", "J’ai réussi un truc très dur : {{about}}."] },
  play: { patient: ["We are left to play on the green.", "On nous laisse jouer sur la pelouse."] },
  crowded: { patient: ["There are too many of us at {{about}}, and I never get a turn.", "{{about}} : on est trop nombreux, ce n’est jamais mon tour."] },
  unled: { patient: ["{{agent}} has gone off, and nobody is leading {{about}}.", "{{about}} : {{agent}} n’est plus là pour animer."] },
  prospect: { patient: ["{{agent}} says that we are going to do {{about}}.", "{{agent}} annonce l’activité {{about}}."] },
  peril: { patient: ["They expect me to do {{about}}!", "On veut me faire faire l’activité {{about}} !"] },
  soaked: { patient: ["I am out in the rain, soaked through.", "Je suis sous la pluie, et tout dégouline."] },
  sweltering: { patient: ["It is far too hot to be out in the sun.", "Il fait bien trop chaud en plein soleil."] },
  thunder: { patient: ["Thunder!", "Le tonnerre !"] },
  alarm: { patient: ["The fire bell is ringing!", "La cloche d’incendie sonne !"] },
  "all-clear": { patient: ["It was only a drill, and I got out in time.", "Ce n’était qu’un exercice, et j’ai filé à temps."] },
  win: {
    patient: ["I came first at {{about}}!", "{{about}} : j’ai gagné !"],
    onlooker: ["{{patient}} came first at {{about}}.", "{{about}} : {{patient}} a gagné."],
  },
  last: { patient: ["I came last at {{about}}.", "{{about}} : j’ai fini à la dernière place."] },
  "hide-and-seek": { patient: ["We played hide-and-seek in the maze!", "On a joué à cache-cache dans le labyrinthe !"] },
  lost: { patient: ["I am all alone, and nobody knows where I am.", "Il n’y a personne ici, et personne ne sait où je suis."] },
  recovered: { patient: ["{{agent}} came looking for me.", "{{agent}} a fouillé tout le camp pour me retrouver."] },
  sought: { patient: ["I was the seeker, and I won!", "C’est moi qui cherchais, et j’ai gagné !"] },

  company: { patient: ["{{agent}} is in my group.", "{{agent}} est dans mon groupe."] },
  rivalry: { patient: ["I am stuck with {{agent}}.", "Je dois supporter {{agent}}."] },
  chat: {
    patient: ["{{agent}} came to talk to me.", "{{agent}} vient me parler."],
    agent: ["{{patient}} is listening to me.", "{{patient}} m’écoute."],
  },
  "left-out": { patient: ["I was talking to {{about}}, and {{agent}} butted in.", "Je parlais avec {{about}}, et {{agent}} a pris ma place."] },
  snatch: {
    patient: ["{{agent}} took {{about}} from me!", "{{agent}} m’a pris {{about}} !"],
    agent: ["I took {{about}} from {{patient}}.", "J’ai pris {{about}} à {{patient}}."],
    onlooker: ["{{agent}} took {{about}} from {{patient}}.", "{{agent}} a pris {{about}} à {{patient}}."],
  },
  tease: {
    patient: ["{{agent}} made fun of me!", "{{agent}} se moque de moi !"],
    agent: ["I made fun of {{patient}}.", "J’ai taquiné {{patient}}."],
    onlooker: ["{{agent}} made fun of {{patient}}.", "{{agent}} taquine {{patient}}."],
  },
  jump: {
    patient: ["{{agent}} pushed in front of me!", "{{agent}} me passe devant !"],
    agent: ["I pushed in front of {{patient}}.", "J’ai doublé {{patient}}."],
    onlooker: ["{{agent}} jumped the queue.", "{{agent}} a doublé dans la file."],
  },
  insult: {
    patient: ["{{agent}} is shouting at me.", "{{agent}} me crie dessus."],
    onlooker: ["{{agent}} is shouting at {{patient}}.", "{{agent}} crie sur {{patient}}."],
  },
  beaten: { patient: ["{{agent}} had the last word, and nobody stepped in.", "{{agent}} a eu le dernier mot, et personne n’a rien fait."] },
  "show-off": { patient: ["I showed the others what I can do.", "J’ai montré aux autres ce que je sais faire."] },
  console: {
    patient: ["{{agent}} came to cheer me up.", "{{agent}} vient me consoler."],
    agent: ["I cheered {{patient}} up.", "J’ai consolé {{patient}}."],
  },
  apology: {
    patient: ["{{agent}} said sorry.", "{{agent}} m’a demandé pardon."],
    agent: ["I said sorry to {{patient}}.", "J’ai demandé pardon à {{patient}}."],
  },
  outburst: { patient: ["{{agent}}’s power broke out right beside me!", "{{agent}} a lâché son pouvoir juste à côté de moi !"] },
  "lost-control": { patient: ["My power broke out, in front of everyone.", "Mon pouvoir m’a échappé, devant tout le monde."] },

  story: { patient: ["{{agent}} is telling a story by the fire.", "{{agent}} raconte une histoire au coin du feu."] },
  flames: { patient: ["The flames are leaping right in front of me!", "Les flammes bondissent juste devant moi !"] },
  rally: { patient: ["I am in a game of catch.", "Je suis dans une partie de ballon."] },
  triumph: { patient: ["I won the game!", "J’ai gagné la partie !"] },
  celebrated: { patient: ["They all came, just for me!", "Tout le monde est venu, rien que pour moi !"] },
  uncelebrated: { patient: ["No other child came to my party.", "Aucun autre enfant n’est venu à ma fête."] },
  party: { patient: ["We are all having a treat together!", "On se régale tous ensemble !"] },
  "stared-at": { patient: ["{{agent}} is egging us on, and everyone is looking.", "{{agent}} nous excite, et tout le monde regarde."] },
  "bad-blood": { patient: ["I saw {{about}} quarrel, and nobody made peace.", "J’ai vu {{about}} se disputer, et personne n’a fait la paix."] },
  peace: { patient: ["I saw {{about}} stop quarrelling.", "J’ai vu {{about}} cesser de se disputer."] },
  reunion: { patient: ["Someone has come to take me home.", "On est venu me chercher."] },
  "show-parent": { patient: ["I am telling all about my day at the gate.", "Au portail, je raconte toute ma journée."] },

  "kept-from": { patient: ["I need {{about}}, and {{agent}} keeps me at something else.", "{{agent}} me fait faire autre chose, alors qu’il me faut ceci : {{about}}."] },
  disobey: {
    patient: ["I left my group to get some {{about}}.", "J’ai quitté mon groupe. Il me fallait ceci : {{about}}."],
    onlooker: ["{{patient}} walked off without asking.", "{{patient}} s’en va sans permission."],
  },
  meal: { patient: ["I have my meal.", "J’ai mon repas."] },
  dessert: { patient: ["I got a dessert!", "J’ai eu un dessert !"] },
  "no-dessert": { patient: ["The desserts ran out before my turn.", "Il n’y avait plus de dessert pour moi."] },
  nap: { patient: ["I am lying in a hammock.", "Je suis dans un hamac."] },

  comfort: { patient: ["{{agent}} came over just for me.", "{{agent}} vient me voir, rien que moi."] },
  reconciled: { patient: ["{{about}} and I have made up.", "{{about}} et moi, on a fait la paix."] },
  praised: { patient: ["{{about}} saw the good thing that I did.", "{{about}} a vu ce que j’ai fait de bien."] },
  flattered: { patient: ["{{agent}} praised me, for nothing in particular.", "{{agent}} me félicite, sans raison."] },
  "found-out": { patient: ["{{about}} told me off for what I did.", "{{about}} me gronde pour ce que j’ai fait."] },
  justice: { patient: ["{{agent}} told {{about}} off for what was done to me.", "{{agent}} a grondé {{about}} pour ce qu’on m’a fait."] },
  wronged: {
    patient: ["{{agent}} told me off, and I had done nothing!", "{{agent}} me gronde, et je n’ai rien fait !"],
    onlooker: ["{{agent}} told {{patient}} off for nothing.", "{{agent}} a grondé {{patient}} pour rien."],
  },

  proposal: { patient: ["I am asked to lead {{about}}.", "On me demande d’animer l’activité {{about}}."] },
  overruled: { patient: ["I said no to {{about}}, and was overruled.", "{{about}} : j’ai dit non, et on passe outre."] },
  treat: { patient: ["There was a treat this morning!", "Il y avait une surprise ce matin !"] },
  slight: { patient: ["This morning, it was not me who counted.", "Ce matin, ce n’est pas moi qui comptais."] },
  chapter: { patient: ["I did what I had been hoping to do!", "J’ai fait ce dont je rêvais !"] },

  ices: { patient: ["There is an ice-cream stall!", "Il y a un marchand de glaces !"] },
  dog: { patient: ["That dog has three heads!", "Ce chien a trois têtes !"] },
  busker: { patient: ["There is a drummer in the street!", "Il y a un joueur de tambour !"] },
  fountain: { patient: ["Look at that fountain!", "Regardez cette fontaine !"] },
  "dog-feared": { patient: ["There is a big dog, and it is barking!", "Il y a un gros chien qui aboie !"] },
  "busker-feared": { patient: ["That drum is so loud!", "Ce tambour fait trop de bruit !"] },
  "fountain-feared": { patient: ["That fountain is splashing everywhere!", "Cette fontaine éclabousse tout !"] },
  "kept-waiting": { patient: ["We have been standing here for ages.", "On attend ici depuis des heures."] },
  hurried: { patient: ["I feel awful, and {{agent}} only tells me to hurry.", "Ça ne va pas, et {{agent}} me dit juste d’avancer."] },
  "left-behind": { patient: ["They crossed without me!", "Ils ont traversé sans moi !"] },
  "close-call": { patient: ["Something nearly ran into us!", "On a failli se faire renverser !"] },
  outing: { patient: ["We have been out into town.", "On a fait une sortie en ville."] },
  stranger: { patient: ["I have no friend in this group.", "Je n’ai pas d’ami dans ce groupe."] },
} satisfies Record<string, { patient: Pair; agent?: Pair; onlooker?: Pair }>;

export type HappeningKind = keyof typeof TELLINGS;
