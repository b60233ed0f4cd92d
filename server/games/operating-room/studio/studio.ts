import type { Recorded } from "../../../../shared/event.ts";
import type { TheatreEvent } from "../../../../shared/games/operating-room/events.ts";
import type { Studio } from "../../contract.ts";
import { type Scenario, scriptSchema } from "../scenario/script.ts";
import type { State } from "../state.ts";
import { readWork } from "./read-work.ts";
import { blankWork, importDiagram } from "./starts.ts";
import { traceOf } from "./trace.ts";

export const studio: Studio<Scenario> = {
  schema: scriptSchema,
  fileFields: ["diagram"],
  importers: { ".bpmn": importDiagram, ".bpmn2": importDiagram, ".xml": importDiagram },
  blank: blankWork,
  read: readWork,
  trace: (scenario, { state, events }) => traceOf(scenario, state as State, events as Recorded<TheatreEvent>[]),
};
