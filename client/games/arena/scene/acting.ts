/** Where each child is and what it does at a tick. It all follows from the picture, so a replay can seek anywhere. */

import type { Recorded } from "../../../../shared/event.ts";
import { THROW_TICKS, WALK_TICKS } from "../../../../shared/games/arena/entities.ts";
import type { ArenaEvent } from "../../../../shared/games/arena/events.ts";
import { type Cell, isSameCell } from "../../../../shared/games/arena/field.ts";
import type { Picture, Piece } from "../../../../shared/games/arena/picture.ts";
import { otherSide, type Side } from "../../../../shared/games/arena/ruleset.ts";
import type { Looks } from "../art/child.ts";

/** How long a splash lasts, and with it the leaving of a child who is tagged out. */
export const SPLASH_TICKS = 9;
/** Nothing moves for longer than this after its event. */
export const LONGEST_TICKS = WALK_TICKS + THROW_TICKS + SPLASH_TICKS;
const STRIDES_PER_TICK = 0.4;

type Throw = Extract<ArenaEvent, { kind: "throw" }>["data"];

/** `flown` and `splashed` go from 0 to 1, one after the other. Each is below 0 until it starts. */
export type Flight = Throw & { sequence: number; side: Side; flown: number; splashed: number };

/** `at` is in cells, with fractions. `dry` is left out where the viewer does not know it. */
export type Actor = Looks & { key: string; at: Cell; opacity: number; dry?: number; carrying?: boolean };

/** A throw waits for the walk that was ordered with it. */
export function flightsOf({ pieces }: Picture, events: readonly Recorded<ArenaEvent>[], tick: number): Flight[] {
  const lately = events.slice(events.findLastIndex((event) => event.tick <= tick - LONGEST_TICKS) + 1);
  return lately.flatMap((event) => {
    if (event.kind !== "throw") return [];
    const walked = pieces.find(({ at }) => isSameCell(at, event.data.from))?.trail?.tick ?? -Infinity;
    const age = tick - Math.max(event.tick, walked <= event.tick ? walked + WALK_TICKS : 0);
    const [flown, splashed] = [age / THROW_TICKS, (age - THROW_TICKS) / SPLASH_TICKS];
    return splashed < 1 ? [{ ...event.data, sequence: event.sequence, side: event.seat as Side, flown, splashed }] : [];
  });
}

export function actorsOf(picture: Picture, flights: readonly Flight[], tick: number): Actor[] {
  const { match, pieces, remembered } = picture;
  const isThere = (cell: Cell, side: Side) => pieces.some((piece) => piece.side === side && isSameCell(piece.at, cell));
  const vanishing = remembered.filter((piece) => walkOf(piece, tick));
  const actors = [...pieces, ...vanishing].map((piece): Actor => {
    const { key, side, patrol, id, at, dry, carrying } = piece;
    const coming = flights.filter((flight) => flight.splashed < 0 && isSameCell(flight.at, at));
    const shown = coming.reduce((total, { soaked }) => total + soaked, dry);
    const face = match.result?.winner === side ? "cheering" : undefined;
    return { key, side, patrol, id, at, opacity: 1, dry: shown, carrying, face, ...walkOf(piece, tick) };
  });
  // Everyone sees a throw, so its two children are shown even where the picture lacks them, or no longer has them.
  for (const { sequence: id, side, patrol, target, from, at, splashed, dry, soaked } of flights) {
    const opacity = Math.min(1, 2 * (1 - splashed));
    const add = (actor: Omit<Actor, "key" | "id" | "opacity">) => {
      const key = `${actor.side}@${actor.at}`;
      if (!isThere(actor.at, actor.side) && actors.every((each) => each.key !== key))
        actors.push({ ...actor, key, id, opacity });
    };
    add({ side, patrol, at: from });
    add({ side: otherSide(side), patrol: target, at, dry: splashed < 0 ? dry + soaked : dry });
  }
  return actors.map((actor) => ({ ...actor, ...partIn(flights, actor) }));
}

function walkOf({ trail }: Piece, tick: number): Pick<Actor, "at" | "stride" | "facing"> | undefined {
  const share = trail ? Math.max(0, tick - trail.tick) / WALK_TICKS : 1;
  if (!trail || share >= 1) return undefined;
  const steps = share * (trail.cells.length - 1);
  const [from, to = from] = trail.cells.slice(Math.floor(steps)) as [Cell, Cell?];
  const along = (axis: 0 | 1) => from[axis] + (to[axis] - from[axis]) * (steps % 1);
  const stride = Math.sin((tick - trail.tick) * STRIDES_PER_TICK * 2 * Math.PI);
  return { at: [along(0), along(1)], stride, facing: facingOf(from, to) };
}

const facingOf = (from: Cell, to: Cell) => (to[0] === from[0] ? undefined : to[0] > from[0] ? 1 : -1);

function partIn(flights: readonly Flight[], { at, side }: Actor): Partial<Actor> {
  const thrown = flights.find((flight) => flight.flown >= 0 && flight.flown < 1.5 && isSameCell(flight.from, at));
  if (thrown) return { arm: "raised", facing: facingOf(thrown.from, thrown.at) };
  const isHit = flights.some((flight) => flight.splashed >= 0 && flight.side !== side && isSameCell(flight.at, at));
  return isHit ? { face: "wet" } : {};
}
