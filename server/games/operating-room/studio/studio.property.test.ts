import fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "../../../../shared/json.ts";
import type { Work } from "../../../../shared/protocol/studio.ts";
import { Match } from "../../../host/match.ts";
import { mutatedJson, mutatedText, seeded } from "../../../testing/mutations.ts";
import { isError } from "../../reading.ts";
import { operatingRoom } from "../game.ts";
import { DRESSING_DIAGRAM } from "../testing/files.ts";
import { studio } from "./studio.ts";

async function expectPlayOrCause(work: Work): Promise<void> {
  const { scenario, problems } = await studio.read(work);
  expect(problems.some(isError)).toBe(scenario === undefined);
  if (scenario) new Match(operatingRoom.load(scenario), 1).advance();
}

test("a changed script can be played, or has an error", async () => {
  const work = await studio.blank();
  const { objects, properties, ...small } = Object(work.script);
  await fc.assert(
    fc.asyncProperty(mutatedJson({ ...small, objects: { patient: objects.patient } }), (script) =>
      expectPlayOrCause({ ...work, script: script as Json }),
    ),
    seeded(50),
  );
});

test("a changed diagram is refused with a cause, or starts a work that can be played or has an error", async () => {
  await fc.assert(
    fc.asyncProperty(mutatedText(DRESSING_DIAGRAM), async (xml) => {
      const work = (await studio.importers[".bpmn"]?.("a.bpmn", xml)) ?? [];
      if (Array.isArray(work)) expect(work.some(isError)).toBe(true);
      else await expectPlayOrCause(work);
    }),
    seeded(30),
  );
});
