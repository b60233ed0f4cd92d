# What children and counsellors may want to do, and the tree that does it. A higher tier always wins.
# A goal arises from one thing: an `order`, a pressing `need`, a way of `coping`, or a condition (`when`).
extends: scenes.yaml

norms: { kindness: 0.9, fairness: 0.9, obedience: 0.6, excellence: 0.6 }

goals:
  frozen:
    name: { en: Get unstuck, fr: Se dégager }
    tier: 7
    when: frozen
    tree: { do: pose, with: frozen }
  evacuate:
    name: { en: Act on the danger, fr: Réagir au danger }
    tier: 6
    when: in-danger
    tree: { sequence: [{ do: run, with: refuge }, { do: pose, with: idle }] }
  quarrel:
    name: { en: Win the argument, fr: Avoir le dernier mot }
    tier: 5
    when: quarrelling
    tree: { sequence: [{ do: run, with: other }, { do: pose, with: quarrel }] }
  errand:
    name: { en: See to a child, fr: S’occuper d’un enfant }
    tier: 5
    when: has-errand
    tree: { sequence: [{ do: run, with: other }, { do: attend, seconds: 2 }] }
  # Without these two, no child ever goes missing.
  lie-low:
    name: { en: Stay hidden, fr: Rester dans sa cachette }
    tier: 7
    when: missing
    tree: { do: pose, with: hide }
  search:
    name: { en: Find the missing child, fr: Retrouver l’enfant }
    tier: 4
    when: searching
    tree: { do: search }

  flee:
    name: { en: Get away, fr: S’enfuir }
    tier: 4
    coping: flee
    tree:
      run: { sequence: [{ do: say, with: help }, { do: run, with: hideout }, { do: pose, with: hide, seconds: 12 }] }
      on: { called: { do: say, with: coming } }
  cry:
    name: { en: Have a cry, fr: Pleurer un coup }
    tier: 4
    coping: give-up
    tree: { do: pose, with: cry, seconds: 7 }
  confront:
    name: { en: Have it out, fr: S’expliquer }
    tier: 4
    coping: assert
    tree:
      first:
        - sequence: [{ check: wronged-by-a-child }, { do: run, with: other }, { do: pick-quarrel }]
        - sequence: [{ do: say, with: unfair }, { do: pose, with: stamp, seconds: 4 }]
  grumble:
    name: { en: Complain, fr: Râler }
    tier: 4
    coping: mobilise
    tree: { sequence: [{ do: say, with: grumble }, { do: pose, with: stamp, seconds: 2 }] }
  tell:
    name: { en: Tell a grown-up, fr: Le dire à un adulte }
    tier: 4
    coping: sanction
    tree:
      {
        sequence:
          [{ check: wronged-by-a-child }, { do: say, with: telling }, { do: walk, with: counsellor }, { do: tell }],
      }
  sit-out:
    name: { en: Keep out of it, fr: Rester à l’écart }
    tier: 4
    coping: avoid
    tree:
      run: { sequence: [{ do: say, with: yuck }, { do: pose, with: sulk, seconds: 6 }] }
      on: { called: { do: say, with: coming } }
  hide:
    name: { en: Disappear, fr: Disparaître }
    tier: 4
    coping: hide
    tree: { do: pose, with: hide, seconds: 5 }
  apologise:
    name: { en: Make up for it, fr: Se faire pardonner }
    tier: 4
    coping: repair
    tree:
      first:
        - sequence:
            [
              { check: wronged-a-child },
              { do: walk, with: other },
              { do: say, with: sorry },
              { do: pose, with: sorry, seconds: 2 },
              { do: apologise },
            ]
        - { do: pose, with: sorry, seconds: 3 }
  celebrate:
    name: { en: Show everyone, fr: Le montrer à tous }
    tier: 4
    coping: display
    tree: { sequence: [{ do: say, with: look }, { do: pose, with: cheer, seconds: 2.5 }] }
  stare:
    name: { en: See what that was, fr: Voir ce que c’était }
    tier: 4
    coping: orient
    tree: { do: pose, with: stare, seconds: 2 }

  pursue:
    name: { en: Get what I want, fr: Obtenir ce que je veux }
    tier: 3
    when: has-deed
    tree:
      run: { sequence: [{ do: walk, with: other }, { do: deed, seconds: 2 }] }
      on: { called: { do: say, with: coming } }

  eat:
    name: { en: Go and eat, fr: Aller manger }
    tier: 2
    need: food
    tree:
      run:
        { sequence: [{ do: say, with: hungry }, { do: walk, with: canteen }, { do: queue }, { do: eat, seconds: 7 }] }
      on: { called: { do: say, with: coming } }
  nap:
    name: { en: Lie down, fr: S’allonger }
    tier: 2
    need: rest
    tree:
      run: { sequence: [{ do: say, with: tired }, { do: walk, with: hammocks }, { do: sleep, seconds: 12 }] }
      on: { called: { do: say, with: coming } }
  wander:
    name: { en: Find something better to do, fr: Trouver mieux à faire }
    tier: 2
    need: fun
    tree:
      run: { sequence: [{ do: say, with: bored }, { do: walk, with: green }, { do: play, seconds: 12 }] }
      on: { called: { do: say, with: coming } }

  take-part:
    name: { en: Join in the activity, fr: Participer à l’activité }
    tier: 2
    order: activity
    tree: { sequence: [{ do: walk, with: group }, { do: take-part }] }
  play:
    name: { en: Play on the green, fr: Jouer sur la pelouse }
    tier: 2
    order: play
    tree: { sequence: [{ do: walk, with: green }, { do: play }] }
  have-lunch:
    name: { en: Have a meal, fr: Prendre son repas }
    tier: 2
    order: meal
    meets: [food]
    tree:
      sequence:
        - { do: walk, with: canteen }
        - first:
            [{ sequence: [{ check: could-eat }, { do: queue }, { do: eat, seconds: 7 }] }, { do: walk, with: table }]
        - { do: pose, with: idle }
  have-a-rest:
    name: { en: Have a rest, fr: Se reposer }
    tier: 2
    order: rest
    meets: [rest]
    tree: { sequence: [{ do: walk, with: hammocks }, { do: sleep }] }
