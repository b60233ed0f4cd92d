import type { Localised } from "../../../../shared/text.ts";
import type { Problem } from "../../reading.ts";

/** What is wrong with an element, for an editor that shows it on the element. */
const CAUSES = {
  unsupported: { en: "The game cannot play this element.", fr: "Le jeu ne sait pas jouer cet élément." },
  looseFlow: {
    en: "This flow must join two elements of the same pool or sub-process.",
    fr: "Ce flux doit relier deux éléments d’un même bassin ou sous-processus.",
  },
  looseMessage: {
    en: "This message lacks a sender or a receiver.",
    fr: "Il manque à ce message un expéditeur ou un destinataire.",
  },
  looseBoundary: { en: "This event is attached to no activity.", fr: "Cet événement n’est attaché à aucune activité." },
  looseLink: {
    en: "No link event of the same name catches this one.",
    fr: "Aucun événement lien du même nom ne reçoit celui-ci.",
  },
  recursion: {
    en: "This calls a process that is already running, so it is played as one task.",
    fr: "Ceci appelle un processus déjà en cours : il est joué comme une seule tâche.",
  },
  deadlock: {
    en: "Deadlock: this waits for a branch that never comes.",
    fr: "Blocage : cet élément attend une branche qui n’arrive jamais.",
  },
  unanswered: {
    en: "Deadlock: this waits for a message that is never sent.",
    fr: "Blocage : cet élément attend un message qui n’est jamais envoyé.",
  },
  pileUp: {
    en: "Deadlock: a loop piles up work here without end.",
    fr: "Blocage : une boucle accumule ici du travail sans fin.",
  },
  endless: { en: "This loop has no way out.", fr: "Cette boucle n’a pas de sortie." },
  unreachable: {
    en: "No flow from a start ever reaches this activity.",
    fr: "Aucun flux issu d’un début n’atteint cette activité.",
  },
} satisfies Record<string, Localised>;

export type Cause = keyof typeof CAUSES;

export function at({ id }: { id?: string | undefined }, cause: Cause, problem: Problem): Problem {
  return { ...problem, ...(id ? { element: id } : {}), text: CAUSES[cause] };
}
