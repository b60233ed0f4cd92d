game: day-camp
extends: common/town.yaml
id: camp-week
title: { en: A week at Camp Olympus, fr: Une semaine au camp de l’Olympe }
summary:
  en: Run a day camp for young gods and monsters. Read their faces, or clear up after their powers.
  fr: Dirigez un centre aéré pour jeunes dieux et monstres. Lisez leurs visages, ou réparez les dégâts.
text:
  en: >-
    Twelve children, four counsellors, seven days. Each child has likes, dislikes, a fear, a friend and a rival, and
    tells you none of them. Watch their faces, put them in groups that suit them, and send them home happy.
    The week is saved as you go.
  fr: >-
    Douze enfants, quatre animateurs, sept jours. Chaque enfant a ses goûts, ses dégoûts, une peur, une amitié et une
    rivalité, et ne vous en dit rien. Observez les visages, formez des groupes qui leur conviennent, et rendez-les
    heureux à leurs parents. La semaine est sauvegardée au fur et à mesure.

money: 30
cookPrice: 40
targets: [52, 58, 62, 65, 68, 70, 72]

# The first and the last day keep their places. The others are shuffled each week.
# {{star}} is the child whom the day is about, and {{other}} that child's rival.
days:
  opening:
    title: { en: Opening day, fr: Jour d’ouverture }
    text:
      en: The children are at the gate. You know their names and nothing else.
      fr: Les enfants sont au portail. Vous connaissez leurs noms, et rien d’autre.
    weather: sun
    wishes: 1
    dilemma:
      en: There is time for one welcome. Whom is it for?
      fr: Il n’y a le temps que pour un accueil. Pour qui ?
    choices:
      children:
        {
          label: { en: A treasure hunt for the children, fr: Une chasse au trésor pour les enfants },
          pleases: { all: 0.7 },
          tires: 0.1,
        }
      parents:
        {
          label: { en: A tour for the parents, fr: Une visite pour les parents },
          parents: { all: 3 },
          pleases: { all: -0.2 },
        }
  rain:
    title: { en: Rain, fr: Pluie }
    text:
      en: It pours until the afternoon. Only the places with a roof stay dry.
      fr: Il pleut à verse jusqu’à l’après-midi. Seuls les lieux couverts restent au sec.
    weather: rain
    afternoon: cloud
    dilemma:
      en: The studio’s roof leaks.
      fr: Le toit de l’atelier fuit.
    choices:
      roofer: { label: { en: Pay a Cyclops to mend it, fr: Payer un cyclope pour le réparer }, money: -25 }
      buckets: { label: { en: Have the staff carry buckets, fr: Faire porter des seaux à l’équipe }, tires: 0.3 }
      close: { label: { en: Close the studio, fr: Fermer l’atelier }, shuts: painting }
  heat:
    title: { en: Heat wave, fr: Canicule }
    text:
      en: Helios is flying low. Hard work in the sun will be miserable, but the lake and the cave stay cool.
      fr: Hélios vole bas. Tout effort au soleil sera pénible, mais le lac et la grotte restent frais.
    weather: heat
    drill: canteen
    dilemma:
      en: The nymphs would pay well to have the lake to themselves.
      fr: Les nymphes paieraient cher pour avoir le lac à elles seules.
    choices:
      rent: { label: { en: Rent it out, fr: Le louer }, money: 45, shuts: swimming }
      keep:
        {
          label: { en: "Keep it, and buy ices", fr: "Le garder, et acheter des glaces" },
          money: -15,
          desserts: 4,
          pleases: { all: 0.4 },
        }
  newcomer:
    title: { en: A newcomer, fr: Une nouvelle tête }
    text:
      en: "{{star}} starts today, knows nobody, and will need a place in a group."
      fr: "{{star}} arrive aujourd’hui, ne connaît personne, et cherche sa place dans un groupe."
    weather: cloud
    afternoon: sun
    occasion: newcomer
    dilemma:
      en: How do you introduce {{star}}?
      fr: Comment présenter {{star}} ?
    choices:
      honour:
        {
          label: { en: As the guest of honour, fr: En grande pompe },
          pleases: { star: 0.9, others: -0.3 },
          parents: { star: 12 },
        }
      quietly:
        {
          label: { en: "Quietly, as one of the others", fr: "Discrètement, comme les autres" },
          pleases: { star: -0.7 },
          parents: { star: -6 },
        }
  birthday:
    title: { en: A birthday, fr: Un anniversaire }
    text:
      en: It is {{star}}’s birthday, and everything will matter more than usual.
      fr: C’est l’anniversaire de {{star}}, pour qui tout comptera plus que d’habitude.
    weather: sun
    occasion: birthday
    dilemma:
      en: "{{star}} is hoping for a cake."
      fr: "{{star}} espère un gâteau."
    choices:
      party:
        {
          label: { en: A cake for the whole camp, fr: Un gâteau pour tout le camp },
          money: -35,
          desserts: 6,
          pleases: { all: 0.6 },
          parents: { star: 10 },
        }
      slice:
        {
          label: { en: A small one made from today’s desserts, fr: Un petit fait avec les desserts du jour },
          desserts: -4,
          pleases: { star: 0.8, others: -0.25 },
        }
  feud:
    title: { en: Bad blood, fr: Vieille rancune }
    text:
      en: "{{star}} and {{other}} fell out yesterday, and went on all the way home. Nothing is settled, and at two the camp walks to the museum."
      fr: "{{star}} et {{other}} ont eu des mots hier, jusque sur le chemin du retour. Rien n’est réglé, et à 14 h le camp part au musée."
    weather: cloud
    occasion: feud
    outing: 14
    dilemma:
      en: Both families are at the gate, and want you to take a side.
      fr: Les deux familles sont au portail, et vous somment de trancher.
    choices:
      side:
        {
          label:
            {
              en: "Back {{star}}’s family, who offer a donation",
              fr: "Donner raison à celle de {{star}}, qui offre un don",
            },
          money: 35,
          pleases: { star: 0.5, other: -0.9 },
          parents: { star: 8, other: -18 },
        }
      neither:
        { label: { en: Take no side, fr: Ne pas trancher }, pleases: { all: 0.25 }, parents: { star: -5, other: -5 } }
  farewell:
    title: { en: The last day, fr: Le dernier jour }
    text:
      en: A fine morning, with thunder due after lunch. It is the last chance to finish anyone’s story.
      fr: Belle matinée, orage prévu après le déjeuner. C’est la dernière occasion de finir les histoires.
    weather: sun
    afternoon: storm
    wishes: 3
    dilemma:
      en: The parents would love a closing show.
      fr: Les parents rêvent d’un spectacle de fin.
    choices:
      show:
        {
          label: { en: Rehearse at dawn, fr: Répéter dès l’aube },
          parents: { all: 6 },
          pleases: { all: -0.35 },
          tires: 0.25,
        }
      feast:
        {
          label: { en: Hold a feast instead, fr: Faire plutôt un festin },
          money: -40,
          desserts: 7,
          pleases: { all: 0.7 },
        }
      nothing: { label: { en: Keep it an ordinary day, fr: S’en tenir à un jour ordinaire }, parents: { all: -2 } }
