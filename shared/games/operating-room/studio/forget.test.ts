import { expect, test } from "vitest";
import type { Diagram } from "../../../../server/games/operating-room/diagram/diagram.ts";
import { readDiagram } from "../../../../server/games/operating-room/diagram/read.ts";
import { brokenReferences } from "../../../../server/games/operating-room/scenario/references.ts";
import { scriptSchema } from "../../../../server/games/operating-room/scenario/script.ts";
import { shipped } from "../../../../server/games/operating-room/testing/works.ts";
import { runs } from "../../../../server/testing/counts.ts";
import { fieldsOf, valueAt, withValue } from "../../../paths.ts";
import { withLossesMadeGood, withoutElements } from "./forget.ts";

const { script, files } = await shipped("wrong-site");
const diagram = (await readDiagram(Object.values(files)[0] as string)).diagram as Diagram;
const removing = (table: string, id: string) => withLossesMadeGood(script, withValue(script, [table, id], undefined));

test.each(["seats", "objects", "properties", "topics", "sources", "anomalies", "checklists", "crises", "actions"])(
  "whichever row of a shipped case's %s is removed, nothing refers to what is gone",
  (table) => {
    const ids = Object.keys(fieldsOf(valueAt(script, [table])));
    expect(ids.length).toBeGreaterThan(2);
    const stride = Math.ceil(ids.length / runs({ quick: 8, full: ids.length }));
    for (const id of ids.filter((_, at) => at % stride === 0)) {
      const faults = brokenReferences(scriptSchema.parse(removing(table, id)), diagram);
      expect(faults.filter(({ message }) => message.startsWith("there is no"))).toEqual([]);
    }
  },
);

test("an ending goes with any part of its condition, or it would strike where it never did", () => {
  expect(Object.keys(fieldsOf(valueAt(removing("properties", "sign-in"), ["endings"])))).toEqual([
    "operated",
    "incised-early",
    "closed-unchecked",
  ]);
});

test("an element that the script says nothing of leaves it untouched", () => {
  expect(withoutElements(script, ["flow-1"])).toBe(script);
});
