import type { Plan, PlanChoices } from "../../../../shared/games/home-energy/plan.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import type { Studio } from "../../contract.ts";
import { say } from "../../guide-words.ts";
import { parseScript, placed } from "../../script/parse.ts";
import type { Fault } from "../../script/read.ts";
import { shippedContent } from "../../script/shipped.ts";
import { HOMES } from "../homes/shipped.ts";
import { generatedForecast } from "../script/forecasts.ts";
import { CONTENT, faultsOf } from "../script/read.ts";
import { type Scenario, type Script, scriptSchema } from "../script/script.ts";

const WORDS = {
  home: [
    "Pick the flat or the house. The studio opens no file.",
    "Choisissez l’appartement ou la maison. Le studio n’ouvre aucun fichier.",
  ],
  weather: [
    "Pick among the weathers on the list. The studio opens no file.",
    "Choisissez parmi les météos de la liste. Le studio n’ouvre aucun fichier.",
  ],
  shopping: [
    "This cannot be met: no shopping waits at the start.",
    "Objectif impossible : il n’y a pas de courses au départ.",
  ],
  laundry: [
    "This cannot be met: no laundry waits at the start.",
    "Objectif impossible : il n’y a pas de linge au départ.",
  ],
  door: ["{{room}}, to {{beyond}}", "{{room}}, vers {{beyond}}"],
  plays: [
    "Nothing in a home is left to chance, so one run tells all: how the day goes with NPCs in every seat.",
    "Rien n’est laissé au hasard dans un logement, donc une partie suffit : la journée avec des PNJ à tous les rôles.",
  ],
} as const satisfies Record<string, Pair>;

const BLANK = {
  title: { en: "A new mission", fr: "Une nouvelle mission" },
  summary: { en: "One winter evening, on a budget.", fr: "Un soir d’hiver, avec un budget." },
  text: {
    en: "Have dinner and stay warm, for as little as you can.",
    fr: "Dînez et restez au chaud, au moindre coût.",
  },
  ...{ home: "flat", insulation: "poor", weather: "lyon-winter", tariff: "off-peak", start: "17:00", hours: 14 },
  mission: {
    hints: [],
    lesson: {
      en: "Heat the person and the room, not the home.",
      fr: "Chauffez la personne et la pièce, pas le logement.",
    },
    goals: [{ task: "meal" }, { limit: "cost", to: 5 }],
    bonus: [
      { limit: "discomfort", to: 3 },
      { limit: "cost", to: 3 },
    ],
  },
};

export const studio: Studio<Scenario> = {
  schema: scriptSchema,
  fileFields: [],
  importers: {},

  async blank() {
    return { game: "home-energy", script: { ...BLANK, ...(await shippedContent(CONTENT, "common/alone")) }, files: {} };
  },

  /** A script on disk may name a plan's file and a weather's. A work has only the shipped plans and its own rows. */
  async read(work) {
    const { home } = Object(work.script);
    const plan = home === "flat" || home === "house" ? HOMES[home as keyof typeof HOMES] : undefined;
    const reading = { kind: "scenario", found: plan ? choicesIn(plan) : {} };
    const parsed = parseScript(work.script, scriptSchema);
    if ("problems" in parsed) return { ...reading, problems: parsed.problems };
    const { script } = parsed;
    const files = [...fileFaults(script, plan)];
    const others = [...faultsOf(script, plan)].filter(({ path }) => files.every((file) => file.path[0] !== path[0]));
    const errors = placed([...files, ...others]);
    const problems = [...errors, ...placed([...hopelessGoals(script)], "warning")];
    if (!plan || errors.length > 0) return { ...reading, problems };
    const weathers = script.weather.map((name) => [
      name,
      generatedForecast(script, script.weathers[name] as Script["weathers"][string]),
    ]);
    return { ...reading, problems, scenario: { script, plan, weathers: Object.fromEntries(weathers) } };
  },

  rehearsal: () => ({ runs: 1, plays: say(WORDS.plays) }),
  trace: () => ({ done: {}, stuck: [] }),
};

function fault(path: PropertyKey[], words: Pair): Fault {
  const text = say(words);
  return { path, message: text.en.slice(0, -1), text };
}

function* fileFaults({ weather, weathers }: Script, plan: Plan | undefined): Generator<Fault> {
  if (!plan) yield fault(["home"], WORDS.home);
  if (weather.some((name) => !Object.hasOwn(weathers, name))) yield fault(["weather"], WORDS.weather);
}

function* hopelessGoals(script: Script): Generator<Fault> {
  for (const list of ["goals", "bonus"] as const) {
    for (const [at, goal] of script.mission?.[list].entries() ?? []) {
      const task = typeof goal === "object" && "task" in goal && goal.task;
      if ((task === "shopping" || task === "laundry") && !script[task]) yield fault(["mission", list, at], WORDS[task]);
    }
  }
}

function choicesIn({ rooms, things }: Plan): PlanChoices {
  const names = Object.fromEntries(rooms.map(({ id, name }) => [id, name]));
  return {
    bedrooms: rooms
      .filter(({ id }) => things.some(({ kind, room }) => kind === "bed" && room === id))
      .map(({ id, name }) => ({ id, name })),
    doors: things
      .filter(({ kind }) => kind === "door")
      .map(({ id, room, beyond = room }) => ({
        id,
        name: say(WORDS.door, { room: names[room] ?? 0, beyond: names[beyond] ?? 0 }),
      })),
  };
}
