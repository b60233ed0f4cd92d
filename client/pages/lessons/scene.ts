import type { Seen } from "../../../shared/entity.ts";
import type { Recorded } from "../../../shared/event.ts";
import type { Json } from "../../../shared/json.ts";
import type { Scene } from "../../../shared/protocol/wall.ts";

/** An enlarged room, as far as its `scene` events have told it. */
export type Sight = {
  session: string;
  backdrop: Json;
  tick: number;
  entities: readonly Seen[];
  events: readonly Recorded[];
};

/** Changes to a room that was never shown whole are those of one that has just been left. */
export function seeing(sight: Sight | null, { session, backdrop, tick, set, removed, events }: Scene): Sight | null {
  if (backdrop !== undefined) return { session, backdrop, tick, entities: set, events };
  if (sight?.session !== session) return sight;
  const entities = new Map(sight.entities.map((entity) => [entity.id, entity]));
  for (const id of removed) entities.delete(id);
  for (const entity of set) entities.set(entity.id, entity);
  const heard = events.length > 0 ? [...sight.events, ...events] : sight.events;
  return { ...sight, tick, entities: [...entities.values()], events: heard };
}
