# The walk into town, street by street. Lanes go from the near kerb to the far one.
extends: behaviour.yaml

town:
  destination: { en: The museum, fr: Le musée }
  streets:
    olive:
      name: { en: Olive Lane, fr: Allée des Oliviers }
      practice: true
      walk: 10
      leeway: 5
      lanes: [{ kind: car, from: left, kmh: 25, perHour: 900 }]
    potters:
      name: { en: Potters’ Street, fr: Rue des Potiers }
      sight: ices
      leeway: 4
      lanes: [{ kind: car, from: left, kmh: 30, perHour: 650 }, { kind: car, from: right, kmh: 30, perHour: 550 }]
    market:
      name: { en: Market Street, fr: Rue du Marché }
      sight: dog
      leeway: 3
      lanes:
        - { kind: bicycle, from: left, kmh: 16, perHour: 300 }
        - { kind: car, from: left, kmh: 35, perHour: 550 }
        - { kind: car, from: right, kmh: 35, perHour: 550 }
    harbour:
      name: { en: Harbour Road, fr: Route du Port }
      sight: busker
      leeway: 2
      lanes: [{ kind: car, from: left, kmh: 30, perHour: 550 }, { kind: car, from: right, kmh: 50, perHour: 650 }]
    titans:
      name: { en: Titans’ Avenue, fr: Avenue des Titans }
      sight: fountain
      leeway: 1
      lanes:
        - { kind: bicycle, from: left, kmh: 18, perHour: 250 }
        - { kind: car, from: left, kmh: 45, perHour: 550 }
        - { kind: car, from: right, kmh: 45, perHour: 550 }
        - { kind: bicycle, from: right, kmh: 20, perHour: 250 }
