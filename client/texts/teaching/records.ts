import type { Pair } from "../../../shared/pairs.ts";

export const RECORDS = {
  "records.title": ["Records", "Archives"],
  "records.xlsx": ["Results for Excel", "Résultats pour Excel"],
  "records.csv": ["Results as CSV", "Résultats en CSV"],
  "records.statements": ["xAPI statements", "Traces xAPI"],
  "records.recording": ["Recording", "Enregistrement"],
  "records.with-names": ["With names, chat and shared notes", "Avec les noms, les messages et les notes partagées"],
  "records.recording-hint": [
    "Another Understudy server can import the recording. It holds the scenario’s answers.",
    "Un autre serveur Understudy peut importer l’enregistrement. Celui-ci contient les réponses du scénario.",
  ],
  "records.files-later": [
    "The results and the recording can be downloaded once the session has ended.",
    "Les résultats et l’enregistrement pourront être téléchargés à la fin de la séance.",
  ],
  "records.erasing": ["Erasure", "Effacement"],
  "records.for-good": ["This cannot be undone.", "Cette action est définitive."],
  "records.delete": ["Delete", "Supprimer"],
  "records.erase": ["Erase", "Effacer"],
  "records.erase-player": ["Erase a player", "Effacer un joueur"],
  "records.erase-name": ["Erase {{name}}", "Effacer {{name}}"],
  "records.erase-title": ["Erase {{name}}?", "Effacer {{name}}\u00a0?"],
  "records.nobody-to-erase": ["This session holds nobody’s name.", "Cette séance ne contient aucun nom."],
  "records.erase-player-warning": [
    "Their name, chat and notes leave this session and those played again from it. The replay and the scores stay, without the name.",
    "Son nom, ses messages et ses notes disparaissent de cette séance et de ses reprises. L’enregistrement et les scores restent, sans le nom.",
  ],
  "records.erase-learner-warning": [
    "They leave the roster, and their name, chat and notes leave every session of the class. Replays and team scores stay, without the name.",
    "Cette personne quitte la liste, et son nom, ses messages et ses notes disparaissent de toutes les séances de la classe. Les enregistrements et les scores d’équipe restent, sans le nom.",
  ],
  "records.delete-session": ["Delete the session", "Supprimer la séance"],
  "records.delete-session-title": ["Delete this session?", "Supprimer cette séance\u00a0?"],
  "records.delete-session-warning": [
    "Its replay, results, chat and notes are deleted for everyone. Sessions played again from it are kept.",
    "Son enregistrement, ses résultats, ses messages et ses notes sont supprimés pour tous. Ses reprises sont conservées.",
  ],
} as const satisfies Record<string, Pair>;
