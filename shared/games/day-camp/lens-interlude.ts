import type { Lens } from "../../observer/lens.ts";

/** The day's lens, which gives way to an interlude's at the moments that have an entity of this kind. */
export function givingWay(day: Lens, kind: string, interlude: Lens): Lens {
  const at = ({ entities }: { entities: readonly { kind: string }[] }) =>
    entities.some((entity) => entity.kind === kind) ? interlude : day;
  return {
    ...day,
    sources: (moment) => at(moment).sources(moment),
    titles: (stretch) => at(stretch.peak).titles(stretch),
  };
}
