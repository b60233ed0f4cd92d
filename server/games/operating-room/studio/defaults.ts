import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { EQUIPMENT } from "../../../../shared/games/operating-room/equipment.ts";
import type { Outline } from "../../../../shared/games/operating-room/studio/outline.ts";
import type { Json } from "../../../../shared/json.ts";
import { fieldsOf, listOf, valueAt } from "../../../../shared/paths.ts";
import { idFrom } from "../../../../shared/script.ts";
import { type Localised, untranslated } from "../../../../shared/text.ts";
import type { Diagram } from "../diagram/diagram.ts";
import { ONLY_ROLE } from "../diagram/lanes.ts";
import { EndlessLoop, Net, type Step } from "../diagram/net.ts";
import { MOST_SEATS, scriptSchema } from "../scenario/script.ts";

const MANNERS = {
  task: { seconds: 4 },
  decision: { seconds: 1.5, gesture: "talk" },
  event: { seconds: 3, gesture: "examine" },
};
const BRIEF = {
  en: "Do your tasks when their turn comes, and say what you find.",
  fr: "Faites vos tâches quand vient leur tour, et dites ce que vous trouvez.",
};
/** Between a new seat and a wall, an object or another seat. */
const CLEARANCE_METRES = { wall: 0.5, object: 0.4, seat: 1.2 };

type Drawn = Pick<Step, "id" | "element" | "kind" | "words" | "node" | "role">;

export const lanesOf = (seat: Json | undefined): Json[] => [valueAt(seat, ["lane"]) ?? []].flat();

export function outlineOf(script: Json, diagram: Diagram): Outline {
  const steps = stepsOf(diagram);
  const actions = fieldsOf(valueAt(script, ["actions"]));
  const named = namer();
  return {
    steps: steps.map(({ id, kind, element, role }) => ({ id, kind, element, lane: role.id })),
    ends: diagram.nodes.filter(({ kind }) => kind === "end").map(({ id, name }) => ({ id, name })),
    elements: [...diagram.nodes, ...diagram.flows].map(({ id }) => id),
    defaults: {
      actions: Object.fromEntries(
        steps
          .filter(({ id }) => !Object.hasOwn(actions, id))
          .map((step) => [step.id, { name: named(step), ...MANNERS[step.kind] }]),
      ),
      // A diagram with nothing to do still has a role, to watch it end.
      seats: missingSeats(script, steps.length > 0 ? steps : diagram.nodes.slice(0, 1)),
    },
  };
}

/** A diagram that spins from its start has no net, but its author can still work on its tasks. */
function stepsOf(diagram: Diagram): Drawn[] {
  try {
    return new Net(diagram).steps;
  } catch (failure) {
    if (!(failure instanceof EndlessLoop)) throw failure;
    return diagram.nodes
      .filter(({ kind }) => kind === "task")
      .map((node) => ({ ...node, element: node.id, kind: "task", words: untranslated(node.name), node }));
  }
}

/** The net calls a task with no label by its id, which players must never see. */
function namer(): (step: Drawn) => Localised {
  let count = 0;
  return ({ kind, node, words }) =>
    kind !== "task" || node.name ? words : { en: `Unnamed task ${++count}`, fr: `Tâche sans nom ${count}` };
}

/** One for each name among the lanes that have work and no seat. */
function missingSeats(script: Json, steps: readonly Pick<Step, "role">[]): Record<string, Json> {
  const seats = fieldsOf(valueAt(script, ["seats"]));
  const played = new Set(Object.values(seats).flatMap(lanesOf));
  const lanesByName = new Map<string, Set<string>>();
  for (const { role } of steps) {
    if (!played.has(role.id))
      lanesByName.set(role.name, (lanesByName.get(role.name) ?? new Set<string>()).add(role.id));
  }
  const taken = [...Object.keys(seats), ...Object.keys(fieldsOf(valueAt(script, ["objects"])))];
  const places = freePlaces(script);
  // One too many is enough for the schema to say so.
  const rows = [...lanesByName].slice(0, MOST_SEATS + 1).map(([name, [...lane]]) => {
    const id = idFrom(lane[0] as string, taken);
    taken.push(id);
    const words = name === ONLY_ROLE ? { en: name, fr: "Opérateur" } : untranslated(name);
    return [id, { lane, name: words, brief: BRIEF, at: places.next().value ?? [0, 0] }];
  });
  return Object.fromEntries(rows);
}

/** Clear floor, the nearest to the middle of the room first. */
function* freePlaces(script: Json): Generator<Point, undefined> {
  const { room, objects } = scriptSchema.shape;
  const { width, depth } = room.safeParse(valueAt(script, ["room"])).data ?? { width: 4, depth: 4 };
  const solids = Object.values(objects.safeParse(valueAt(script, ["objects"])).data ?? {});
  const people = Object.values(fieldsOf(valueAt(script, ["seats"]))).map((seat): Point => {
    const [x, z] = listOf(valueAt(seat, ["at"]));
    return [Number(x), Number(z)];
  });
  const along = (size: number) => {
    const halves = Math.floor(size - 2 * CLEARANCE_METRES.wall);
    return Array.from({ length: 2 * halves + 1 }, (_, at) => (halves - at) / 2);
  };
  const isClear = (point: Point) =>
    solids.every(
      ({ model, at }) =>
        distanceBetween(at, point) > Math.hypot(...EQUIPMENT[model].size) / 2 + CLEARANCE_METRES.object,
    );
  const floor = along(depth).flatMap((z) => along(width).map((x): Point => [x, z]));
  for (const point of floor.filter(isClear).sort((a, b) => Math.hypot(...a) - Math.hypot(...b))) {
    if (people.some((other) => distanceBetween(other, point) < CLEARANCE_METRES.seat)) continue;
    people.push(point);
    yield point;
  }
}
