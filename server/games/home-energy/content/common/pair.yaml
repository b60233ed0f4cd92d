extends: alone.yaml

residents:
  sacha:
    name: Sacha
    brief: { en: "Feels the cold, and does not read the bill.", fr: "Craint le froid, et ne lit pas la facture." }
    colour: "#2f62b5"
    skin: "#8a5a3c"
    hair: "#1d1613"
    bedroom: bedroom-2
    likes_C: 22
    thrift: 0.25
    altruism: 0.2
    routine:
      [["07:00", read], ["17:30", television], ["19:30", cook], ["20:30", dishes], ["21:00", shower], ["22:30", sleep]]

# The scene is the one that the camp places as a birthday.
zones:
  dinner:
    name: { en: The family dinner, fr: Le dîner en famille }
    hint:
      en: Eating together gives everyone some patience back, so advice goes down better afterwards.
      fr: "Manger ensemble rend à chacun un peu de patience : les conseils passent mieux ensuite."
    scene: shared-meal
    place: table
    reach: 100
    trigger: { from: "16:00", until: "23:00", when: [served] }
    with:
      guest: housemate
      host: cook
      company: housemate
      dish: meal
      call: { en: Dinner’s ready!, fr: À table ! }
      toast: { en: "How was your day, {{guest}}?", fr: "Et ta journée, {{guest}} ?" }
      reply: { en: "This smells good, {{host}}.", fr: "Ça sent bon, {{host}}." }
      manner: eat
      honour: patience
      cheer: patience
      wait: 6
      length: 4
