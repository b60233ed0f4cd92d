import { lens } from "../../../shared/games/home-energy/lens.ts";
import { PHRASES } from "../../../shared/games/home-energy/phrases.ts";
import type { Game } from "../contract.ts";
import { coupling } from "./external/coupling.ts";
import { isHomeXml } from "./homes/sweet-home/read.ts";
import { migrate } from "./migration.ts";
import { rulesOf } from "./rules.ts";
import { checkWeather, readOwnHome, uploads } from "./script/own-files.ts";
import { CONTENT, readHomeScenario } from "./script/read.ts";
import type { Scenario } from "./script/script.ts";
import { studio } from "./studio/studio.ts";

export const homeEnergy: Game<Scenario> = {
  id: "home-energy",
  rulesVersion: 2,
  phrases: PHRASES,
  content: CONTENT,
  readers: {
    ".yaml": readHomeScenario,
    ".yml": readHomeScenario,
    ".sh3d": readOwnHome,
    ".xml": readOwnHome,
    ".epw": checkWeather,
  },
  claims: isHomeXml,
  uploads,
  coupling,
  studio,
  lens,
  load: rulesOf,
  migrate,
};
