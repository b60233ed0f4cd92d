import type { Entity, Seen } from "../entity.ts";
import type { GameEvent, Recorded } from "../event.ts";
import type { Json } from "../json.ts";
import type { Localised } from "../text.ts";
import type { Lens, LensMaker, Moment } from "./lens.ts";

/** A moment of a game whose entities and events are known. */
export type MomentOf<E extends Entity, V extends GameEvent> = Pick<Moment, "tick"> & {
  entities: readonly Seen<E>[];
  events: readonly Recorded<V>[];
};

export function allOf<E extends Seen, Kind extends E["kind"]>({ entities }: { entities: readonly E[] }, kind: Kind) {
  return entities.filter((entity): entity is Extract<E, { kind: Kind }> => entity.kind === kind);
}

export function eventsOf<V extends GameEvent, Kind extends V["kind"]>(events: readonly V[], kind: Kind) {
  return events.filter((event): event is Extract<V, { kind: Kind }> => event.kind === kind);
}

/** The values that occur, the commonest first, and of equally common ones the earliest. */
export function commonestFirst<Value>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([value]) => value);
}

export const titled = (heading: Localised, words: Localised): Localised => ({
  en: `${heading.en}: ${words.en}`,
  fr: `${heading.fr} : ${words.fr}`,
});

/** A game's lens is only ever given that game's backdrop, entities and events. */
export function lensMaker<Backdrop extends Json>(make: (backdrop: Backdrop) => Lens): LensMaker {
  return (backdrop) => make(backdrop as Backdrop);
}
