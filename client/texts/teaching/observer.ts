import type { Pair } from "../../../shared/pairs.ts";

export const OBSERVER = {
  "observer.title": ["Automatic observer", "Observateur automatique"],
  "observer.automatic": ["Automatic camera", "Caméra automatique"],
  "observer.heat-map": ["Heat map", "Carte de chaleur"],
  "observer.legend": ["What the heat map shows", "Ce que montre la carte de chaleur"],
  "observer.tension": ["Tension", "Tension"],
  "observer.work": ["Work", "Travail"],
  "observer.discovery": ["Discovery", "Découverte"],
  "observer.tension-mark": ["Red, with a triangle at its peak", "En rouge, avec un triangle à son maximum"],
  "observer.work-mark": ["Green, with a square at its peak", "En vert, avec un carré à son maximum"],
  "observer.discovery-mark": ["Blue, with a circle at its peak", "En bleu, avec un cercle à son maximum"],
} as const satisfies Record<string, Pair>;
