import { distanceBetween } from "../../../../shared/entity.ts";
import type { Fault } from "../../script/read.ts";
import { Planner } from "../protocol/planner.ts";
import { Protocol } from "../protocol/protocol.ts";
import { unmetNeed } from "../protocol/world.ts";
import { Theatre } from "../theatre.ts";
import { PLAINLY } from "./plain-words.ts";
import type { Scenario } from "./script.ts";

/** A figure that stops this far from its spot is no longer at the object. */
const ARMS_LENGTH_METRES = 0.6;

const UNMET_NEED = {
  en: "No earlier step of the protocol meets this step’s need.",
  fr: "Aucune étape antérieure du protocole ne remplit la condition de cette étape.",
};

/** A team that follows the protocol must be able to finish it, and to walk to everything that it uses. */
export function unplayableParts(scenario: Scenario): Fault[] {
  const protocol = new Protocol(scenario);
  const theatre = new Theatre(scenario.script);
  const faults: Fault[] = [];

  const { deadEnds, mandatory, problem } = new Planner(protocol);
  // With nothing due, the diagram itself is stuck, and its reader has warned of that.
  const deadEnd = deadEnds.find((situation) => protocol.due(situation).length > 0);
  const atOnce = protocol.ending(protocol.start)?.id;
  if (atOnce && scenario.script.endings[atOnce]?.when) {
    faults.push({
      path: ["endings", atOnce, "when"],
      message: "this holds before anything has been done",
      text: PLAINLY.atOnce,
    });
  } else if (!deadEnd && mandatory.get(problem.key(protocol.start)) === 0) {
    faults.push({
      path: ["endings"],
      message: "following the protocol leads to no ending with a value above 0",
      text: PLAINLY.worthless,
    });
  }
  for (const act of deadEnd ? protocol.due(deadEnd) : []) {
    const need = deadEnd && unmetNeed(deadEnd.world, act.needs);
    const property = need && protocol.properties[need.property]?.id;
    faults.push({
      path: ["actions", act.id, "needs"],
      message: `no earlier step of the protocol meets the need on "${property}"`,
      text: UNMET_NEED,
      element: act.step?.element ?? act.id,
    });
  }

  for (const act of protocol.acts.values()) {
    const [spot] = theatre.spotsFor(act);
    const stranded = act.who.find((seat) => {
      const home = theatre.home(seat);
      return spot && distanceBetween(theatre.floor.route(home, spot).at(-1) ?? home, spot) > ARMS_LENGTH_METRES;
    });
    if (stranded)
      faults.push({
        path: ["actions", act.id, "where"],
        message: `the seat "${stranded}" cannot walk there`,
        text: PLAINLY.walledOff,
      });
  }
  return faults;
}
