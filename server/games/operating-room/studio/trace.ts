import type { Recorded } from "../../../../shared/event.ts";
import type { TheatreEvent } from "../../../../shared/games/operating-room/events.ts";
import { stoppedAt } from "../../../../shared/games/operating-room/studio/outline.ts";
import type { Trace } from "../../../../shared/protocol/studio.ts";
import { untranslated } from "../../../../shared/text.ts";
import { Protocol } from "../protocol/protocol.ts";
import type { Scenario } from "../scenario/script.ts";
import type { State } from "../state.ts";

const NO_GOS: (string | null)[] = ["no-go", "needless-no-go"];
/** A run that the host ended has no ending in its state. */
const STANDSTILLS: (string | null)[] = ["halted", "abandoned", null];

const A_JOIN = { en: "Where ways meet", fr: "Là où des voies se rejoignent" };

const protocols = new WeakMap<Scenario, Protocol>();

/** By the id of each action that was done and of each end event that was reached. */
export function traceOf(scenario: Scenario, state: State, events: readonly Recorded<TheatreEvent>[]): Trace {
  const protocol = protocols.get(scenario) ?? new Protocol(scenario);
  protocols.set(scenario, protocol);
  const due = protocol.due(state.situation).filter(({ step }) => !step?.optional);
  const holders = protocol.net.nodesAt(state.situation.marking);
  const keys = [
    ...state.done,
    ...events.flatMap((event) => (event.kind === "did" && !protocol.act(event.data.act).step ? event.data.act : [])),
    ...holders.flatMap(({ id, kind }) => (kind === "end" ? id : [])),
    ...(NO_GOS.includes(state.ending) ? due.filter(({ vote }) => vote !== "go").map(({ id }) => stoppedAt(id)) : []),
  ];
  const done: Trace["done"] = {};
  for (const key of keys) done[key] = (done[key] ?? 0) + 1;
  const waiting = holders.filter(({ kind }) => kind !== "end" && kind !== "sub-process");
  const stuck = [
    ...(STANDSTILLS.includes(state.ending) ? due : []).map(({ id, name, step }) => ({
      key: id,
      name,
      element: step?.element ?? id,
    })),
    ...(state.ending === "deadlocked" ? [...new Set(waiting)] : []).map(({ id, name }) => ({
      key: id,
      name: name ? untranslated(name) : A_JOIN,
      element: id,
    })),
  ];
  return { done, stuck };
}
