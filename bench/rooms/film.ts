import type { Entity } from "../../shared/entity.ts";
import type { Recorded } from "../../shared/event.ts";
import type { Frame } from "../../shared/recording/format.ts";
import { applyFrame } from "../../shared/recording/playback.ts";
import type { Records } from "./records.ts";
import type { Team } from "./team.ts";

/** What one room sent, beat by beat. The first beat sets every entity. */
export type Film = { status: string; beats: { frame: Frame; events: Recorded[] }[] };

/** Cuts what the server recorded into the beats that the team received. */
export async function filmOf({ id, leader }: Team, status: string, records: Records): Promise<Film> {
  const { frames, events } = await records.footage(id);
  const picture = new Map<string, Entity>();
  let shown = new Map<string, Entity>();
  let next = 0;
  const beats = leader.beats.map(({ tick }, beat) => {
    for (; (frames[next]?.tick ?? Number.POSITIVE_INFINITY) <= tick; next++) applyFrame(picture, frames[next] as Frame);
    // A keyframe repeats entities that the room did not send again.
    const isNew = (entity: Entity) =>
      entity !== shown.get(entity.id) && JSON.stringify(entity) !== JSON.stringify(shown.get(entity.id));
    const set = [...picture.values()].filter(isNew);
    const removed = [...shown.keys()].filter((entity) => !picture.has(entity));
    shown = new Map(picture);
    const since = leader.beats[beat - 1]?.tick ?? tick;
    return {
      frame: { tick, set, removed },
      events: events.filter((event) => event.tick > since && event.tick <= tick),
    };
  });
  return { status, beats };
}
