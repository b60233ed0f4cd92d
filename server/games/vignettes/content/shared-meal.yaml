# A scene that no game owns. The camp places it as a birthday, and the home as the family dinner.
scenes:
  shared-meal:
    name: { en: A meal together, fr: Un repas partagé }
    parameters:
      guest: { name: { en: Who the guest is, fr: Qui est à l’honneur }, kind: quality }
      host: { name: { en: Who the host is, fr: Qui reçoit }, kind: quality }
      company: { name: { en: Who else may come, fr: Qui d’autre peut venir }, kind: quality }
      dish: { name: { en: What is served, fr: Ce qui est servi }, kind: prop }
      call: { name: { en: The host’s call, fr: L’appel à table }, kind: words }
      toast: { name: { en: What the company says, fr: Ce que dit la tablée }, kind: words }
      reply: { name: { en: The guest’s reply, fr: La réponse à la tablée }, kind: words }
      manner: { name: { en: The pose for the toast, fr: La pose pendant ces mots }, kind: pose }
      honour: { name: { en: The effect on the guest, fr: L’effet sur la personne à l’honneur }, kind: effect }
      cheer: { name: { en: The effect on the others, fr: L’effet sur les autres }, kind: effect }
      wait: { name: { en: The longest wait for everyone, fr: L’attente la plus longue }, kind: seconds, default: 10 }
      length: { name: { en: How long they eat, fr: La durée du repas }, kind: seconds, default: 6 }
    roles:
      guest:
        name: { en: Guest, fr: À l’honneur }
        kind: main
        is: [$guest]
        threshold: 0
      host:
        name: { en: Host, fr: Hôte }
        kind: main
        is: [$host]
        prefers: { agreeableness: 1 }
        threshold: 0
      company:
        name: { en: Company, fr: Convive }
        kind: supporting
        count: 5
        is: [$company]
        prefers: { fondness: 1, agreeableness: 0.3 }
    timeline:
      - caption: { en: "{{host}} calls everyone to the table.", fr: "{{host}} appelle tout le monde à table." }
        prop: $dish
        seconds: $wait
        tracks:
          host: [{ do: say, words: $call }, { do: walk }]
          guest: [{ do: run }]
          company: [{ do: run }]
      - caption: { en: "Everyone is round {{guest}}.", fr: "Tout le monde entoure {{guest}}." }
        prop: $dish
        seconds: 4
        tracks:
          host: [{ do: pose, with: $manner }]
          company: [{ do: pose, with: $manner }, { do: say, words: $toast }]
          guest: [{ do: pose, with: $manner, seconds: 1.5 }, { do: say, words: $reply, seconds: 1 }]
      - caption:
          { en: "{{host}} serves {{guest}}, and all tuck in.", fr: "{{host}} sert {{guest}}, et tous se régalent." }
        prop: $dish
        seconds: $length
        tracks:
          host: [{ do: cause, with: $cheer }, { do: pose, with: eat, seconds: $length }]
          guest: [{ do: cause, with: $honour }, { do: pose, with: eat, seconds: $length }]
          company: [{ do: cause, with: $cheer }, { do: pose, with: eat, seconds: $length }]
