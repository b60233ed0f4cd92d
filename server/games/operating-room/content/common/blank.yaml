# What a case that is started from nothing in the studio says of blank.bpmn.
seats:
  nurse:
    lane: nurse
    name: { en: Nurse, fr: IBODE }
    brief: &brief
      en: Do your tasks when their turn comes, and say what you find.
      fr: Faites vos tâches quand vient leur tour, et dites ce que vous trouvez.
    at: [2.4, 0.5]
  surgeon: { lane: surgeon, name: { en: Surgeon, fr: Chirurgien }, brief: *brief, at: [-2.2, 0.2] }

actions:
  first-task: { name: { en: Greet the patient, fr: Accueillir la patiente }, where: patient, seconds: 4, gesture: talk }
  second-task:
    { name: { en: Confirm who she is, fr: Confirmer son identité }, where: patient, seconds: 4, gesture: talk }
