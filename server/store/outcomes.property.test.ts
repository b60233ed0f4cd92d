import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import type { Outcome } from "../../shared/debrief.ts";
import { digestOf } from "../records/digest.ts";
import { prepareDataFolder } from "../testing/data-folder.ts";
import { seeded } from "../testing/mutations.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { openDatabase } from "./database.ts";
import { briefOutcomes } from "./outcomes.ts";

const { prisma, close } = await openDatabase({ folder: await prepareDataFolder(scratchFolder()) });
afterAll(close);
const empty = new Uint8Array();
const edition = { hash: "h", game: "toy", rulesVersion: 1, title: "{}", header: empty, scenario: empty };
const { id } = await prisma.playSession.create({
  data: { code: "A", formatVersion: 1, seed: 1, edition: { create: edition } },
});

async function readBack(outcome: unknown): Promise<Outcome> {
  await prisma.playSession.update({ where: { id }, data: { outcome: JSON.stringify(outcome) } });
  return (await briefOutcomes(prisma, [id])).get(id) as Outcome;
}

function debriefWith(param: string) {
  const title = { key: 'a,"details":', params: { first: 1, [param]: 2 } };
  const objectives = [{ id: "one", title, outcome: "met" }];
  const people = [{ seat: "red", score: 3, objectives: [] }];
  return { score: 5, verdict: { title: { key: "won" } }, objectives, people, details: { curve: [1] } };
}

test("an outcome in the usual order comes without its details", async () => {
  const { details: _, ...rest } = debriefWith("second");
  const { debrief } = await readBack({ ending: "won", finished: true, debrief: debriefWith("second") });
  expect(debrief).toEqual({ ...rest, figures: {} });
});

test("an outcome in any order gives the same results as the whole of it", async () => {
  const debriefs = fc
    .constantFrom("second", "details")
    .chain((param) => fc.shuffledSubarray(Object.entries(debriefWith(param)), { minLength: 4 }))
    .map((fields) => Object.fromEntries(fields))
    .filter((debrief) => "score" in debrief && "objectives" in debrief);
  await fc.assert(
    fc.asyncProperty(debriefs, async (debrief) => {
      const outcome = { ending: "won", finished: true, debrief } as unknown as Outcome;
      expect(digestOf(await readBack(outcome), undefined)).toEqual(digestOf(outcome, undefined));
    }),
    seeded(40),
  );
});
