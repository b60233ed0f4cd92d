import type { Localised } from "../../../../shared/text.ts";

/** Faults as the studio words them, beside the field or the element, for an author who never sees the script. */
export const PLAINLY = {
  unknown: {
    en: "This names something that is not there. Choose again.",
    fr: "Ceci désigne un élément qui n’existe pas. Choisissez de nouveau.",
  },
  outside: { en: "This is outside the room.", fr: "Ceci se trouve hors de la salle." },
  laneTaken: { en: "Another role already plays this lane.", fr: "Un autre rôle occupe déjà ce couloir." },
  reserved: {
    en: "The game uses this name itself. Remove this, and add it under another name.",
    fr: "Le jeu utilise déjà ce nom. Retirez cet élément et ajoutez-le sous un autre nom.",
  },
  noTrigger: {
    en: "Say when this ending comes: at an end of the diagram, in some state, or both.",
    fr: "Dites quand cette fin survient : à une fin du diagramme, dans un certain état, ou les deux.",
  },
  noValues: { en: "Give what this fact can say.", fr: "Indiquez ce que cette information peut dire." },
  noRemedy: {
    en: "No action puts this right. Add one, or choose another answer.",
    fr: "Aucune action ne corrige ceci. Ajoutez-en une, ou choisissez une autre réponse.",
  },
  uncountable: {
    en: "A tray holds only what can be counted, in small numbers.",
    fr: "Un plateau ne contient que ce qui se compte, en petit nombre.",
  },
  harmless: { en: "Say what this anomaly makes wrong.", fr: "Dites ce que cette anomalie rend faux." },
  atOnce: {
    en: "This holds before anything has been done, so the case would end at once.",
    fr: "Ceci est vrai avant toute action : le cas finirait aussitôt.",
  },
  worthless: {
    en: "A team that follows the diagram reaches no ending that is worth anything.",
    fr: "Une équipe qui suit le diagramme n’atteint aucune fin qui vaille quelque chose.",
  },
  walledOff: {
    en: "Its role cannot walk to this object. In Room, move the object clear of the walls and of its neighbours.",
    fr: "Son rôle ne peut pas atteindre cet objet. Dans Salle, éloignez l’objet des murs et de ses voisins.",
  },
  unseen: {
    en: "no task reads the source that shows it.",
    fr: "aucune tâche ne consulte la source qui la montre.",
  },
  mistimed: {
    en: "its source is read only before it arises, or after it has done harm.",
    fr: "sa source n’est consultée qu’avant son apparition, ou une fois le mal fait.",
  },
  unremarkable: {
    en: "it is not worrying in itself, and no other source that is read contradicts it.",
    fr: "elle n’a rien d’inquiétant en soi, et aucune autre source consultée ne la contredit.",
  },
} satisfies Record<string, Localised>;

export const unread = ({ en, fr }: Localised): Localised => ({
  en: `This checks “${en}”, which no task reads.`,
  fr: `Ceci vérifie « ${fr} », qu’aucune tâche ne consulte.`,
});

export const unfindable = (name: Localised, why: Localised): Localised => ({
  en: `Nobody can find “${name.en}”: ${why.en}`,
  fr: `Personne ne peut trouver « ${name.fr} » : ${why.fr}`,
});
