import { type SchemaType, schema, t } from "@colyseus/schema";
import type { Entity, Seen } from "../entity.ts";
import type { Json } from "../json.ts";

/** An entity on the wire: its motion as numbers, and the rest as one JSON string. */
export const WireEntity = schema(
  {
    kind: t.string().default(""),
    data: t.string().default("null"),
    placed: t.boolean().default(false),
    fromX: t.float64().default(0),
    fromZ: t.float64().default(0),
    toX: t.float64().default(0),
    toZ: t.float64().default(0),
    start: t.int32().default(0),
    end: t.int32().default(0),
  },
  "Entity",
);
export type WireEntity = SchemaType<typeof WireEntity>;

/** The one schema of every game's room. `status` is a `SessionStatus` as JSON. Without a time limit, `secondsLeft` is -1. */
export const RoomState = schema(
  {
    tick: t.uint32().default(0),
    status: t.string().default(""),
    entities: t.map(WireEntity).view(),
    secondsLeft: t.int32().default(-1),
  },
  "State",
);
export type RoomState = SchemaType<typeof RoomState>;

export function writeEntity(wire: WireEntity, { kind, data, motion }: Entity): void {
  wire.kind = kind;
  wire.data = JSON.stringify(data);
  wire.placed = motion !== undefined;
  if (!motion) return;
  [wire.fromX, wire.fromZ] = motion.from;
  [wire.toX, wire.toZ] = motion.to;
  wire.start = motion.start;
  wire.end = motion.end;
}

const decoded = new WeakMap<WireEntity, { text: string; data: Json }>();

/** An entity's `data` is the same object for as long as it does not change. */
export function readEntities(state: RoomState): Seen[] {
  return [...(state.entities ?? [])].map(([id, wire]) => {
    const { kind, placed, fromX, fromZ, toX, toZ, start, end } = wire;
    const motion = { from: [fromX, fromZ] as const, to: [toX, toZ] as const, start, end };
    return { id, kind, data: dataOf(wire), ...(placed ? { motion } : {}) };
  });
}

function dataOf(wire: WireEntity): Json {
  const known = decoded.get(wire);
  if (known?.text === wire.data) return known.data;
  const data = JSON.parse(wire.data);
  decoded.set(wire, { text: wire.data, data });
  return data;
}
