import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { find } from "../../../testing/needs.ts";
import { isError } from "../../reading.ts";
import { readDrill } from "../scenario/read.ts";
import { caseIn, Room } from "../testing/room.ts";
import type { Diagram } from "./diagram.ts";
import { Net, type Step } from "./net.ts";
import { readDiagram } from "./read.ts";

const reference = find("reference data");
const folder = join(reference ?? "", "bpmn");
const all = reference ? readdirSync(folder, { recursive: true, encoding: "utf8" }).sort() : [];
const diagrams = all.filter((file) => file.endsWith(".bpmn"));

/** Makes the choices that a trace made, in its order. An entry reads `what:element:scope`. */
function follow(net: Net, trace: string[][]): { visited: string[]; finished: boolean } {
  let marking = net.start;
  const visited = [...net.opening.visited];
  const cueOf = ({ kind, effect }: Step) =>
    kind === "task" ? "exit" : effect.flow ? "createScope" : effect.type === "go-on" ? "destroyScope" : "signal";
  for (const [what, element] of trace) {
    const step = net.enabled(marking).find((enabled) => enabled.element === element && cueOf(enabled) === what);
    if (!step) continue;
    const movement = net.move(marking, step);
    visited.push(...movement.visited);
    marking = movement.marking;
  }
  return { visited: visited.map(({ id }) => id).sort(), finished: net.isFinished(marking) };
}

describe.skipIf(!reference)("diagrams that others drew", () => {
  test("NPCs play at least 85% to an end with no token left, and the rest are refused with a cause", async () => {
    const refused: Record<string, string> = {};
    for (const file of diagrams) {
      const reading = await readDrill(join(folder, file));
      const fault = reading.problems.find(isError);
      expect(!fault, file).toBe(Boolean(reading.scenario));
      if (fault) {
        refused[file] = fault.message;
        if (fault.element) expect(fault.message, file).toMatch(new RegExp(`${fault.element}|^".+" has characters`));
        else expect(fault.message, file).toMatch(/the id ".+"|has no task, event or gateway/);
        continue;
      }
      const room = new Room(caseIn(reading)).playsOn();
      const { ending, debrief } = await room.outcome();
      const finished = room.theCase.protocol.net.isFinished(room.state.situation.marking);
      expect([ending, finished, debrief.score, debrief.figures.npcOffScript], file).toEqual([
        "completed",
        true,
        100,
        0,
      ]);
    }
    const played = diagrams.length - Object.keys(refused).length;
    if (import.meta.env.MODE === "evidence") console.log("diagrams", { files: diagrams.length, played, refused });
    expect(played / diagrams.length).toBeGreaterThanOrEqual(0.85);
  });

  test.each([
    ["A.1.0", 3],
    ["A.2.0", 4],
    ["A.2.1", 4],
  ])("every tool's export of %s gives the same tasks", async (model, count) => {
    const exports = diagrams.filter((file) => file.includes(model));
    const tasks = Array.from({ length: count }, (_, at) => `Task${at + 1}`);
    expect(exports.length).toBeGreaterThan(3);
    for (const file of exports) {
      const { found, scenario } = await readDrill(join(folder, file));
      // One file's author typed the names with no space.
      const names = (found.tasks as string[]).map((name) => name.replace(" ", ""));
      expect([names.sort(), Boolean(scenario)], file).toEqual([tasks, true]);
    }
  });

  // A trace whose name ends in -1 goes on from the one in -0, if there is one.
  const traces = all.filter((file) => /^token-simulation.*\.json$/.test(file));
  const sequelOf = (file: string) => (file.endsWith("-0.json") ? [file.replace("-0.", "-1.")] : []);
  const sequels = traces.flatMap(sequelOf);

  test.each(traces.filter((file) => !sequels.includes(file)))("tokens visit the nodes of %s", async (file) => {
    const text = (name: string) => readFileSync(join(folder, name), "utf8");
    const entries = [file, ...sequelOf(file)].flatMap((part): string[] => JSON.parse(text(part)));
    const { drawn } = await readDiagram(text(file.replace(/(-\d)?\.json$/, ".bpmn")));
    const net = new Net(drawn as Diagram);
    const runs: string[][][] = [];
    for (const entry of entries) {
      if (entry.endsWith(":null")) runs.push([]);
      runs.at(-1)?.push(entry.split(":"));
    }

    expect(runs).not.toEqual([]);
    for (const run of runs) {
      // The simulator enters a join once for each token, and leaves it once.
      const visited = run.flatMap(([what, id = ""]) => {
        const node = net.graph.diagram.nodes.find((candidate) => candidate.id === id);
        return node && what === (net.layout.station(node).inputs.size > 0 ? "exit" : "createScope") ? id : [];
      });
      const finished = run.some(([what, id]) => what === "destroyScope" && id === run[0]?.[1]);
      expect(follow(net, run)).toEqual({ visited: visited.sort(), finished });
    }
  });
});
