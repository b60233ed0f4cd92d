import type { Outline } from "../../../../shared/games/operating-room/studio/outline.ts";
import type { Json } from "../../../../shared/json.ts";
import { withValue } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import type { Work } from "../../../../shared/protocol/studio.ts";
import { Match } from "../../../host/match.ts";
import { simulate } from "../../../host/simulation.ts";
import { workOfShipped } from "../../works/starting.ts";
import { operatingRoom } from "../game.ts";
import { studio } from "../studio/studio.ts";
import { edited, messagesOf } from "./files.ts";

export const shipped = async (id: string) => (await workOfShipped(id, [operatingRoom])) as Work;

export async function uploaded(xml: string): Promise<Work> {
  const work = await studio.importers[".bpmn"]?.("ward round.bpmn", xml);
  if (!work || Array.isArray(work)) throw new Error(messagesOf({ problems: work ?? [] }).join("\n"));
  return work;
}

export const withField = (work: Work, path: Path, value: Json | undefined): Work => ({
  ...work,
  script: withValue(work.script, path, value),
});

export function redrawn(work: Work, ...edits: [before: string | RegExp, after: string][]): Work {
  const files = Object.entries(work.files).map(([name, xml]) => [name, edited(xml, ...edits)]);
  return { ...work, files: Object.fromEntries(files) };
}

export const outlineIn = async (work: Work) => (await studio.read(work)).found.outline as Outline;

/** One run by NPCs, which throws if the work cannot be played. */
export async function played(work: Work, seed = 1) {
  const reading = await studio.read(work);
  const { scenario } = reading;
  if (!scenario) throw new Error(messagesOf(reading).join("\n"));
  const { match, outcome } = await simulate(new Match(operatingRoom.load(scenario), seed));
  const trace = studio.trace(scenario, { state: match.state, events: match.events, outcome });
  return { ...trace, ...outcome, script: scenario.script };
}
