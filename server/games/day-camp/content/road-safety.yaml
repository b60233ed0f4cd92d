game: day-camp
extends: camp-week
id: road-safety
alone: outing
title: { en: Crossing the town, fr: Traverser la ville }
summary:
  en: A road-safety exercise. Take twelve children across five streets, and judge each gap from the kerb.
  fr: Un exercice de sécurité routière. Faites traverser cinq rues à douze enfants, en jugeant depuis le trottoir.
text:
  en: >-
    You are walking twelve children to the museum, and no street on the way has lights. At each kerb, get everyone in
    line, look both ways, and pick a gap that is long enough for the whole group: it needs more than a passer-by does.
    The first street is for practice. Drivers always stop in time, so nobody is ever hurt.
  fr: >-
    Vous emmenez douze enfants au musée, et aucune rue du trajet n’a de feux. À chaque trottoir, mettez tout le monde en
    rang, regardez des deux côtés, et choisissez un créneau assez long pour le groupe entier : il lui faut plus de temps
    qu’à un passant. La première rue sert d’essai. Les véhicules s’arrêtent toujours à temps : personne n’est blessé.
