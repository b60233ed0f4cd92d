import type { Pair } from "../../../pairs.ts";

/** What the rules say of an outing. */
// biome-ignore format: a table
export const OUTING_PHRASES = {
  "refusal.leader": ["Only whoever leads the walk can do that.", "Seule la personne qui mène la marche peut le faire."],
  "refusal.not-now": ["That cannot be done just now.", "Ce n’est pas le moment."],
  "refusal.hands": ["You have only two hands. Let go of someone first.", "Vous n’avez que deux mains. Lâchez d’abord quelqu’un."],
  "refusal.out-of-reach": ["That child must come back to you first.", "Cet enfant doit d’abord revenir près de vous."],

  "log.drawn": ["{{child}} goes off to have a look.", "{{child}} s’écarte pour aller voir."],
  "log.restless": ["{{child}} has had enough of waiting, and wanders off.", "{{child}} en a assez d’attendre, et s’éloigne."],
  "log.afraid": ["{{child}} is too frightened to go on.", "{{child}} a trop peur pour avancer."],
  "log.sulking": ["{{child}} stops, and will not go on.", "{{child}} s’arrête, et refuse d’avancer."],
  "log.call": ["calls {{child}}, who comes back.", "appelle {{child}}, qui revient."],
  "log.reassure": ["reassures {{child}}, who comes along.", "rassure {{child}}, qui repart."],
  "log.call-fails": ["calls {{child}}, who is too upset to listen.", "appelle {{child}}, qui n’est pas en état d’écouter."],
  "log.reassure-fails": ["reassures {{child}}, who is only distracted.", "rassure {{child}}, qui a juste la tête ailleurs."],
  "log.close-call": ["A close call on {{street}}. Nobody is hurt.", "{{street}} : c’était moins une. Personne n’a rien."],
  "log.safe": ["{{street}}: across with {{margin}} s to spare.", "{{street}} : traversée avec {{margin}} s de marge."],
  "log.tight": ["{{street}}: across with only {{margin}} s to spare.", "{{street}} : traversée avec seulement {{margin}} s de marge."],
  "log.close": ["{{street}}: across, but the gap was too short.", "{{street}} : traversée, mais le créneau était trop court."],
  "log.helped": ["{{street}}: after a long wait, a passer-by sees the group across.", "{{street}} : après une longue attente, quelqu’un fait traverser le groupe."],

  upshot: ["The outing: {{safe}} of {{streets}} streets crossed safely, and together for {{together}}% of the way.", "La sortie : {{safe}} rue(s) sur {{streets}} bien traversée(s), et groupés sur {{together}} % du trajet."],
  "parent.close": ["A close call in town", "Une frayeur en ville"],
  "parent.left": ["Left behind at a crossing", "Un oubli au bord de la route"],
  "parent.safe": ["A well-led outing", "Une sortie bien menée"],

  "objective.street": ["{{street}}: cross with {{safe}} s to spare", "{{street}} : traverser avec {{safe}} s de marge"],
  "objective.looked": ["Look both ways before every street", "Regarder des deux côtés avant chaque rue"],
  "objective.together": ["Leave nobody behind at a kerb", "N’oublier personne sur le trottoir"],
  "finding.unlooked": ["{{street}}: stepped off without having just looked both ways.", "{{street}} : départ sans avoir regardé des deux côtés juste avant."],
  "finding.left": ["{{street}}: {{child}} was not in line, and ran across alone.", "{{street}} : {{child}} n’était pas en rang, et a traversé en courant."],
  "finding.left-several": ["{{street}}: {{child}} were not in line, and ran across alone.", "{{street}} : {{child}} n’étaient pas en rang, et ont traversé en courant."],
  "finding.missed": ["{{street}}: a gap of {{gap}} s went by, which was ample.", "{{street}} : un créneau de {{gap}} s est passé, qui suffisait largement."],
  "ending.safe": ["Safely across", "Tous à bon port"],
  "ending.tight": ["Across, with room to do better", "Arrivés, mais peut mieux faire"],
  "ending.close": ["Too close for comfort", "C’était trop juste"],
} satisfies Record<string, Pair>;
