import type { Entity } from "../../../../shared/entity.ts";
import type { Frame } from "../../../../shared/recording/format.ts";
import { hashOf, Match } from "../../match.ts";
import type { Session } from "../../session.ts";
import type { Row } from "../memory-store.ts";
import type { World } from "./world.ts";

/** A session at one moment. `inputs` and `events` count its logs. */
export type Sighting = { id: string; tick: number; inputs: number; events: number; hash: string; picture?: Picture };

/** Each entity as text, by id. */
type Picture = Map<string, string>;

const pictureOf = (entities: Iterable<Entity>): Picture =>
  new Map([...entities].map((entity) => [entity.id, JSON.stringify(entity)]));

const areAlike = (one: Picture, other: Picture) =>
  one.size === other.size && [...one].every(([id, text]) => other.get(id) === text);

export function sightingOf({ id, match, recorder }: Session): Sighting {
  return { id, ...match.checkpoint(), picture: pictureOf(recorder.entities.values()) };
}

/** Plays the stored inputs on a match that is never interrupted, and holds the session's whole past against it. */
export function checkAgainstTwin(world: World, row: Row, resumed: Sighting[]): void {
  const twin = new Match(world.subject.playable.rules, row.seed);
  const sightings: Sighting[] = [...resumed, ...row.cuts.map(({ checkpoint }) => ({ id: row.id, ...checkpoint }))];
  const unmet = new Set(sightings);
  const film = new Film(row.cuts.map(({ reel }) => reel));

  const compare = () => {
    const { tick, inputs, events, rules, state } = twin;
    let drawn: Picture | undefined;
    const picture = () => {
      drawn ??= pictureOf(rules.scene(state));
      return drawn;
    };
    film.passOver(tick, picture);
    for (const seen of sightings) {
      if (seen.tick !== tick || seen.inputs !== inputs.length) continue;
      if (seen.hash === hashOf(JSON.stringify(state)) && seen.events === events.length) unmet.delete(seen);
      if (seen.picture && !areAlike(seen.picture, picture()))
        world.violate("same picture", `${row.id} came back at tick ${tick} with another picture.`);
    }
  };
  try {
    compare();
    for (const [at, { tick }] of row.inputs.entries()) {
      twin.replay([], tick, compare);
      twin.replay(row.inputs.slice(0, at + 1), tick);
      compare();
    }
    twin.replay([], row.tick, compare);
  } catch (failure) {
    return void world.violate("same game", `${row.id} cannot be played again: ${failure}`);
  }

  const [other] = unmet;
  if (other) world.violate("same game", `${row.id} had another state at tick ${other.tick}, input ${other.inputs}.`);
  if (JSON.stringify(twin.events) !== JSON.stringify(row.events))
    world.violate("same game", `${row.id} has other events.`);
  if (film.next) world.violate("same picture", `The recording of ${row.id} is wrong at tick ${film.next.tick}.`);
}

/** A recording, played frame by frame. Each must show what the twin shows at some point within the frame's tick. */
class Film {
  readonly #frames: (Frame & { isKey: boolean })[];
  #shown: Picture = new Map();
  #at = -1;

  constructor(reels: Frame[][]) {
    this.#frames = reels.flatMap((reel) => reel.map((frame, at) => ({ ...frame, isKey: at === 0 })));
    this.#step();
  }

  /** The first frame that the twin has not matched. */
  get next(): Frame | undefined {
    return this.#frames[this.#at];
  }

  passOver(tick: number, picture: () => Picture): void {
    while (this.next?.tick === tick && areAlike(this.#shown, picture())) this.#step();
  }

  #step(): void {
    const frame = this.#frames[++this.#at];
    if (frame?.isKey) this.#shown = new Map();
    for (const id of frame?.removed ?? []) this.#shown.delete(id);
    for (const entity of frame?.set ?? []) this.#shown.set(entity.id, JSON.stringify(entity));
  }
}
