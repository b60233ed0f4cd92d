import type { Pair } from "../../../shared/pairs.ts";

export const FORMS = {
  "forms.in-en": ["{{label}}, in English", "{{label}}, en anglais"],
  "forms.in-fr": ["{{label}}, in French", "{{label}}, en français"],
  "forms.name": ["Name", "Nom"],
  "forms.choose": ["Choose…", "Choisir…"],
  "forms.gone": ["(no longer there)", "(n’existe plus)"],
  "forms.no-options": ["There is nothing to choose from yet.", "Il n’y a encore rien à choisir."],
  "forms.add": ["Add", "Ajouter"],
  "forms.add-one": ["Add…", "Ajouter…"],
  "forms.add-to": ["{{label}}: add one", "{{label}}\u00a0: ajouter"],
  "forms.remove": ["Remove {{name}}", "Retirer {{name}}"],
  "forms.problems": ["Problems", "Problèmes"],
  "forms.sections": ["Parts of the scenario", "Parties du scénario"],
} as const satisfies Record<string, Pair>;
