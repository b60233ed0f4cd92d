import { COMMONS } from "../../../../shared/games/day-camp/backdrop.ts";
import { LARGEST_GROUP } from "../../../../shared/games/day-camp/entities.ts";
import { nameOfSource } from "../../../../shared/games/day-camp/goals.ts";
import { VOCABULARY } from "../../../../shared/games/day-camp/phrases/vignettes.ts";
import { type Condition, ORDERS, RESERVED_IDS } from "../../../../shared/games/day-camp/vocabulary.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { Paths } from "../../../ai/navigation/paths.ts";
import { say } from "../../guide-words.ts";
import type { Fault } from "../../script/read.ts";
import { faultsIn } from "../../vignettes/faults.ts";
import { drillFaults } from "../drill/faults.ts";
import { interludeFaults } from "../interludes/faults.ts";
import type { Script } from "./script.ts";

/** Enough for each child to have a friend and a different rival. */
const FEWEST_CHILDREN = 4;
/** The rules put characters in these states, and count on a goal to see each through. */
const AWAITED: Condition[] = ["frozen", "quarrelling", "has-errand", "has-deed"];

/** The same faults, for an author who sees forms. */
const WORDS = {
  unknown: ["This refers to something that is no longer there.", "Ceci renvoie à quelque chose qui n’existe plus."],
  outside: ["This is outside the grounds.", "Ce point est hors du terrain."],
  door: ["No path leads to this place’s door.", "Aucun chemin ne mène à la porte de ce lieu."],
  paths: ["Some paths do not join the others.", "Certains chemins ne rejoignent pas les autres."],
  free: ["At least one activity must cost nothing.", "Au moins une activité doit être gratuite."],
  few: [
    "At least {{least}} children must be there from the first day.",
    "Il faut au moins {{least}} enfants dès le premier jour.",
  ],
  staff: [
    "Every {{most}} children need a counsellor who costs nothing.",
    "Il faut une personne sans prix d’embauche par groupe de {{most}} enfants.",
  ],
  arrival: [
    "No day has an arrival, so this child never comes.",
    "Aucun jour n’a d’arrivée : cet enfant ne viendra jamais.",
  ],
  self: ["Pick another child.", "Choisissez un autre enfant."],
  goal: ["The camp needs a goal that arises from “{{source}}”.", "Il faut un but déclenché par « {{source}} »."],
  targets: ["Give one target for each day: {{count}} in all.", "Il faut un objectif par jour : {{count}} en tout."],
  star: [
    "Only a day with an occasion is about one child.",
    "Seul un jour avec un événement concerne un enfant en particulier.",
  ],
  other: ["Only a feud is about a second child.", "Seule une brouille concerne un second enfant."],
  taken: [
    "Something else was given the same name first. Add this again under another.",
    "Autre chose porte déjà ce nom. Recréez-le sous un autre.",
  ],
} as const satisfies Record<string, Pair>;

/** What is wrong with a script whose every field is well formed. */
export const faultsOf = (script: Script): Fault[] =>
  [
    pointFaults,
    groundFaults,
    castFaults,
    goalFaults,
    sceneFaults,
    weekFaults,
    drillFaults,
    nameFaults,
    interludeFaults,
  ].flatMap((find) => [...find(script)]);

function* unknown(kind: string, rows: object, given: string | null, ...path: PropertyKey[]): Generator<Fault> {
  if (given !== null && !Object.hasOwn(rows, given))
    yield { path, message: `there is no ${kind} "${given}"`, text: say(WORDS.unknown) };
}

function* pointFaults({ size: [width, depth], places, paths, hideouts }: Script): Generator<Fault> {
  const points = [
    ...Object.entries(places).map(([id, { at }]) => ({ point: at, path: ["places", id, "at"] })),
    ...Object.entries(paths).flatMap(([id, line]) => line.map((point, at) => ({ point, path: ["paths", id, at] }))),
    ...hideouts.map((point, at) => ({ point, path: ["hideouts", at] })),
  ];
  for (const { point, path } of points) {
    if (Math.abs(point[0]) <= width / 2 && Math.abs(point[1]) <= depth / 2) continue;
    yield {
      path,
      message: `this is outside the grounds, which reach ${width / 2} and ${depth / 2} from their middle`,
      text: say(WORDS.outside),
    };
  }
}

function* groundFaults({ places, paths, activities, fears }: Script): Generator<Fault> {
  for (const id of COMMONS) yield* unknown("place", places, id, "places");
  const corners = new Set(Object.values(paths).flat().map(String));
  for (const [id, { door }] of Object.entries(places)) {
    if (!corners.has(String(door)))
      yield { path: ["places", id, "door"], message: "no path has a corner here", text: say(WORDS.door) };
  }
  if (!new Paths(Object.values(paths)).isConnected)
    yield { path: ["paths"], message: "some paths do not join the others", text: say(WORDS.paths) };
  for (const [id, { hazards }] of Object.entries(activities)) {
    yield* unknown("place", places, id, "activities", id);
    for (const [at, hazard] of hazards.entries())
      yield* unknown("fear", fears, hazard, "activities", id, "hazards", at);
  }
  if (!Object.values(activities).some(({ price }) => price === 0)) {
    yield { path: ["activities"], message: "at least one must have no price", text: say(WORDS.free) };
  }
}

function* castFaults({ children, counsellors, activities, fears, days }: Script): Generator<Fault> {
  const staff = Object.values(counsellors).filter(({ price }) => price === 0).length;
  if (Object.values(children).filter(({ newcomer }) => !newcomer).length < FEWEST_CHILDREN) {
    yield {
      path: ["children"],
      message: `at least ${FEWEST_CHILDREN} must be there from the first day`,
      text: say(WORDS.few, { least: FEWEST_CHILDREN }),
    };
  }
  if (Object.keys(children).length > staff * LARGEST_GROUP) {
    yield {
      path: ["counsellors"],
      message: `one with no price is needed for every ${LARGEST_GROUP} children`,
      text: say(WORDS.staff, { most: LARGEST_GROUP }),
    };
  }
  const hasArrival = Object.values(days).some(({ occasion }) => occasion === "newcomer");
  for (const [id, { power, story, newcomer }] of Object.entries(children)) {
    if (newcomer && !hasArrival)
      yield {
        path: ["children", id, "newcomer"],
        message: "no day has the occasion `newcomer`, so they never come",
        text: say(WORDS.arrival),
      };
    yield* unknown("fear", fears, power.hazard, "children", id, "power", "hazard");
    for (const [at, { aim }] of story.chapters.entries()) {
      const path = ["children", id, "story", "chapters", at, "aim"];
      if (aim.type === "do") yield* unknown("activity", activities, aim.activity, ...path);
      if (aim.type === "with") yield* unknown("child", children, aim.child, ...path);
      if (aim.type === "with" && aim.child === id)
        yield { path, message: "expected another child", text: say(WORDS.self) };
    }
  }
}

function* goalFaults({ goals }: Script): Generator<Fault> {
  for (const condition of AWAITED) {
    if (Object.values(goals).some(({ when }) => when === condition)) continue;
    yield {
      path: ["goals"],
      message: `none arises when "${condition}"`,
      text: say(WORDS.goal, { source: nameOfSource({ when: condition }) }),
    };
  }
  for (const order of ORDERS) {
    if (Object.values(goals).some((goal) => goal.order === order)) continue;
    yield {
      path: ["goals"],
      message: `none carries out the order "${order}"`,
      text: say(WORDS.goal, { source: nameOfSource({ order }) }),
    };
  }
}

function sceneFaults(script: Script): Generator<Fault> {
  return faultsIn(script, VOCABULARY, Object.keys(script.places));
}

function* weekFaults({ days, targets, activities }: Script): Generator<Fault> {
  const count = Object.keys(days).length;
  if (targets.length !== count)
    yield {
      path: ["targets"],
      message: `expected one for each of the ${count} days`,
      text: say(WORDS.targets, { count }),
    };
  for (const [day, { choices, occasion, text, dilemma }] of Object.entries(days)) {
    const words = JSON.stringify([text, dilemma, Object.values(choices).map(({ label }) => label)]);
    const concerns = (whom: "star" | "other") =>
      words.includes(`{{${whom}}}`) ||
      Object.values(choices).some((each) => whom in each.pleases || whom in each.parents);
    if (occasion === null && concerns("star"))
      yield { path: ["days", day], message: "only a day with an `occasion` has a star", text: say(WORDS.star) };
    if (occasion !== "feud" && concerns("other"))
      yield { path: ["days", day], message: "only a feud has an `other`", text: say(WORDS.other) };
    for (const [id, { shuts }] of Object.entries(choices)) {
      yield* unknown("activity", activities, shuts, "days", day, "choices", id, "shuts");
    }
  }
}

/** Explanations look a name up by its id alone. */
function* nameFaults(script: Script): Generator<Fault> {
  const taken = new Set(RESERVED_IDS);
  for (const table of ["children", "counsellors", "activities", "fears"] as const) {
    for (const id of Object.keys(script[table])) {
      if (taken.has(id))
        yield { path: [table, id], message: "this id is already used for something else", text: say(WORDS.taken) };
      taken.add(id);
    }
  }
}
