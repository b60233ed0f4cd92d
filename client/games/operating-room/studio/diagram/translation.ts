import type { Language } from "../../../../../shared/text.ts";

/** By the English words that bpmn-js asks for. Events and "Create …" or "Append …" are put together from parts. */
const FRENCH: Record<string, string> = {
  "Activate create/remove space tool": "Ajouter ou retirer de l’espace",
  "Activate global connect tool": "Relier deux éléments",
  "Activate hand tool": "Déplacer la vue",
  "Activate lasso tool": "Sélectionner une zone",
  "Add lane above": "Ajouter un couloir dessus",
  "Add lane below": "Ajouter un couloir dessous",
  "Add text annotation": "Ajouter une note",
  "Align elements": "Aligner les éléments",
  "Align elements bottom": "Aligner en bas",
  "Align elements center": "Centrer horizontalement",
  "Align elements left": "Aligner à gauche",
  "Align elements middle": "Centrer verticalement",
  "Align elements right": "Aligner à droite",
  "Align elements top": "Aligner en haut",
  "Change element": "Changer le type",
  "Connect to other element": "Relier à un autre élément",
  "Connect using association": "Relier par une association",
  "Connect using data input association": "Relier comme donnée d’entrée",
  Delete: "Supprimer",
  "Distribute elements horizontally": "Répartir horizontalement",
  "Distribute elements vertically": "Répartir verticalement",
  "Data object must be placed within a pool/participant.": "Placez ceci dans un couloir.",
  "flow elements must be children of pools/participants": "Placez ceci dans un couloir.",
  "Divide into three lanes": "Diviser en trois couloirs",
  "Divide into two lanes": "Diviser en deux couloirs",
  "Open {element}": "Ouvrir {element}",
  "Search in diagram": "Chercher dans le diagramme",
  "Toggle non-interrupting": "Interrompre ou non",

  "Ad-hoc sub-process": "Sous-processus ad hoc",
  "Business rule task": "Tâche de règle métier",
  "Call activity": "Appel d’activité",
  Collection: "Collection",
  "Compensation activity": "Activité de compensation",
  "Complex gateway": "Jonction complexe",
  "Conditional flow": "Flèche conditionnelle",
  "Data object reference": "Document",
  "Data store reference": "Base de données",
  "Default flow": "Flèche par défaut",
  "Empty pool/participant": "Bassin vide",
  "Event sub-process": "Sous-processus événementiel",
  "Event-based gateway": "Jonction sur événement",
  "Exclusive gateway": "Jonction exclusive",
  "Expanded pool/participant": "Bassin déplié",
  "Expanded sub-process": "Sous-processus déplié",
  Gateway: "Jonction",
  Group: "Groupe",
  "Inclusive gateway": "Jonction inclusive",
  "Intermediate/boundary event": "Événement intermédiaire ou en bordure",
  Loop: "Boucle",
  "Manual task": "Tâche manuelle",
  "Parallel gateway": "Jonction parallèle",
  "Parallel multi-instance": "Plusieurs fois, en parallèle",
  "Participant multiplicity": "Plusieurs participants",
  "Pool/participant": "Bassin",
  "Receive task": "Tâche de réception",
  "Script task": "Tâche de script",
  "Send task": "Tâche d’envoi",
  "Sequence flow": "Flèche simple",
  "Sequential multi-instance": "Plusieurs fois, à la suite",
  "Service task": "Tâche de service",
  "Sub-process": "Sous-processus",
  Task: "Tâche",
  Transaction: "Transaction",
  "User task": "Tâche d’utilisateur",

  "Boundary event": "Événement en bordure",
  "End event": "Fin",
  "Intermediate catch event": "Événement attendu",
  "Intermediate throw event": "Événement émis",
  "Start event": "Début",
};

const VERBS: Record<string, string> = { Append: "Ajouter à la suite", Create: "Créer" };
const TRIGGERS: Record<string, string> = {
  Cancel: "annulation",
  Compensation: "compensation",
  Conditional: "condition",
  Error: "erreur",
  Escalation: "escalade",
  Link: "lien",
  Message: "message",
  Signal: "signal",
  Terminate: "arrêt de tout",
  Timer: "minuterie",
};
const ASIDES: Record<string, string> = {
  collapsed: "replié",
  expanded: "déplié",
  "non-interrupting": "sans interruption",
};

export function inFrench(english: string): string | undefined {
  if (Object.hasOwn(FRENCH, english)) return FRENCH[english];
  const [, whole, aside = ""] = /^(.*) \((.*)\)$/.exec(english) ?? [];
  const main = whole && ASIDES[aside] && inFrench(whole);
  if (main) return `${main} (${ASIDES[aside]})`;
  const [, first = "", initial = "", rest = ""] = /^(\w+) (.)(.*)$/.exec(english) ?? [];
  const thing = (VERBS[first] || TRIGGERS[first]) && inFrench(initial.toUpperCase() + rest);
  if (!thing) return undefined;
  return VERBS[first] ? `${VERBS[first]}\u00a0: ${thing.toLowerCase()}` : `${thing}, ${TRIGGERS[first]}`;
}

/** What bpmn-js calls for the words of its palette and menus. */
export function translator(language: Language) {
  return (template: string, fillings: Record<string, string> = {}): string =>
    ((language === "fr" && inFrench(template)) || template).replace(
      /{(\w+)}/g,
      (blank, name) => fillings[name] ?? blank,
    );
}
