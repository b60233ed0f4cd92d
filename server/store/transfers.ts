import { createHash, randomUUID } from "node:crypto";
import { deserialize } from "node:v8";
import { FORMAT_VERSION, type Header } from "../../shared/recording/format.ts";
import type { Parcel } from "../records/arrival.ts";
import { fileApart } from "../records/assembly.ts";
import { NO_DEVICE } from "./erasure.ts";
import type { PrismaClient } from "./generated/client.ts";
import { bodies, insertLog } from "./logs.ts";
import type { Edition } from "./records.ts";
import { inOrder, keepEdition, TRANSACTION } from "./sessions.ts";

/** No real edition's hash and no code that can be typed starts like this. */
const IMPORTED = "imported-";

/** What lets an import be played again: one of this server's own editions, and checked inputs as JSON text. */
export type Resume = { edition: Edition; seed: number; inputs: string[] };

/** Sessions on their way to and from other servers. */
export class Transfers {
  constructor(private readonly prisma: PrismaClient) {}

  /** A recording file. Without `names`, it keeps of people only which seats they held. */
  async file(id: string, names: boolean): Promise<Uint8Array> {
    const session = await this.prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: {
        ...{ edition: true, events: bodies, reels: bodies, inputs: bodies, checkpoints: bodies },
        players: { orderBy: { number: "asc" }, select: { number: true, name: true, seat: true, removed: true } },
        tenures: { ...inOrder, select: { tick: true, seat: true, player: true } },
        chat: { ...inOrder, omit: { sessionId: true } },
        notes: {
          where: { shared: true },
          orderBy: { id: "asc" },
          select: { tick: true, text: true, topic: true, seat: true, player: true },
        },
      },
    });
    const { edition, tick, outcome, events, reels, checkpoints } = session;
    const { seed, inputs, branchTick, players, tenures, chat, notes } = session;
    const resumable = session.resumesFrom === 0 ? { seed, scenario: edition.scenario, inputs } : null;
    return fileApart({ edition, tick, outcome, events, reels, checkpoints }, resumable, {
      playedAt: session.createdAt.toISOString(),
      ...(branchTick !== null && { branchTick }),
      people: names
        ? { players, tenures, chat, notes }
        : { players: players.map((player) => ({ ...player, name: "" })), tenures, chat: [], notes: [] },
    });
  }

  /** Stores a serialised `Parcel` as an ended session, whole or not at all, and returns its id. */
  keep(parcel: Uint8Array, instructorId: string, resume: Resume | null): Promise<string> {
    const { header, ticks, playedAt, branchTick, outcome, score, events, reels, people }: Parcel = deserialize(parcel);
    const edition = resume?.edition ?? inertEdition(header);
    const many = <Row>(data: Row[]) => ({ createMany: { data } });
    return this.prisma.$transaction(async (db) => {
      await keepEdition(db, edition);
      const { id } = await db.playSession.create({
        select: { id: true },
        data: {
          ...{ code: IMPORTED + randomUUID(), formatVersion: FORMAT_VERSION, editionHash: edition.hash, instructorId },
          ...{ imported: true, phase: "ended", tick: ticks, branchTick, outcome, score, createdAt: playedAt },
          ...{ seed: resume?.seed ?? 0, resumesFrom: resume ? 0 : null },
          reels: many(reels.map((body, sequence) => ({ sequence, body }))),
          players: many(people.players.map((player) => ({ ...player, device: NO_DEVICE }))),
          tenures: many(people.tenures.map((tenure, sequence) => ({ ...tenure, sequence }))),
          chat: many(people.chat),
          notes: many(people.notes.map((note) => ({ ...note, shared: true }))),
        },
      });
      await insertLog(db, "Event", id, events);
      await insertLog(db, "Input", id, resume?.inputs.map((body, sequence) => ({ sequence, body })) ?? []);
      return id;
    }, TRANSACTION);
  }
}

/** Enough to play a recording back. It has no scenario, so there is nothing to run. */
function inertEdition(header: Header): Edition {
  return { hash: IMPORTED + createHash("sha256").update(JSON.stringify(header)).digest("hex"), header, scenario: null };
}
