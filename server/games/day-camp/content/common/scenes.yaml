# Scenes of life: a library of them, and the zones that place them. A birthday is the shared meal that homes use too.
extends: cast.yaml

scenes:
  fireside-story:
    name: { en: A story by the fire, fr: Un conte au coin du feu }
    parameters:
      opening: { name: { en: How the story opens, fr: Le début du conte }, kind: words }
      twist: { name: { en: Its twist, fr: Son coup de théâtre }, kind: words }
      length: { name: { en: How long it is told for, fr: La durée du récit }, kind: seconds, default: 4 }
    roles:
      teller:
        name: { en: Storyteller, fr: Voix du conte }
        kind: main
        is: [at-leisure]
        prefers: { grown-up: 1, openness: 0.6 }
      listeners:
        name: { en: Listener, fr: Auditoire }
        kind: main
        count: 2
        is: [child, at-leisure]
        prefers: { openness: 0.6, fondness: 0.4 }
      latecomers:
        name: { en: Latecomer, fr: Retardataire }
        kind: supporting
        count: 4
        is: [child, at-leisure]
        prefers: { openness: 0.6, fondness: 0.4 }
    timeline:
      - caption: { en: "{{teller}} lights a fire.", fr: "{{teller}} allume un feu." }
        prop: campfire
        seconds: 7
        tracks:
          teller: [{ do: say, words: { en: "Who wants a story?", fr: "Qui veut une histoire ?" } }, { do: run }]
          listeners: [{ do: run }, { do: pose, with: sit }]
          latecomers: [{ do: run }, { do: pose, with: sit }]
      - caption: { en: "{{teller}} tells a story.", fr: "{{teller}} raconte une histoire." }
        prop: campfire
        seconds: 12
        tracks:
          teller:
            [
              { do: pose, with: chat },
              { do: say, words: $opening, seconds: $length },
              { do: say, words: $twist, seconds: 2 },
            ]
          listeners: [{ do: pose, with: sit, seconds: 2 }, { do: cause, with: story }]
          latecomers: [{ do: pose, with: sit, seconds: 2 }, { do: cause, with: story }]
      - caption: { en: "{{teller}} gets a round of applause.", fr: "On applaudit {{teller}}." }
        prop: campfire
        seconds: 3
        tracks:
          teller: [{ do: cause, with: story }, { do: pose, with: wave, seconds: 2 }]
          listeners: [{ do: pose, with: clap }, { do: say, words: { en: Again!, fr: Encore ! } }]
          latecomers: [{ do: pose, with: clap }]
    ending:
      listeners: [{ do: say, words: { en: "But how does it end?", fr: "Et la fin, alors ?" }, seconds: 1 }]

  ball-game:
    name: { en: A game of catch, fr: Une partie de ballon }
    parameters:
      length: { name: { en: How long they play, fr: La durée de la partie }, kind: seconds, default: 6 }
    roles:
      captain:
        name: { en: Captain, fr: Capitaine }
        kind: main
        is: [child, at-leisure]
        prefers: { extraversion: 1, strength: 0.5 }
        threshold: 0.45
      partner:
        name: { en: Partner, fr: Partenaire }
        kind: main
        is: [child, at-leisure]
        prefers: { fondness: 1, extraversion: 0.5 }
      players:
        name: { en: Player, fr: Dans la partie }
        kind: supporting
        count: 3
        is: [child, at-leisure]
        prefers: { fondness: 1, extraversion: 1 }
        threshold: 0.42
      crowd:
        name: { en: Supporter, fr: Public }
        kind: extra
        count: 2
        is: [at-leisure]
        prefers: { agreeableness: 1 }
        threshold: 0.5
        distance: 4.6
    timeline:
      - caption: { en: "{{captain}} gets up a game.", fr: "{{captain}} lance une partie." }
        prop: ball
        seconds: 6
        tracks:
          captain: [{ do: say, words: { en: "Who’s playing?", fr: "Qui joue ?" } }, { do: run }]
          partner: [{ do: run }]
          players: [{ do: run }]
          crowd: [{ do: walk }]
      - caption: { en: The ball goes round., fr: Le ballon circule. }
        prop: ball
        tracks:
          captain: [{ do: pose, with: catch, seconds: $length }]
          partner:
            - { do: pose, with: catch, seconds: 2 }
            - { do: say, words: { en: Over here!, fr: Par ici ! } }
            - { do: cause, with: rally }
          players: [{ do: pose, with: catch, seconds: 3 }, { do: cause, with: rally }]
          crowd: [{ do: pose, with: clap }]
      - caption: { en: "{{captain}} makes the last catch.", fr: "{{captain}} réussit le dernier arrêt." }
        seconds: 3
        tracks:
          captain: [{ do: cause, with: triumph }, { do: pose, with: cheer, seconds: 2 }]
          partner: [{ do: pose, with: clap }]
          players: [{ do: pose, with: clap }]
    ending:
      captain: [{ do: say, words: { en: "Oh, come on!", fr: "Oh, non !" } }, { do: pose, with: stamp, seconds: 1 }]

  onlookers:
    name: { en: A ring round a quarrel, fr: Un attroupement }
    roles:
      one:
        name: { en: Quarreller, fr: Dans la dispute }
        kind: main
        is: [quarrelling]
        threshold: 0
        ignores: [quarrel, feeling, hunger, tiredness, order]
        recast: false
      other:
        name: { en: Opponent, fr: Adversaire }
        kind: main
        is: [opponent]
        threshold: 0
        ignores: [quarrel, feeling, hunger, tiredness, order]
        recast: false
      ringleader:
        name: { en: Ringleader, fr: Jette de l’huile sur le feu }
        kind: main
        is: [child]
        prefers: { agreeableness: -1, extraversion: 0.5 }
        threshold: 0.2
        distance: 3.2
      onlookers:
        name: { en: Onlooker, fr: Témoin }
        kind: extra
        count: 3
        is: [child]
        prefers: { conscientiousness: -0.6, openness: 0.4 }
        threshold: 0.4
        distance: 3.2
    timeline:
      - caption:
          { en: "Children gather round {{one}} and {{other}}.", fr: "On s’attroupe autour de {{one}} et {{other}}." }
        seconds: 18
        tracks:
          one: [{ do: carry-on, with: quarrelling }]
          other: [{ do: carry-on, with: quarrelling }]
          ringleader:
            - { do: run }
            - { do: say, words: { en: Fight! Fight!, fr: Bagarre ! Bagarre ! } }
            - { do: pose, with: tease, seconds: 2 }
            - { do: cause, with: stared-at }
          onlookers: [{ do: run }, { do: pose, with: stare }]
      - caption: { en: "The ring round {{one}} and {{other}} breaks up.", fr: "On s’éloigne de {{one}} et {{other}}." }
        seconds: 2
        tracks:
          ringleader: [{ do: cause, with: aftermath }, { do: pose, with: idle, seconds: 1 }]
          onlookers: [{ do: cause, with: aftermath }]

  consoling:
    name: { en: Consoling a friend, fr: Consoler un proche }
    parameters:
      kindness:
        name: { en: The kind words, fr: Les mots gentils }
        kind: words
        default: { en: "I’m here, {{upset}}.", fr: "Je suis là, {{upset}}." }
    roles:
      upset:
        name: { en: In tears, fr: En larmes }
        kind: main
        is: [upset]
        prefers: { neuroticism: 1 }
        threshold: 0
        ignores: [feeling]
        recast: false
      friend:
        name: { en: Friend, fr: Soutien }
        kind: main
        is: [child, friend]
        prefers: { agreeableness: 1, fondness: 0.6 }
        threshold: 0.45
        distance: 1.6
    timeline:
      - caption: { en: "{{friend}} has seen {{upset}} in tears.", fr: "{{friend}} voit {{upset}} en larmes." }
        seconds: 5
        tracks:
          upset: [{ do: pose, with: cry, seconds: 1.5 }]
          friend: [{ do: run }]
      - caption: { en: "{{friend}} stays with {{upset}}.", fr: "{{friend}} reste près de {{upset}}." }
        seconds: 4
        tracks:
          upset: [{ do: pose, with: sit }]
          friend:
            [{ do: pose, with: comfort }, { do: say, words: $kindness, seconds: 2.5 }, { do: cause, with: console }]
      - caption: { en: "{{friend}} has consoled {{upset}}.", fr: "{{friend}} a consolé {{upset}}." }
        seconds: 2
        tracks:
          upset: [{ do: pose, with: idle }, { do: say, words: { en: Thanks., fr: Merci. }, seconds: 1 }]

  pick-up:
    name: { en: Going home, fr: Le retour à la maison }
    roles:
      greeter:
        name: { en: At the gate, fr: À l’accueil }
        kind: main
        is: [grown-up]
        prefers: { counsellor: -0.5, extraversion: 0.5 }
        threshold: 0
        ignores: [hunger, tiredness, order]
        distance: 0
      children:
        name: { en: Going home, fr: Sur le départ }
        kind: supporting
        count: 7
        is: [child]
        prefers: { tired: 1, star: 0.5 }
        threshold: 0
        ignores: [hunger, tiredness]
        distance: 3
    timeline:
      - caption: { en: The first parents are at the gate., fr: Les premiers parents sont au portail. }
        tracks:
          greeter:
            - { do: say, words: { en: Home time!, fr: C’est l’heure des parents ! } }
            - { do: run }
            - { do: pose, with: wave }
          children:
            [
              { do: cause, with: parent-comes },
              { do: run },
              { do: cause, with: reunion },
              { do: pose, with: chat, seconds: 2 },
            ]
      - caption: { en: Everyone waves goodbye., fr: On se dit au revoir. }
        seconds: 20
        tracks:
          greeter: [{ do: say, words: { en: Goodbye!, fr: Au revoir ! } }, { do: pose, with: wave }]
          children: [{ do: pose, with: wave, seconds: 20 }]

zones:
  pick-up:
    name: { en: The parents’ pick-up, fr: L’arrivée des parents }
    hint:
      en: At 16:40. A parent’s face foretells their verdict. A child who is free to run to them is cheered, and half of a mood lasts overnight.
      fr: À 16 h 40. Le visage d’un parent annonce son verdict. Un enfant libre de courir à lui s’en réjouit, et la moitié d’une humeur passe la nuit.
    scene: pick-up
    place: gate
    offset: [0, -0.4]
    reach: 100
    priority: 6
    trigger: { from: "16:40" }
  birthday:
    name: { en: A birthday, fr: Un anniversaire }
    hint:
      en: From 14:00 on the day. The more guests, the greater the joy, and the hungry or the upset stay away.
      fr: Dès 14 h, le jour dit. Plus il y a de convives, plus la joie est grande, et qui a faim ou du chagrin ne vient pas.
    scene: shared-meal
    place: green
    reach: 100
    priority: 5
    trigger: { from: "14:00", until: "16:10", when: [birthday] }
    pause: 600
    with:
      guest: star
      host: counsellor
      company: child
      dish: cake
      call: { en: Cake on the green!, fr: Gâteau sur la pelouse ! }
      toast: { en: "Happy birthday, {{guest}}!", fr: "Joyeux anniversaire, {{guest}} !" }
      reply: { en: "All this for me?", fr: "Tout ça pour moi ?" }
      manner: clap
      honour: celebrated
      cheer: party
      length: 5
  quarrel:
    name: { en: A quarrel with onlookers, fr: Une dispute et ses témoins }
    hint:
      en: Being stared at makes a quarrel worse. Mediate, and the onlookers are glad of the peace. Leave it, and they are shaken.
      fr: Les regards enveniment une dispute. Apaisez-la, et les témoins se réjouissent de la paix. Sinon, ils en sont secoués.
    scene: onlookers
    radius: 5
    reach: 8
    priority: 4
    trigger: { near: 3 }
    pause: 10
  consoling:
    name: { en: Consoling, fr: Une consolation }
    hint:
      en: A friend within a few steps consoles an upset child, and calms their power. Keep friends together.
      fr: Un proche à quelques pas console un enfant qui a du chagrin, et calme son pouvoir. Gardez les amis ensemble.
    scene: consoling
    radius: 1.5
    reach: 7
    priority: 3
    pause: 70
  campfire:
    name: { en: A campfire story, fr: Un conte au feu de camp }
    hint:
      en: On a dry afternoon, call a rest or allow free play. A story rests and delights, but frightens a child who fears fire.
      fr: Par un après-midi sec, appelez au repos ou laissez jouer. Un conte repose et ravit, mais effraie qui craint le feu.
    scene: fireside-story
    place: green
    reach: 14
    priority: 2
    trigger: { from: "13:30", until: "16:15", when: [dry] }
    pause: 600
    with:
      opening: { en: "Long ago, before the Titans…", fr: "Jadis, avant les Titans…" }
      twist: { en: "…and the island opened one eye!", fr: "… et l’île ouvrit un œil !" }
  ball-game:
    name: { en: A ball game, fr: Une partie de ballon }
    hint:
      en: In dry weather, children at free play or done with a break get one up. It cures boredom, and the players warm to the captain.
      fr: Par temps sec, les enfants en jeu libre ou en fin de pause en lancent une. Elle chasse l’ennui, et rapproche les joueurs de leur capitaine.
    scene: ball-game
    place: green
    reach: 14
    priority: 1
    trigger: { from: "09:30", until: "16:15", when: [dry] }
    pause: 150
