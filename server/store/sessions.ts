import { isScored } from "../../shared/debrief.ts";
import { FORMAT_VERSION } from "../../shared/recording/format.ts";
import { ticksIn } from "../../shared/time.ts";
import { freeCode } from "./codes.ts";
import type { Player, Prisma, PrismaClient } from "./generated/client.ts";
import { pack, parseRows, unpack } from "./packing.ts";
import type { Edition, NewSession, PlayerRecord, SavedSession, SessionStore, SessionWrite } from "./records.ts";

/** A branch replays from the checkpoint before it, so this bounds that work. Checkpoints would else be half of a session. */
const TICKS_PER_KEPT_CHECKPOINT = ticksIn(5 * 60);
export const TRANSACTION = { maxWait: 10_000, timeout: 30_000 };

export const inOrder = { orderBy: { sequence: "asc" } } as const;

/** The writing side of sessions, for the host. */
export class Sessions implements SessionStore {
  constructor(private readonly prisma: PrismaClient) {}

  async create(session: NewSession): Promise<{ id: string; code: string }> {
    const { edition, seed, instructorId } = session;
    await keepEdition(this.prisma, edition);
    const code = await freeCode(this.prisma);
    const data = { code, seed, instructorId, editionHash: edition.hash, formatVersion: FORMAT_VERSION };
    return this.prisma.playSession.create({ data, select: { id: true, code: true } });
  }

  async claim(id: string, owner: string | null = null): Promise<SavedSession | null> {
    const [taken] = await this.prisma.$queryRaw<
      (Pick<SavedSession, "epoch" | "phase" | "tick" | "seed"> & { orphaned: boolean })[]
    >`
      UPDATE "PlaySession" AS now SET epoch = now.epoch + 1, owner = ${owner}
      FROM (SELECT id, owner FROM "PlaySession" WHERE id = ${id} AND phase <> 'ended' FOR NO KEY UPDATE) AS before
      WHERE now.id = before.id
      RETURNING now.epoch, now.phase::text, now.tick, now.seed, before.owner IS NOT NULL AS orphaned`;
    if (!taken) return null;
    const { orphaned, ...claimed } = taken;
    // No transaction is needed: earlier owners can write no more, and a later one makes this claim's writes fail.
    const stored = await this.prisma.playSession.findUniqueOrThrow({
      where: { id },
      include: {
        edition: { select: { game: true, rulesVersion: true, scenario: true } },
        checkpoints: { orderBy: { sequence: "desc" }, take: 1 },
        events: inOrder,
        inputs: inOrder,
        tenures: { ...inOrder, omit: { sessionId: true } },
        chat: { ...inOrder, omit: { sessionId: true } },
        players: { orderBy: { number: "asc" }, omit: { sessionId: true } },
      },
    });
    const { edition, checkpoints, events, inputs, players, tenures, chat, team, held, beatsLeft } = stored;
    const [last] = checkpoints;
    return {
      ...{ id, ...claimed, players: players.map(recordOf), tenures, chat },
      ...(orphaned && { orphaned }),
      ...(team !== null && { terms: { held, beatsLeft } }),
      ...{ ...edition, scenario: unpack(edition.scenario) },
      events: parseRows(events),
      inputs: parseRows(inputs),
      checkpoint: last ? unpack(last.body) : null,
      reels: last ? last.sequence + 1 : 0,
    };
  }

  /** The process that last took the session and has not released it. */
  async ownerOf(id: string): Promise<string | null> {
    return (await this.prisma.playSession.findUnique({ where: { id }, select: { owner: true } }))?.owner ?? null;
  }

  /** Sends other processes to `to` for these sessions, without opening them. No earlier owner can write any more. */
  async pass(ids: string[], to: string | null): Promise<void> {
    await this.prisma.playSession.updateMany({
      where: { id: { in: ids } },
      data: { owner: to, epoch: { increment: 1 } },
    });
  }

  /** Whether the database can be reached and takes writes. */
  async isWritable(): Promise<boolean> {
    const [{ writable = false } = {}] = await this.prisma.$queryRaw<{ writable: boolean }[]>`
      SELECT current_setting('transaction_read_only') = 'off' AS writable`;
    return writable;
  }

  commit(writes: SessionWrite[]): Promise<string[]> {
    return this.prisma.$transaction(async (db) => {
      const owned: SessionWrite[] = [];
      for (const write of writes) {
        const { id, epoch, tick, phase, outcome, edition, terms, cuts, released } = write;
        if (edition) await keepEdition(db, edition);
        const score = outcome && isScored(outcome) ? Math.round(outcome.debrief.score) : null;
        const result = outcome && { outcome: JSON.stringify(outcome), score };
        const moved = edition && { editionHash: edition.hash, resumesFrom: cuts[0]?.sequence ?? null };
        const data = {
          tick,
          phase,
          updatedAt: new Date(),
          ...terms,
          ...result,
          ...moved,
          ...(released && { owner: null }),
        };
        const { count } = await db.playSession.updateMany({ where: { id, epoch }, data });
        if (count === 1) owned.push(write);
      }

      const rows = <Item, Row>(items: (write: SessionWrite) => Item[], row: (item: Item) => Row) => ({
        data: owned.flatMap((write) => items(write).map((item) => ({ sessionId: write.id, ...row(item) }))),
        skipDuplicates: true,
      });
      await db.event.createMany(rows(({ events }) => events, asText));
      await db.input.createMany(rows(({ inputs }) => inputs, asText));
      await db.tenure.createMany(
        rows(
          ({ tenures }) => tenures,
          (tenure) => tenure,
        ),
      );
      await db.chatLine.createMany(
        rows(
          ({ chat }) => chat,
          (line) => line,
        ),
      );
      await db.reel.createMany(
        rows(
          ({ cuts }) => cuts,
          ({ sequence, reel }) => ({ sequence, body: pack(reel) }),
        ),
      );
      await db.checkpoint.createMany(
        rows(
          ({ cuts }) => cuts,
          ({ sequence, checkpoint }) => ({ sequence, tick: checkpoint.tick, body: pack(checkpoint) }),
        ),
      );
      for (const { id, cuts } of owned) if (cuts.length > 0) await thinCheckpoints(db, id);
      for (const player of rows(
        ({ players }) => players,
        (record) => ({ learnerId: null, removed: false, ...record }),
      ).data) {
        const { sessionId, number } = player;
        await db.player.upsert({ where: { sessionId_number: { sessionId, number } }, create: player, update: player });
      }
      return writes.filter((write) => !owned.includes(write)).map(({ id }) => id);
    }, TRANSACTION);
  }
}

export const asText = (item: { sequence: number }) => ({ sequence: item.sequence, body: JSON.stringify(item) });

export function recordOf({ number, device, name, seat, learnerId, removed }: Omit<Player, "sessionId">): PlayerRecord {
  return { number, device, name, seat, ...(learnerId !== null && { learnerId }), ...(removed && { removed }) };
}

/** Keeps the last, and the first of each period that the present rules can read. */
async function thinCheckpoints(db: Prisma.TransactionClient, id: string): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "Checkpoint" WHERE "sessionId" = ${id}
      AND sequence < (SELECT max(sequence) FROM "Checkpoint" WHERE "sessionId" = ${id})
      AND sequence NOT IN (
        SELECT min(sequence) FROM "Checkpoint" WHERE "sessionId" = ${id}
        GROUP BY tick / ${TICKS_PER_KEPT_CHECKPOINT}::int, sequence >= (SELECT "resumesFrom" FROM "PlaySession" WHERE id = ${id})
      )`;
}

export async function keepEdition(db: Prisma.TransactionClient, { hash, header, scenario }: Edition): Promise<void> {
  if ((await db.edition.count({ where: { hash } })) > 0) return;
  const { game, rulesVersion, briefing } = header;
  const title = JSON.stringify(briefing.title);
  const data = { hash, game, rulesVersion, title, header: pack(header), scenario: pack(scenario) };
  await db.edition.createMany({ data, skipDuplicates: true });
}
