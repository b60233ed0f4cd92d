import type { Pair } from "../../../shared/pairs.ts";

export const CLASSES = {
  "classes.home": ["Your teaching", "Vos enseignements"],
  "classes.title": ["Classes", "Classes"],
  "classes.all": ["All classes", "Toutes les classes"],
  "classes.none": [
    "Create a class to launch one scenario for everyone under one code, watch every team and follow each learner’s progress.",
    "Créez une classe pour lancer un scénario pour tous avec un seul code, observer chaque équipe et suivre les progrès de chacun.",
  ],
  "classes.new": ["New class", "Nouvelle classe"],
  "classes.create": ["Create the class", "Créer la classe"],
  "classes.name": ["Name of the class", "Nom de la classe"],
  "classes.rename": ["Rename the class", "Renommer la classe"],
  "classes.save": ["Save", "Enregistrer"],
  "classes.facts": [
    "Learners: {{learners}} · Lessons: {{lessons}}",
    "Apprenants\u00a0: {{learners}} · Cours\u00a0: {{lessons}}",
  ],
  "classes.launch": ["Launch a lesson", "Lancer un cours"],
  "classes.results": ["Results", "Résultats"],
  "classes.lessons": ["Lessons", "Cours"],
  "classes.signed-out": [
    "Only this class’s instructors can open it. Sign in first.",
    "Seuls les formateurs de cette classe peuvent l’ouvrir. Connectez-vous d’abord.",
  ],
  "classes.not-yours": [
    "You do not teach this class. One of its instructors can send you an invitation.",
    "Vous n’enseignez pas dans cette classe. L’un de ses formateurs peut vous inviter.",
  ],

  "roster.title": ["Learners ({{total}})", "Apprenants ({{total}})"],
  "roster.none": [
    "Nobody is on the roster yet. Import one to form teams by group and seat people by profession. A lesson also works without: learners then type their names.",
    "La liste est vide. Importez-en une pour former les équipes par groupe et placer chacun selon son métier. Un cours peut aussi s’en passer\u00a0: chacun saisit alors son nom.",
  ],
  "roster.import": ["Import a roster", "Importer une liste"],
  "roster.add": ["Add a learner", "Ajouter un apprenant"],
  "roster.name": ["Name", "Nom"],
  "roster.email": ["Email", "E-mail"],
  "roster.group": ["Group", "Groupe"],
  "roster.profession": ["Profession", "Métier"],
  "roster.actions": ["Actions", "Actions"],
  "roster.effect": ["Effect", "Effet"],
  "roster.optional": ["{{label}} (optional)", "{{label}} (facultatif)"],
  "roster.email-hint": ["An address such as name@example.org", "Une adresse telle que nom@example.org"],
  "roster.unlisted": ["Not on the roster", "Hors liste"],
  "roster.unlisted-hint": [
    "This person typed their name to join a lesson. Saving puts them on the roster.",
    "Cette personne a saisi son nom pour rejoindre un cours. Enregistrer l’ajoute à la liste.",
  ],
  "roster.link": ["Link", "Lien"],
  "roster.link-name": ["Link of {{name}}", "Lien de {{name}}"],
  "roster.edit": ["Edit", "Modifier"],
  "roster.edit-name": ["Edit {{name}}", "Modifier {{name}}"],
  "roster.erase": ["Erase", "Effacer"],
  "roster.erase-name": ["Erase {{name}}", "Effacer {{name}}"],
  "roster.email-taken": [
    "Another learner of this class has that email.",
    "Un autre apprenant de cette classe a cet e-mail.",
  ],
  "roster.name-taken": [
    "Someone with that name or email is already on the roster. Two people of the same name each need their own email.",
    "Ce nom ou cet e-mail figure déjà sur la liste. Deux homonymes doivent avoir chacun leur e-mail.",
  ],

  "import.hint": [
    "Exports from Moodle, Canvas, Google Classroom, OneRoster and Pronote work as they are. Only names, emails, groups and professions are kept.",
    "Les exports de Moodle, Canvas, Google Classroom, OneRoster et Pronote sont lus tels quels. Seuls les noms, e-mails, groupes et métiers sont conservés.",
  ],
  "import.file": ["Choose a CSV or XLSX file", "Choisissez un fichier CSV ou XLSX"],
  "import.paste": ["Or paste names, or cells from a spreadsheet", "Ou collez des noms, ou des cellules d’un tableur"],
  "import.example": ["Name, Email, Group, Profession", "Nom, E-mail, Groupe, Métier"],
  "import.preview": ["Preview", "Aperçu"],
  "import.reading": ["Reading…", "Lecture…"],
  "import.confirm": ["Import", "Importer"],
  "import.back": ["Back", "Retour"],
  "import.kept": [
    "Nobody is removed, and everyone keeps their link and history.",
    "Personne n’est retiré, et chacun garde son lien et son historique.",
  ],
  "import.new": ["New", "Ajout"],
  "import.changed": ["Changed", "Mise à jour"],
  "import.unchanged": ["Unchanged", "Sans changement"],
  "import.total-new": ["New: {{total}}", "Ajouts\u00a0: {{total}}"],
  "import.total-changed": ["Changed: {{total}}", "Mises à jour\u00a0: {{total}}"],
  "import.total-unchanged": ["Unchanged: {{total}}", "Sans changement\u00a0: {{total}}"],
  "import.too-large": [
    "That file is too large to be a roster. Copy the names into a new one.",
    "Ce fichier est trop gros pour une liste. Copiez les noms dans un nouveau fichier.",
  ],
  "import.full": [
    "The class cannot hold that many more learners. Put them in another class.",
    "La classe ne peut pas accueillir autant d’apprenants en plus. Placez-les dans une autre classe.",
  ],

  "links.title": ["Personal links", "Liens personnels"],
  "links.link": ["Personal link", "Lien personnel"],
  "links.hint": [
    "With this link the learner joins lessons without typing a name, and finds all their sessions on any device. Give it to nobody else.",
    "Avec ce lien, l’apprenant rejoint les cours sans saisir son nom et retrouve ses séances sur tout appareil. Ne le donnez à personne d’autre.",
  ],
  "links.qr": ["QR code of the personal link of {{name}}", "Code QR du lien personnel de {{name}}"],
  "links.renew": ["Renew the link", "Renouveler le lien"],
  "links.renew-hint": [
    "If it has gone astray, renew it: the old link stops working, and the devices that opened it are forgotten.",
    "S’il a été égaré, renouvelez-le\u00a0: l’ancien cesse de fonctionner, et les appareils qui l’ont ouvert sont oubliés.",
  ],
  "links.renewed": [
    "This is the new link. The old one no longer works.",
    "Voici le nouveau lien. L’ancien ne fonctionne plus.",
  ],
  "links.print": ["Print", "Imprimer"],
  "links.back": ["Back to the class", "Retour à la classe"],
  "links.sheet-hint": [
    "Print this sheet, cut it up and hand each learner their own slip. Do not put it on the projector.",
    "Imprimez cette feuille, découpez-la et remettez à chacun son coupon. Ne la projetez pas.",
  ],
  "links.slip": [
    "Scan it to join lessons and see your debriefs. Keep it to yourself.",
    "Scannez-le pour rejoindre les cours et voir vos débriefings. Gardez-le pour vous.",
  ],

  "colleagues.title": ["Instructors", "Formateurs"],
  "colleagues.you": ["You", "Vous"],
  "colleagues.link": [
    "Send this link to one colleague, with or without an account. It works once, within seven days.",
    "Envoyez ce lien à un collègue, qu’il ait un compte ou non. Il sert une fois, dans les sept jours.",
  ],
  "colleagues.leave": ["Leave the class", "Quitter la classe"],
  "colleagues.remove": ["Remove {{name}}", "Retirer {{name}}"],
  "colleagues.leave-warning": [
    "You will no longer see this class or its sessions, unless you are invited again. Its unused invitations stop working.",
    "Vous ne verrez plus cette classe ni ses séances, à moins d’une nouvelle invitation. Ses invitations inutilisées seront annulées.",
  ],
  "colleagues.remove-warning": [
    "They keep their account, but will no longer see this class or its sessions. Its unused invitations stop working.",
    "Cette personne garde son compte, mais ne verra plus cette classe ni ses séances. Ses invitations inutilisées seront annulées.",
  ],
  "colleagues.last": ["A class keeps at least one instructor.", "Une classe garde au moins un formateur."],
  "colleagues.invited": ["You are invited to teach {{name}}", "Invitation à enseigner dans {{name}}"],
  "colleagues.accept": ["Join the class", "Rejoindre la classe"],
  "colleagues.has-account": ["I already have an account", "J’ai déjà un compte"],
  "colleagues.no-account": ["I have no account yet", "Je n’ai pas encore de compte"],

  "me.nobody": [
    "This device is not tied to anyone. Open the personal link that your instructor gave you.",
    "Cet appareil n’est lié à personne. Ouvrez le lien personnel remis par votre formateur.",
  ],
  "me.old-link": [
    "This personal link is incomplete or has been replaced. Ask your instructor for yours.",
    "Ce lien personnel est incomplet ou a été remplacé. Demandez le vôtre à votre formateur.",
  ],
  "me.forget": ["This is not my device", "Ce n’est pas mon appareil"],
  "me.no-lesson": [
    "No lesson is open. The next one will appear here.",
    "Aucun cours n’est ouvert. Le prochain apparaîtra ici.",
  ],
  "me.join": ["Join the lesson", "Rejoindre le cours"],
  "me.sessions": ["Your sessions", "Vos séances"],
  "me.no-session": [
    "Your sessions and their debriefs will be listed here, whichever device you play on.",
    "Vos séances et leurs débriefings figureront ici, quel que soit l’appareil utilisé.",
  ],

  "password.change": ["Change password", "Changer de mot de passe"],
  "password.current": ["Current password", "Mot de passe actuel"],
  "password.new": [
    "New password ({{length}} characters or more)",
    "Nouveau mot de passe ({{length}} caractères ou plus)",
  ],
  "password.wrong": ["That is not your current password.", "Ce n’est pas votre mot de passe actuel."],
  "password.changed": [
    "Your password is changed, and your other browsers are signed out.",
    "Votre mot de passe est changé, et vos autres navigateurs sont déconnectés.",
  ],
  "password.forgotten": ["Cannot sign in?", "Connexion impossible\u00a0?"],
  "password.forgotten-hint": [
    "If you have forgotten your password, whoever runs this server can give you a new one with this command:",
    "Si vous avez oublié votre mot de passe, la personne qui gère ce serveur peut vous en donner un nouveau avec cette commande\u00a0:",
  ],
  "password.your-email": ["<your email>", "<votre e-mail>"],
} as const satisfies Record<string, Pair>;
