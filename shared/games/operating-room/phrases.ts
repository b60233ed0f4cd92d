import type { Phrase, Phrases } from "../../text.ts";
import * as teamwork from "./teamwork-phrases.ts";

const en = {
  ...teamwork.en,
  "say.objection": "{{who}}! {{objection}}",
  "say.early": "{{who}}, that came too soon: “{{act}}”. Let’s keep to the order.",
  "say.again": "{{who}}, that was already done: “{{act}}”.",
  "say.unplanned": "{{who}}, that is not in the protocol: “{{act}}”.",
  "say.stop": "{{who}}, stop! It is too soon for “{{act}}”.",
  "say.remedy": "I’ll put that right. {{act}}.",
  "say.lead": "{{who}}, to put that right: “{{act}}”.",
  "say.cue": "{{who}}, when you are ready: “{{act}}”.",
  "say.ask": "{{who}}, could you do this now, please? “{{act}}”.",
  "say.escalate": "{{who}}, we cannot finish without you: “{{act}}”.",
  "say.interrupted": "I have to leave this for now: “{{act}}”.",
  "say.needless": "No need for this any more: “{{act}}”.",
  "say.halt": "We cannot go on safely. I am stopping the case.",

  "log.stray": "Outside the protocol: {{act}}",
  "log.remedy": "Put right: {{act}}",
  "log.counted": "Already done when its turn came: {{act}}",
  "log.rejoined": "The team is back on the protocol.",

  "refusal.not-your-act": "That is not something your role does.",
  "refusal.not-possible": "That cannot be done right now.",
  "refusal.already-in-hand": "That is already being done.",
  "refusal.nothing-to-stop": "You are not doing anything.",
  "refusal.nothing-to-say": "There is no need to say that now.",

  "finding.mistake": "{{who}}: “{{act}}”. {{objection}}",
  "finding.order": "{{who}}: “{{act}}” was done out of order.",
  "finding.unplanned": "{{who}}: “{{act}}” is not in the protocol.",
  "finding.wait": "{{who}}: the team had to ask twice for “{{act}}”.",

  "ending.completed.title": "Process completed",
  "ending.completed.text": "The team took the process from its start to its end.",
  "ending.deadlocked.title": "The process cannot go on",
  "ending.deadlocked.text":
    "On the way that was taken, the diagram waits for something that never comes. That is a gap in the diagram, not the team’s mistake.",
  "ending.halted.title": "Case stopped by the team",
  "ending.halted.text": "The team had left the protocol, and stopped rather than go on unsafely.",
};

const fr: Record<keyof typeof en, string> = {
  ...teamwork.fr,
  "say.objection": "{{who}} ! {{objection}}",
  "say.early": "{{who}}, c’était trop tôt pour « {{act}} ». Respectons l’ordre.",
  "say.again": "{{who}}, c’était déjà fait : « {{act}} ».",
  "say.unplanned": "{{who}}, ce n’est pas dans le protocole : « {{act}} ».",
  "say.stop": "{{who}}, stop ! Il est trop tôt pour « {{act}} ».",
  "say.remedy": "Je corrige cela. {{act}}.",
  "say.lead": "{{who}}, pour corriger cela : « {{act}} ».",
  "say.cue": "{{who}}, quand vous voulez : « {{act}} ».",
  "say.ask": "{{who}}, pouvez-vous le faire maintenant ? « {{act}} ».",
  "say.escalate": "{{who}}, nous ne pouvons pas finir sans vous : « {{act}} ».",
  "say.interrupted": "Je dois m’interrompre : « {{act}} ».",
  "say.needless": "Ce n’est plus nécessaire : « {{act}} ».",
  "say.halt": "Nous ne pouvons pas continuer en sécurité. J’arrête tout.",

  "log.stray": "Hors protocole : {{act}}",
  "log.remedy": "Corrigé : {{act}}",
  "log.counted": "Déjà fait quand est venu son tour : {{act}}",
  "log.rejoined": "L’équipe est revenue au protocole.",

  "refusal.not-your-act": "Cela ne relève pas de votre rôle.",
  "refusal.not-possible": "Ce n’est pas possible pour l’instant.",
  "refusal.already-in-hand": "C’est déjà en cours.",
  "refusal.nothing-to-stop": "Vous ne faites rien en ce moment.",
  "refusal.nothing-to-say": "Il n’y a pas lieu de le dire maintenant.",

  "finding.mistake": "{{who}} : « {{act}} ». {{objection}}",
  "finding.order": "{{who}} : « {{act}} » a été fait dans le désordre.",
  "finding.unplanned": "{{who}} : « {{act}} » n’est pas dans le protocole.",
  "finding.wait": "{{who}} : l’équipe a dû demander deux fois « {{act}} ».",

  "ending.completed.title": "Processus terminé",
  "ending.completed.text": "L’équipe a mené le processus du début à la fin.",
  "ending.deadlocked.title": "Le processus ne peut pas continuer",
  "ending.deadlocked.text":
    "Sur la voie choisie, le diagramme attend quelque chose qui n’arrive jamais. C’est une lacune du diagramme, pas une faute de l’équipe.",
  "ending.halted.title": "Cas arrêté par l’équipe",
  "ending.halted.text":
    "L’équipe avait quitté le protocole et a préféré s’arrêter plutôt que de continuer sans sécurité.",
};

export const PHRASES: Phrases = { en, fr };

export function phrase(key: keyof typeof en, params?: Phrase["params"]): Phrase {
  return params ? { key, params } : { key };
}
