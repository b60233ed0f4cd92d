game: day-camp
extends: camp-week
id: hide-and-seek
title: { en: Hide-and-seek in the maze, fr: Cache-cache dans le labyrinthe }
summary:
  en: Atalanta is looking for you, and you can see what she thinks. Stay out of her sight for three rounds.
  fr: Atalante vous cherche, et vous lisez dans ses pensées. Échappez à son regard pendant trois manches.
text:
  en: >-
    Atalanta sees only along straight paths. She never knows where you are, but she works out where you could be, and
    goes where she will learn most. Keep off the dry leaves, gather golden apples, and throw one to send her the wrong
    way. She is quicker in each round.
  fr: >-
    Atalante ne voit qu’en ligne droite. Elle ne sait jamais où vous êtes, mais elle calcule où vous pourriez être, et
    va là où elle en apprendra le plus. Évitez les feuilles mortes, ramassez les pommes d’or, et lancez-en une pour
    l’égarer. Elle accélère à chaque manche.

alone: hide-and-seek
hideAndSeek:
  seeker: atalanta
  hider: minotaur
  rounds: [{ seconds: 30, pace: 0.9 }, { seconds: 30, pace: 0.7 }, { seconds: 30, pace: 0.5 }]
