import type { SessionSummary } from "../../shared/protocol/http.ts";
import { without } from "../../shared/recording/abandoned.ts";
import { type Checkpoint, FORMAT_VERSION, type Reel } from "../../shared/recording/format.ts";
import { playerOn } from "./archive.ts";
import { freeCode } from "./codes.ts";
import type { Player, PrismaClient } from "./generated/client.ts";
import { bodies, insertLog } from "./logs.ts";
import { pack, parseRows, unpack } from "./packing.ts";
import type { Fork, Past, TenureRecord } from "./records.ts";
import { asText, inOrder, TRANSACTION } from "./sessions.ts";
import { forSummary, summaryOf } from "./summaries.ts";

const MOST_LISTED = 100;
const ownRows = { ...inOrder, omit: { sessionId: true } } as const;

/** Sessions that start from a moment of another. A branch copies its past, and never writes to its parent. */
export class Branches {
  constructor(private readonly prisma: PrismaClient) {}

  /** Null when nothing that was stored leads to that tick. */
  async past(id: string, tick: number): Promise<Past | null> {
    const { seed, resumesFrom, edition, events, inputs } = await this.prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: {
        edition: { select: { game: true, rulesVersion: true, scenario: true } },
        events: bodies,
        inputs: bodies,
      },
    });
    if (resumesFrom === null) return null;
    const stored = await this.prisma.checkpoint.findFirst({
      where: { sessionId: id, sequence: { gte: resumesFrom }, tick: { lt: tick } },
      orderBy: { sequence: "desc" },
    });
    if (!stored && resumesFrom > 0) return null;
    const checkpoint = stored && unpack<Checkpoint>(stored.body);
    return {
      ...{ ...edition, scenario: unpack(edition.scenario), seed, checkpoint },
      events: without(parseRows(events), checkpoint?.abandoned?.events),
      inputs: without(parseRows(inputs), checkpoint?.abandoned?.inputs),
    };
  }

  /** With `alone`, only that player comes along, and the branch is no part of a lesson. */
  async create(parentId: string, fork: Fork, alone: number | null): Promise<{ id: string; code: string }> {
    const { tick } = fork.checkpoint;
    const before = { ...ownRows, where: { tick: { lt: tick } } };
    const parent = await this.prisma.playSession.findUniqueOrThrow({
      where: { id: parentId },
      include: {
        players: { omit: { sessionId: true } },
        reels: ownRows,
        checkpoints: before,
        tenures: before,
        chat: before,
      },
    });
    const { editionHash, seed, instructorId, classId, lessonId, round, team, teamName, resumesFrom } = parent;
    const reels = reelsBefore(tick, parent.reels);
    const sequence = (reels.at(-1)?.sequence ?? -1) + 1;
    const many = <Row>(data: Row[]) => ({ createMany: { data } });
    return this.prisma.$transaction(async (db) => {
      const branch = await db.playSession.create({
        select: { id: true, code: true },
        data: {
          ...{ code: await freeCode(db), formatVersion: FORMAT_VERSION, editionHash, seed, instructorId, classId },
          ...{ parentId, branchTick: tick, tick, phase: "paused", resumesFrom },
          ...(alone === null && lessonId !== null && { lessonId, round, team, teamName, held: true }),
          players: many(castOf(parent.players, parent.tenures, alone)),
          tenures: many(parent.tenures),
          chat: many(parent.chat.filter(({ player }) => alone === null || player === alone)),
          reels: many([...reels, { sequence, body: pack(fork.reel) }]),
          checkpoints: many([...parent.checkpoints, { sequence, tick, body: pack(fork.checkpoint) }]),
        },
      });
      await insertLog(db, "Event", branch.id, fork.events.map(asText));
      await insertLog(db, "Input", branch.id, fork.inputs.map(asText));
      return branch;
    }, TRANSACTION);
  }

  /** All of them, or with a device those that it plays in. */
  async of(parentId: string, device: string | null): Promise<SessionSummary[]> {
    const rows = await this.prisma.playSession.findMany({
      where: { parentId, ...(device !== null && { players: { some: playerOn(device) } }) },
      orderBy: { id: "desc" },
      take: MOST_LISTED,
      include: forSummary,
      omit: { outcome: true },
    });
    return rows.map(summaryOf).reverse();
  }
}

/** Only the last needs cutting, and a search by halves finds it without unpacking the whole session. */
function reelsBefore(tick: number, reels: { sequence: number; body: Uint8Array<ArrayBuffer> }[]): typeof reels {
  let [count, most] = [0, reels.length];
  let last: Reel = [];
  while (count < most) {
    const middle = (count + most) >> 1;
    const frames = unpack<Reel>(reels[middle]?.body as Uint8Array).filter((frame) => frame.tick < tick);
    if (frames.length > 0) [count, last] = [middle + 1, frames];
    else most = middle;
  }
  return reels.slice(0, count).map((reel, place) => (place === count - 1 ? { ...reel, body: pack(last) } : reel));
}

/** Each player gets the seat that they held at the fork. One who came later gets their own, if an NPC had it then. */
function castOf(players: Omit<Player, "sessionId">[], tenures: TenureRecord[], alone: number | null) {
  const holders = new Map(tenures.map(({ seat, player }) => [seat, player]));
  return players.map((player) => {
    if (alone !== null && player.number !== alone)
      return { number: player.number, device: "", name: "", seat: null, learnerId: null, removed: true };
    const held = [...holders].find(([, holder]) => holder === player.number)?.[0];
    const free = player.seat !== null && (alone !== null || (holders.get(player.seat) ?? null) === null);
    return { ...player, seat: player.removed ? null : (held ?? (free ? player.seat : null)) };
  });
}
