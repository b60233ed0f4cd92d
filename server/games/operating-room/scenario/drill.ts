import type { Localised } from "../../../../shared/text.ts";
import { untranslated } from "../../../../shared/text.ts";
import type { Diagram } from "../diagram/diagram.ts";
import { stepsLeft } from "../diagram/exploration.ts";
import { ONLY_ROLE } from "../diagram/lanes.ts";
import { Net, type Step } from "../diagram/net.ts";
import type { Script } from "./script.ts";
import { NO_TEAMWORK } from "./teamwork-fields.ts";

/** A wait of any length in the diagram takes a few seconds here. */
const SECONDS = { task: 4, decision: 1.5, event: 3 };
const DESKS_IN_A_ROW = 4;
const DESK_PITCH_METRES = 2.6;
const DRILL_GESTURES = ["write", "press", "examine"] as const;

/** The script that makes a bare diagram playable: a desk for each role, and an action for each step. */
export function drillScript(diagram: Diagram, file: { name: string; stem: string }): Script {
  const net = new Net(diagram);
  const roles = rolesOf(net, diagram);
  const columns = Math.min(roles.length, DESKS_IN_A_ROW);
  const rows = Math.ceil(roles.length / DESKS_IN_A_ROW);
  const script: Script = {
    id: slug(file.stem) || "drill",
    diagram: file.name,
    title: untranslated(file.stem),
    summary: { en: "A drill made from a process diagram.", fr: "Un exercice tiré d’un diagramme de processus." },
    briefing: {
      en: "Take the process from its start to its end. Do each of your tasks when its turn comes, and choose a way where the process branches.",
      fr: "Menez le processus du début à la fin. Faites chacune de vos tâches quand vient son tour, et choisissez une voie quand le processus se divise.",
    },
    minutes: Math.ceil((stepsLeft(net, net.start).length * (SECONDS.task + 2) + 1) / 60),
    limitMinutes: 30 + Math.ceil(net.steps.length / 5),
    room: { width: Math.max(columns, 2) * DESK_PITCH_METRES + 1, depth: rows * DESK_PITCH_METRES + 2 },
    seats: {},
    objects: {},
    properties: {},
    actions: {},
    objectives: {},
    endings: {},
    ...NO_TEAMWORK,
  };

  roles.forEach(({ name, lanes }, index) => {
    const role = name === ONLY_ROLE ? { en: name, fr: "Opérateur" } : untranslated(name);
    const seat = unused(slug(name) || "role", script.seats);
    const desk = `${seat}.desk`;
    const x = ((index % columns) - (columns - 1) / 2) * DESK_PITCH_METRES;
    const z = (Math.floor(index / columns) - (rows - 1) / 2) * DESK_PITCH_METRES + 0.5;
    script.seats[seat] = { lane: lanes, name: role, brief: briefFor(role), at: [x - 0.6, z - 1.4] };
    script.objects[desk] = {
      model: "desk",
      name: { en: `Desk: ${name}`, fr: `Bureau : ${role.fr}` },
      at: [x, z],
      turn: 180,
    };
    net.steps.forEach((step, order) => {
      if (!lanes.includes(step.role.id)) return;
      script.actions[step.id] = {
        name: step.words,
        where: desk,
        seconds: SECONDS[step.kind],
        gesture: gestureFor(step, order),
        needs: {},
        effects: {},
      };
    });
  });
  return script;
}

/** Lanes of one name are one role. A diagram with nothing to do still has a role, to watch it end. */
function rolesOf(net: Net, diagram: Diagram): { name: string; lanes: string[] }[] {
  const lanesByName = new Map<string, Set<string>>();
  for (const { role } of net.steps.length > 0 ? net.steps : diagram.nodes.slice(0, 1)) {
    lanesByName.set(role.name, (lanesByName.get(role.name) ?? new Set<string>()).add(role.id));
  }
  return [...lanesByName].map(([name, lanes]) => ({ name, lanes: [...lanes] }));
}

function gestureFor({ kind }: Step, order: number) {
  if (kind === "task") return DRILL_GESTURES[order % DRILL_GESTURES.length] ?? "write";
  return kind === "event" ? "examine" : "talk";
}

function briefFor(role: Localised): Localised {
  return {
    en: `Do the tasks that the diagram gives to “${role.en}”.`,
    fr: `Faites les tâches que le diagramme confie à « ${role.fr} ».`,
  };
}

function slug(name: string): string {
  const plain = name
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
  return (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 60);
}

function unused(id: string, taken: object): string {
  let candidate = id;
  for (let count = 2; candidate in taken; count++) candidate = `${id}-${count}`;
  return candidate;
}
