import type { Pair } from "../../../shared/pairs.ts";

export const STUDIO = {
  "refusal.changed-elsewhere": [
    "This scenario was changed in another tab or on another device.",
    "Ce scénario a été modifié dans un autre onglet ou sur un autre appareil.",
  ],
  "refusal.unplayable": [
    "This scenario has errors to mend before it can be played.",
    "Ce scénario contient des erreurs à corriger avant de pouvoir être joué.",
  ],

  "studio.title": ["Studio", "Studio"],
  "studio.lead": [
    "Write your own scenarios, try them with NPCs, and publish them to a class. Only you can open them.",
    "Écrivez vos propres scénarios, essayez-les avec des PNJ, puis publiez-les pour une classe. Vous seul pouvez les ouvrir.",
  ],
  "studio.signed-out": [
    "The studio is for instructors. Sign in first.",
    "Le studio est réservé aux formateurs. Connectez-vous d’abord.",
  ],
  "studio.not-yours": [
    "This scenario has been deleted, or belongs to another account.",
    "Ce scénario a été supprimé, ou appartient à un autre compte.",
  ],
  "studio.back": ["Back to the studio", "Retour au studio"],
  "studio.yours": ["Your scenarios", "Vos scénarios"],
  "studio.untitled": ["Untitled", "Sans titre"],
  "studio.draft": ["Draft", "Brouillon"],
  "studio.published": ["Published", "Publié"],
  "studio.about": ["{{action}}: {{name}}", "{{action}}\u00a0: {{name}}"],
  "studio.edit": ["Edit", "Modifier"],
  "studio.duplicate": ["Duplicate", "Dupliquer"],
  "studio.export": ["Export", "Exporter"],
  "studio.delete-title": ["Delete {{name}}?", "Supprimer {{name}}\u00a0?"],
  "studio.delete-warning": [
    "The draft and all its versions go. Lessons that were launched with it go on, and recordings stay.",
    "Le brouillon et toutes ses versions disparaissent. Les cours déjà lancés continuent, et les enregistrements restent.",
  ],
  "studio.new": ["Start a scenario", "Commencer un scénario"],
  "studio.model": ["Scenario to start from", "Scénario de départ"],
  "studio.from-model": ["Edit a copy", "Modifier une copie"],
  "studio.from-nothing": ["Start from nothing", "Partir de zéro"],
  "studio.opening": ["Opening…", "Ouverture…"],
  "studio.from-file": ["Or start from a file", "Ou partir d’un fichier"],
  "studio.file-hint": [
    "An export of the studio, a script or a diagram ({{extensions}}), up to {{megabytes}} MB.",
    "Un export du studio, un script ou un diagramme ({{extensions}}), de {{megabytes}} Mo au plus.",
  ],
  "studio.file-too-large": ["The file is over {{megabytes}} MB.", "Le fichier dépasse {{megabytes}} Mo."],

  "studio.rename": ["Rename", "Renommer"],
  "studio.undo": ["Undo", "Annuler"],
  "studio.redo": ["Redo", "Rétablir"],
  "studio.rehearse": ["Rehearse", "Répéter"],
  "studio.publish": ["Publish", "Publier"],
  "studio.play": ["Play it", "Jouer"],
  "studio.editor-failed": [
    "The editor cannot show this draft. Undo the last change, or restore a version under Publish.",
    "L’éditeur ne peut pas afficher ce brouillon. Annulez la dernière modification, ou restaurez une version dans Publier.",
  ],

  "studio.saved": ["Saved", "Enregistré"],
  "studio.saving": ["Saving…", "En cours…"],
  "studio.unsaved": ["Not saved", "Non enregistré"],
  "studio.unsaved-away": [
    "The server cannot be reached. Carry on: your changes will be saved when it is back.",
    "Le serveur ne répond pas. Continuez\u00a0: vos modifications seront enregistrées à son retour.",
  ],
  "studio.unsaved-rival": [
    "This scenario was also changed in another tab or on another device. If you keep one, Undo brings back the other.",
    "Ce scénario a aussi été modifié dans un autre onglet ou sur un autre appareil. Si vous gardez l’un, Annuler fait revenir l’autre.",
  ],
  "studio.unsaved-signed-out": [
    "You have been signed out. Sign in from another tab, and your changes will be saved.",
    "Vous avez été déconnecté. Connectez-vous dans un autre onglet, et vos modifications seront enregistrées.",
  ],
  "studio.unsaved-not-found": [
    "This scenario has been deleted, or belongs to another account.",
    "Ce scénario a été supprimé, ou appartient à un autre compte.",
  ],
  "studio.unsaved-too-large": [
    "The scenario is over {{megabytes}} MB, so it cannot be saved. Undo, or take something out.",
    "Le scénario dépasse {{megabytes}} Mo et ne peut pas être enregistré. Annulez, ou retirez quelque chose.",
  ],
  "studio.unsaved-other": [
    "The server refuses this draft. Undo the last change.",
    "Le serveur refuse ce brouillon. Annulez la dernière modification.",
  ],
  "studio.save-copy": ["Save mine as a copy", "Enregistrer le mien comme copie"],
  "studio.keep-mine": ["Keep mine", "Garder le mien"],
  "studio.keep-theirs": ["Keep the other", "Garder l’autre"],

  "studio.panel-problems": ["Problems", "Problèmes"],
  "studio.panel-rehearsal": ["Rehearsal", "Répétition"],
  "studio.panel-publishing": ["Publish to a class", "Publier pour une classe"],
  "studio.checking": ["Checking…", "Vérification…"],
  "studio.check-sound": ["No problems.", "Aucun problème."],
  "studio.check-warnings": ["It can be played.", "Il peut être joué."],
  "studio.check-errors": ["Mend the errors to play.", "Corrigez les erreurs pour jouer."],
  "studio.take-out": ["Take that field out", "Retirer ce champ"],
  "studio.more-problems": ["And {{more}} more.", "Et {{more}} de plus."],

  "studio.rehearsal-hint": [
    "NPCs play your scenario {{all}} times, to show how it ends and where a team gets stuck.",
    "Des PNJ jouent votre scénario {{all}} fois, pour montrer comment il finit et où une équipe se bloque.",
  ],
  "studio.played": ["Runs played: {{runs}} of {{all}}", "Parties jouées\u00a0: {{runs}} sur {{all}}"],
  "studio.stale": [
    "These runs are from before your last change.",
    "Ces parties datent d’avant votre dernière modification.",
  ],
  "studio.rehearse-now": ["Start a rehearsal", "Lancer une répétition"],
  "studio.stop": ["Stop", "Arrêter"],
  "studio.go-on": ["Go on", "Continuer"],
  "studio.endings": ["Endings", "Fins"],
  "studio.stuck": ["Where teams got stuck", "Où les équipes se sont bloquées"],
  "studio.never-stuck": ["No team got stuck.", "Aucune équipe ne s’est bloquée."],
  "studio.scores": ["Scores", "Scores"],
  "studio.score-range": [
    "{{mean}} on average, from {{least}} to {{most}}.",
    "{{mean}} en moyenne, de {{least}} à {{most}}.",
  ],
  "studio.score-always": ["{{mean}} in every run.", "{{mean}} à chaque partie."],
  "studio.goals": ["Goals met", "Objectifs atteints"],
  "studio.share": ["{{part}} of {{all}}", "{{part}} sur {{all}}"],

  "studio.publish-hint": [
    "The class’s instructors can then launch lessons with it. A published version never changes.",
    "Les formateurs de la classe pourront alors lancer des cours avec. Une version publiée ne change jamais.",
  ],
  "studio.no-class": [
    "You have no class yet. Make one, then come back to publish.",
    "Vous n’avez pas encore de classe. Créez-en une, puis revenez publier.",
  ],
  "studio.class": ["Class", "Classe"],
  "studio.publish-now": ["Publish this version", "Publier cette version"],
  "studio.is-published": ["Version {{number}} is published.", "La version {{number}} est publiée."],
  "studio.is-restored": [
    "The draft is now version {{number}}. Undo brings back what it was.",
    "Le brouillon est maintenant la version {{number}}. Annuler fait revenir l’ancien.",
  ],
  "studio.versions": ["Versions", "Versions"],
  "studio.version": ["Version {{number}}", "Version {{number}}"],
  "studio.restore": ["Restore", "Restaurer"],
  "studio.withdraw": ["Withdraw", "Retirer"],
  "studio.withdrawn": ["Withdrawn", "Retirée"],
  "studio.withdraw-title": ["Withdraw version {{number}}?", "Retirer la version {{number}}\u00a0?"],
  "studio.withdraw-warning": [
    "No new lesson can be launched with it. Those already launched go on, and you can still restore it as the draft.",
    "Aucun nouveau cours ne pourra l’utiliser. Ceux déjà lancés continuent, et vous pourrez encore la restaurer comme brouillon.",
  ],
  "studio.as-file": ["As a file", "En fichier"],
  "studio.export-hint": [
    "Any Understudy server can import it. It holds the answers.",
    "Tout serveur Understudy peut l’importer. Il contient les réponses.",
  ],
  "studio.published-here": ["Published to this class", "Publiés pour cette classe"],
  "studio.published-as": [
    "{{title}} (version {{number}}, by {{author}})",
    "{{title}} (version {{number}}, par {{author}})",
  ],
} as const satisfies Record<string, Pair>;
