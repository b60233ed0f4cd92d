import { lens } from "../../../shared/games/operating-room/lens.ts";
import { PHRASES } from "../../../shared/games/operating-room/phrases.ts";
import type { Game } from "../contract.ts";
import { caseOf, rulesOf } from "./rules.ts";
import { CONTENT } from "./scenario/content.ts";
import { readDrill, readScenario } from "./scenario/read.ts";
import type { Scenario } from "./scenario/script.ts";
import { studio } from "./studio/studio.ts";

export const operatingRoom: Game<Scenario> = {
  id: "operating-room",
  rulesVersion: 1,
  phrases: PHRASES,
  content: CONTENT,
  readers: { ".yaml": readScenario, ".yml": readScenario, ".bpmn": readDrill, ".bpmn2": readDrill, ".xml": readDrill },
  studio,
  lens,
  load: (scenario) => rulesOf(caseOf(scenario)),
};
