import { INTERRUPTIONS } from "../../../../shared/debrief.ts";
import { EQUIPMENT, FIGURE_LOOKS } from "../../../../shared/games/operating-room/equipment.ts";
import type { Localised } from "../../../../shared/text.ts";
import type { Fault } from "../../script/read.ts";
import { type Diagram, mention } from "../diagram/diagram.ts";
import { Net } from "../diagram/net.ts";
import { RESERVED_ENDINGS } from "../endings.ts";
import { PLAINLY } from "./plain-words.ts";
import type { Script } from "./script.ts";
import { checkTeamwork } from "./teamwork-references.ts";

/** `path` leads to the place in the script. `message` is for the writer of a file, and `text` for one who sees forms. */
export type Checks = {
  fault(path: PropertyKey[], message: string, text?: Localised): void;
  expect(path: PropertyKey[], word: string | undefined, known: readonly string[], what: string): void;
  expectValues(path: PropertyKey[], condition?: Record<string, string[]>): void;
};

/** Every name in a script must lead somewhere, and every step of the diagram needs an action and a seat. */
export function brokenReferences(script: Script, diagram: Diagram): Fault[] {
  const { seats, objects, properties, actions, objectives, endings } = script;
  const faults: Fault[] = [];
  const fault: Checks["fault"] = (path, message, text) => faults.push({ path, message, ...(text ? { text } : {}) });
  const expect = (path: PropertyKey[], word: string | undefined, known: readonly string[], what: string) => {
    if (word === undefined || known.includes(word)) return;
    const others = known.length <= 8 ? ` (known: ${known.join(", ") || "none"})` : "";
    fault(path, `there is no ${what} "${word}"${others}`, PLAINLY.unknown);
  };
  const expectValues = (path: PropertyKey[], condition: Record<string, string | string[]> = {}) => {
    for (const [name, values] of Object.entries(condition)) {
      expect([...path, name], name, Object.keys(properties), "property");
      const known = properties[name]?.values;
      if (known) for (const value of [values].flat()) expect([...path, name], value, Object.keys(known), "value");
    }
  };
  const expectInRoom = (path: PropertyKey[], [x, z]: [number, number]) => {
    if (Math.abs(x) > script.room.width / 2 || Math.abs(z) > script.room.depth / 2)
      fault(path, "outside the room", PLAINLY.outside);
  };

  const steps = new Map(new Net(diagram).steps.map((step) => [step.id, step]));
  const seatIn = (lane: string) => Object.keys(seats).find((seat) => seats[seat]?.lane.includes(lane));
  for (const step of steps.values()) {
    if (!actions[step.id]) fault(["actions"], `no action has the id of the ${mention(step.kind, step)}`);
  }
  for (const role of new Map([...steps.values()].map(({ role }) => [role.id, role])).values()) {
    if (!seatIn(role.id)) fault(["seats"], `no seat plays the ${mention("lane", role)}`);
  }

  const lanes = [...new Set(diagram.nodes.map(({ role }) => role.id))];
  for (const [id, { at, lane: played }] of Object.entries(seats)) {
    expectInRoom(["seats", id, "at"], at);
    for (const lane of played) {
      expect(["seats", id, "lane"], lane, lanes, "lane");
      if (seatIn(lane) !== id)
        fault(["seats", id, "lane"], `the seat "${seatIn(lane)}" already plays this lane`, PLAINLY.laneTaken);
    }
  }
  for (const [id, { at }] of Object.entries(objects)) {
    expectInRoom(["objects", id, "at"], at);
    if (seats[id]) fault(["objects", id], "a seat has the same id", PLAINLY.reserved);
  }

  for (const [id, { of, values }] of Object.entries(properties)) {
    expect(["properties", id, "of"], of, [...Object.keys(objects), ...Object.keys(seats)], "object or seat");
    const known = objects[of] ? EQUIPMENT[objects[of].model].looks : FIGURE_LOOKS;
    for (const [value, { looks }] of Object.entries(values)) {
      for (const look of looks) expect(["properties", id, "values", value, "looks"], look, known, "look");
    }
  }

  for (const [id, { who, where, spot, needs, effects }] of Object.entries(actions)) {
    const path = ["actions", id];
    const step = steps.get(id);
    if (!step && !who) fault(path, "no task or choice of the diagram has this id, so the action needs `who`");
    if (step && who?.some((seat) => seat !== seatIn(step.role.id))) {
      fault([...path, "who"], `the diagram gives this step to the lane "${step.role.name}"`);
    }
    for (const seat of who ?? []) expect([...path, "who"], seat, Object.keys(seats), "seat");
    expect([...path, "where"], where, Object.keys(objects), "object");
    const object = objects[where ?? ""];
    expect([...path, "spot"], spot, object ? Object.keys(EQUIPMENT[object.model].spots) : [], "spot");
    expectValues([...path, "needs"], needs);
    expectValues([...path, "effects"], effects);
  }

  for (const [id, objective] of Object.entries(objectives)) {
    for (const step of objective.steps) expect(["objectives", id, "steps"], step, [...steps.keys()], "step");
    for (const act of objective.spoiledBy) expect(["objectives", id, "spoiledBy"], act, Object.keys(actions), "action");
  }

  const ends = diagram.nodes.filter(({ kind }) => kind === "end").map(({ id }) => id);
  for (const [id, { at, when }] of Object.entries(endings)) {
    if ([...RESERVED_ENDINGS, ...INTERRUPTIONS].includes(id))
      fault(["endings", id], "this id is reserved", PLAINLY.reserved);
    if (!at && !when) fault(["endings", id], "an ending needs `at`, `when` or both", PLAINLY.noTrigger);
    expect(["endings", id, "at"], at, ends, "end event");
    expectValues(["endings", id, "when"], when);
  }
  checkTeamwork(script, { fault, expect, expectValues });
  return faults;
}
