game: arena
text:
  en: >-
    Recruit children, take posts for their tokens and points, and tag rivals out with water balloons. Bring the other
    side’s flag home to win at once, or lead on points after the last round. What each patrol costs and can do is drawn
    anew for every match, so read the cards before you spend.
  fr: >-
    Recrutez des enfants, prenez des postes pour leurs jetons et leurs points, et éliminez vos rivaux à coups de bombes
    à eau. Rapportez le drapeau adverse pour gagner aussitôt, ou menez aux points après la dernière manche. Le prix et
    les talents de chaque patrouille sont tirés au sort à chaque partie : lisez les cartes avant de dépenser.

# `patrols` counts only when the lobby asks for the default rules.
rules:
  patrols:
    fox: { cost: 6, move: 4, sight: 3, range: 1, strength: 3 }
    hare: { cost: 4, move: 5, sight: 4, range: 1, strength: 1 }
    owl: { cost: 5, move: 3, sight: 4, range: 2, strength: 2 }
    bear: { cost: 7, move: 3, sight: 3, range: 3, strength: 4 }
  rounds: 16
  dry: 6
  mostChildren: 7
  tokens: { red: 15, blue: 16 }
  income: { base: 2, post: 1 }
  points: { post: 1, tag: 2 }
  carry: 4

draw:
  cost: [4, 9]
  move: [2, 5]
  sight: [2, 5]
  range: [1, 3]
  strength: [1, 4]

turnSeconds: 120
opponent: raider

strategies:
  settler:
    name: { en: The Settler, fr: La Pionnière }
    hint:
      en: Hard. Covers the posts with cheap children, and raids once well ahead.
      fr: Difficile. Couvre les postes d’enfants peu coûteux, et attaque une fois en tête.
    generate: { goal: posts, tastes: { cost: 0.5 } }
  raider:
    name: { en: The Raider, fr: Le Corsaire }
    hint:
      en: Medium. Likes fast children, and goes for your flag early.
      fr: Moyen. Aime les enfants rapides, et fonce tôt sur votre drapeau.
    generate: { goal: flag, tastes: { move: 0.4 } }
  keeper:
    name: { en: The Keeper, fr: La Gardienne }
    hint:
      en: Medium. Pays for long, strong throws, holds its own half and lets you come.
      fr: Moyen. Paie cher des lancers longs et forts, tient sa moitié et vous laisse venir.
    generate: { goal: defence, tastes: { range: 0.2, cost: -0.5 } }
