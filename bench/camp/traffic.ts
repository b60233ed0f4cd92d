import { Encoder, StateView } from "@colyseus/schema";
import type { Rules } from "../../server/games/contract.ts";
import { Match } from "../../server/host/match.ts";
import { Recorder } from "../../server/host/recorder.ts";
import { simulate } from "../../server/host/simulation.ts";
import { sees } from "../../shared/audience.ts";
import { RoomState, WireEntity, writeEntity } from "../../shared/protocol/state.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";

/** A patch's protocol byte, and its WebSocket frame's header at the most. */
const FRAME_BYTES = 5;

/** One week of NPCs: what a room's encoder sends to the director at normal speed. */
export async function bytesPerSecondOf(rules: Rules, seed: number): Promise<number> {
  Encoder.BUFFER_SIZE = 256 * 1024;
  const room = new RoomState();
  const [encoder, view, viewer] = [new Encoder(room), new StateView(), { seat: "director" }];
  const match = new Match(rules, seed);
  const recorder = new Recorder(match);
  let sent = 0;
  await simulate(match, {}, () => {
    const { tick, set, removed } = recorder.sample();
    room.tick = tick;
    for (const id of removed) room.entities.delete(id);
    for (const entity of set) {
      if (!room.entities.has(entity.id)) room.entities.set(entity.id, new WireEntity());
      const wire = room.entities.get(entity.id) as WireEntity;
      writeEntity(wire, entity);
      if (sees(viewer, entity) && !view.has(wire)) view.add(wire);
    }
    const cursor = { offset: 0 };
    encoder.encode(cursor);
    sent += FRAME_BYTES + encoder.encodeView(view, cursor.offset, cursor).length;
    encoder.discardChanges();
  });
  return (sent + Buffer.byteLength(JSON.stringify(match.events))) / (match.tick / TICKS_PER_SECOND);
}
