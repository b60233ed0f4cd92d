import type { Goal } from "../../../shared/games/home-energy/entities.ts";
import { ADVICE_WORDS } from "../../../shared/games/home-energy/phrases/housemates.ts";
import type { Guide } from "../../../shared/guide.ts";
import type { Pair } from "../../../shared/pairs.ts";
import type { Text } from "../../../shared/text.ts";
import { cuesSection, listed, objectivesSection, say, section } from "../guide-words.ts";
import { cuesOf } from "./house/cues.ts";
import { goalsOf } from "./mission.ts";
import type { View } from "./state.ts";

const LIMITS: Record<NonNullable<Goal["gauge"]>["unit"], Pair> = {
  eur: ["A bill of €{{limit}} at most", "Une facture de {{limit}} € au plus"],
  kWh: ["{{limit}} kWh at most", "{{limit}} kWh au plus"],
  Kh: ["Discomfort of {{limit}} degree-hours at most", "Un inconfort de {{limit}} degrés-heures au plus"],
  ppmh: ["Stuffy air of {{limit}} ppm-hours at most", "Un air confiné de {{limit}} ppm-heures au plus"],
  W: ["A peak of {{limit}} W at most", "Une pointe de {{limit}} W au plus"],
};
const FREE_PLAY: Pair = [
  "Spend less than the same household left to its habits, and stay as comfortable",
  "Dépenser moins que le même foyer livré à ses habitudes, sans perdre en confort",
];
const RESIDENT: Pair = ["{{name}} likes it at {{degrees}} °C.", "{{name}} aime avoir {{degrees}} °C."];
const HABITS: Pair = ["Good habits already: {{habits}}.", "Bonnes habitudes acquises : {{habits}}."];

const WATCH_FOR: Pair[] = [
  ["The power jumps: what caused it?", "La puissance bondit : quelle en est la cause ?"],
  ["Someone gives up comfort to save, or the reverse", "Quelqu’un sacrifie son confort pour économiser, ou l’inverse"],
  ["Something is left on or open for nothing", "Quelque chose reste allumé ou ouvert pour rien"],
  ["A task is moved to a better hour", "Une tâche est déplacée à une meilleure heure"],
];

/** The seed changes nothing in a home. */
export function guideOf(view: View): Guide {
  const { mission, residents } = view.home.script;
  const { goals, bonus } = goalsOf(view);
  const people = Object.values(residents).map(({ name, likes_C, habits }) => {
    const likes = say(RESIDENT, { name, degrees: likes_C });
    const names = habits.map((habit) => say(ADVICE_WORDS[habit].habit));
    return habits.length > 0 ? listed([likes, say(HABITS, { habits: listed(names) })], " ") : likes;
  });
  const advice = Object.values(ADVICE_WORDS).map(({ habit }) => say(habit));
  return {
    variant: null,
    sections: [
      ...objectivesSection(mission ? goals.map(demandOf) : [say(FREE_PLAY)]),
      ...section(say(["One more star for each", "Une étoile de plus pour chacun"]), bonus.map(demandOf)),
      ...section(say(["What works", "Ce qui marche"]), mission ? mission.hints : [listed(advice)]),
      ...section(say(["The lesson", "À retenir"]), mission ? [mission.lesson] : []),
      ...section(say(["The household", "Le foyer"]), people),
      ...cuesSection(cuesOf(view)),
    ],
    watchFor: WATCH_FOR.map((pair) => say(pair)),
  };
}

const demandOf = ({ text, gauge }: Goal): Text => (gauge ? say(LIMITS[gauge.unit], { limit: gauge.limit }) : text);
