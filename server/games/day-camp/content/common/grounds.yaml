# The camp's grounds, in metres from their middle: x to the right, z towards the viewer.
extends: ../../../vignettes/content/shared-meal.yaml

size: [50, 30]

# A place's door must be a corner of a path.
places:
  swimming: { name: { en: The lake, fr: Le lac }, scenery: lake, at: [-19.5, -9.5], door: [-18.5, -5.2] }
  archery: { name: { en: The range, fr: Le pas de tir }, scenery: targets, at: [-9.8, -9.8], door: [-9.8, -5.6] }
  stories: { name: { en: The cave, fr: La grotte }, scenery: cave, at: [0, -9.6], door: [0, -5], roofed: true }
  climbing: { name: { en: The cliff, fr: La falaise }, scenery: cliff, at: [9.8, -9.8], door: [9.8, -5.6] }
  riding: { name: { en: The paddock, fr: Le paddock }, scenery: paddock, at: [19.6, -9.4], door: [18.8, -5] }
  painting:
    { name: { en: The studio, fr: L’atelier }, scenery: easels, at: [-19.8, 0.2], door: [-19, 4.6], roofed: true }
  canteen:
    { name: { en: The canteen, fr: La cantine }, scenery: canteen, at: [-9.8, 0], door: [-9.8, 4.6], roofed: true }
  green: { name: { en: The green, fr: La pelouse }, scenery: green, at: [0, 0.2], door: [0, 5.2] }
  hammocks:
    { name: { en: The hammocks, fr: Les hamacs }, scenery: hammocks, at: [9.8, 0], door: [9.8, 4.6], roofed: true }
  music:
    { name: { en: The bandstand, fr: Le kiosque }, scenery: bandstand, at: [19.8, 0.4], door: [19, 5], roofed: true }
  gardening: { name: { en: The garden, fr: Le potager }, scenery: garden, at: [-19.4, 10.4], door: [-19, 4.6] }
  pottery: { name: { en: The kiln, fr: Le four }, scenery: kiln, at: [-9.6, 10.4], door: [-9.8, 4.6], roofed: true }
  gate: { name: { en: The gate, fr: Le portail }, scenery: gate, at: [0, 10.8], door: [0, 5.2] }
  races: { name: { en: The track, fr: La piste }, scenery: track, at: [9.8, 10.4], door: [9.8, 4.6] }
  theatre: { name: { en: The theatre, fr: Le théâtre }, scenery: theatre, at: [19.6, 10.6], door: [19, 5] }

paths:
  north:
    [
      [-18.5, -5.2],
      [-14.7, -4.8],
      [-9.8, -5.6],
      [-4.9, -4.8],
      [0, -5],
      [4.9, -4.8],
      [9.8, -5.6],
      [14.7, -4.8],
      [18.8, -5],
    ]
  south: [[-19, 4.6], [-14.8, 5.2], [-9.8, 4.6], [-4.9, 5], [0, 5.2], [4.9, 5], [9.8, 4.6], [14.8, 5.2], [19, 5]]
  far-west: [[-14.7, -4.8], [-15.1, 0], [-14.8, 5.2]]
  west: [[-4.9, -4.8], [-4.6, 0], [-4.9, 5]]
  east: [[4.9, -4.8], [4.6, 0], [4.9, 5]]
  far-east: [[14.7, -4.8], [15.1, 0], [14.8, 5.2]]

hideouts: [[-14.7, -7.6], [4.9, -7.6], [23, -4.4], [-23, -4.4], [-14.6, 8.2], [-4.8, 8.2], [14.8, 8.2]]

fears:
  water: { en: water, fr: l’eau }
  heights: { en: heights, fr: le vide }
  animals: { en: animals, fr: les bêtes }
  dark: { en: the dark, fr: le noir }
  noise: { en: loud noises, fr: le vacarme }
  fire: { en: fire, fr: le feu }
  stage: { en: being looked at, fr: le regard des autres }

# Each takes place at the place of the same id. One with a price has to be bought.
activities:
  swimming: { name: { en: Swimming, fr: Baignade }, effort: 2, capacity: 6, hazards: [water], cooling: true }
  archery: { name: { en: Archery, fr: Tir à l’arc }, effort: 1, capacity: 4, contest: true }
  stories: { name: { en: Storytelling, fr: Contes }, effort: 0, capacity: 6, hazards: [dark], cooling: true }
  climbing: { name: { en: Climbing, fr: Escalade }, effort: 3, capacity: 4, hazards: [heights], price: 50 }
  riding:
    {
      name: { en: Pegasus rides, fr: Vol à dos de Pégase },
      effort: 2,
      capacity: 4,
      hazards: [heights, animals],
      price: 80,
    }
  painting: { name: { en: Painting, fr: Peinture }, effort: 0, capacity: 5 }
  music: { name: { en: Music, fr: Musique }, effort: 1, capacity: 5, hazards: [noise] }
  gardening: { name: { en: Gardening, fr: Jardinage }, effort: 1, capacity: 5, hazards: [animals] }
  pottery: { name: { en: Pottery, fr: Poterie }, effort: 1, capacity: 4, hazards: [fire], price: 50 }
  races: { name: { en: Races, fr: Courses }, effort: 3, capacity: 6, contest: true }
  theatre: { name: { en: Drama, fr: Théâtre }, effort: 1, capacity: 6, hazards: [stage], price: 60 }

# In the maze, "." is a path, "#" a hedge, and "*" a path with dry leaves, which crunch.
hideAndSeek:
  name: { en: The maze, fr: Le labyrinthe }
  at: [4.9, 13]
  maze:
    - "..#...#.#"
    - "#.*.#...."
    - "..#.#.##."
    - "#.#...*.."
    - "#...#.#.#"
    - ".#.##...#"
    - ".*.###.##"
  rounds: [{ seconds: 40, pace: 0.9 }]
  occasion: birthday
