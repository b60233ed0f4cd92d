import type { Point } from "../../entity.ts";
import type { Lens, Moment, Potentials, Source } from "../lens.ts";
import { sourceAt } from "../potentials.ts";

/** A game with no rules, on a field of 40 m by 28 m: each entity is a source, and nothing else. */
export const FIELD: Lens = {
  bounds: { from: [0, 0], to: [40, 28] },
  sources: ({ entities }) => entities.map(({ data }) => data as Source),
  progress: () => 0,
  curves: () => [],
  turns: (events) => events.map(({ tick }) => tick),
  titles: ({ peak }) => [...peak.entities.map(({ id }) => ({ key: id })), { key: "quiet" }],
};

export const thing = (id: string, at: Point, potentials: Partial<Potentials>) =>
  ({ id, kind: "thing", audience: "everyone", data: sourceAt(at, potentials) }) as const;

export const momentWith = (entities: Moment["entities"], tick = 0): Moment => ({ tick, entities, events: [] });
