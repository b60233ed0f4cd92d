import type { SeatId } from "../../../../shared/audience.ts";
import { isRefusal } from "../../../../shared/refusal.ts";
import type { SessionWrite } from "../../../store/records.ts";
import type { Row } from "../memory-store.ts";
import type { Sent } from "./browser.ts";
import type { World } from "./world.ts";

export function checkSeats(world: World, people: readonly { seat: SeatId | null }[], where: string): void {
  const seats = people.flatMap(({ seat }) => seat ?? []);
  if (new Set(seats).size < seats.length) world.violate("one controller", `Two people share a seat in ${where}.`);
}

/** A game that stands still must not pile up checkpoints. A reel may end by itself just before a pause cuts one. */
export function checkWrite(world: World, { id, cuts }: SessionWrite): void {
  const moments = cuts.map(({ checkpoint }) => `${checkpoint.tick}/${checkpoint.inputs}`);
  if (moments.some((moment, at) => moment === moments[at + 2]))
    world.violate("bounded", `A write of ${id} repeats a checkpoint: ${moments.join(", ")}.`);
}

export function checkLogs(world: World, row: Row): void {
  for (const log of ["inputs", "events", "tenures", "chat", "cuts"] as const) {
    const at = row[log].findIndex(({ sequence }, index) => sequence !== index);
    if (at >= 0)
      world.violate("no gap", `Row ${at} of the ${log} of ${row.id} has the number ${row[log][at]?.sequence}.`);
  }
}

/** What was acknowledged is stored once, what was refused is not stored, and nothing is stored twice. */
export function checkAnswers(world: World, { inputs, chat }: Row, sent: Sent[]): void {
  const tags = [...inputs.map(({ request = "" }) => /:([^_]*)/.exec(request)?.[1]), ...chat.map(({ text }) => text)];
  for (const { tag, reply, proves } of sent) {
    const copies = tags.filter((each) => each === tag).length;
    if (proves ? copies !== (isRefusal(reply) ? 0 : 1) : copies > 1)
      world.violate("stored once", `${tag} was answered with ${JSON.stringify(reply)}, and is stored ${copies} times.`);
  }
}

/** Whichever hosts wrote the log, each action in it comes from the one person or NPC who held the seat just then. */
export function checkControl(world: World, { id, inputs, tenures }: Row): void {
  const holders = new Map<SeatId, number | null>();
  const left = [...tenures];
  for (const { sequence, tick, input, request } of inputs) {
    if (input.type === "control") {
      const tenure = left.shift();
      const byNpc = input.controller === "npc";
      if (tenure?.seat !== input.seat || tenure.tick !== tick || (tenure.player === null) !== byNpc)
        return void world.violate(
          "one controller",
          `Input ${sequence} of ${id} hands a seat over with no such tenure.`,
        );
      holders.set(input.seat, tenure.player);
      if (byNpc) world.count("NPC takes over", id);
    } else if (input.type === "action") {
      const author = request === undefined ? null : Number.parseInt(request, 10);
      const holder = holders.get(input.seat) ?? null;
      if (author !== holder)
        world.violate("one controller", `Input ${sequence} of ${id} is by ${author} in the seat of ${holder}.`);
    }
  }
  if (left.length > 0)
    world.violate("one controller", `The rules of ${id} never heard of tenure ${left[0]?.sequence}.`);
}
