import { isScored } from "../../shared/debrief.ts";
import { FORMAT_VERSION } from "../../shared/recording/format.ts";
import { ticksIn } from "../../shared/time.ts";
import { freeCode } from "./codes.ts";
import { type Player, Prisma, type PrismaClient } from "./generated/client.ts";
import { pack, parseRows, unpack } from "./packing.ts";
import type { Cut, Edition, NewSession, PlayerRecord, SavedSession, SessionStore, SessionWrite } from "./records.ts";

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

  /** However many sessions there are, the usual commit is three statements. Prisma's own would cost more than the rules. */
  commit(writes: SessionWrite[]): Promise<string[]> {
    return this.prisma.$transaction(async (db) => {
      const owned = await moveOn(db, writes);
      for (const write of owned) if (write.outcome || write.edition) await writeRarities(db, write);

      const rows = <Row>(rowsOf: (write: SessionWrite) => Row[]) =>
        owned.flatMap((write) => rowsOf(write).map((row) => ({ sessionId: write.id, ...row })));
      const events = rows((write) => write.events.map(asText));
      const inputs = rows((write) => write.inputs.map(asText));
      const tenures = rows((write) => write.tenures);
      const chat = rows((write) => write.chat);
      const cuts = rows((write) => write.cuts);
      const players = rows((write) => write.players);
      if (events.length > 0) await append(db, "Event", events);
      if (inputs.length > 0) await append(db, "Input", inputs);
      if (tenures.length > 0) await db.tenure.createMany({ data: tenures, skipDuplicates: true });
      if (chat.length > 0) await db.chatLine.createMany({ data: chat, skipDuplicates: true });
      if (cuts.length > 0) await keepCuts(db, cuts);
      if (players.length > 0) await keepPlayers(db, players);
      return writes.filter((write) => !owned.includes(write)).map(({ id }) => id);
    }, TRANSACTION);
  }
}

type Rows<Row> = (Row & { sessionId: string })[];

/** Stores where each session has got to. Returns the writes whose epoch is still the session's. */
async function moveOn(db: Prisma.TransactionClient, writes: SessionWrite[]): Promise<SessionWrite[]> {
  const positions = writes.map(({ id, epoch, tick, phase, terms, released }, at) => ({
    ...{ at, id, epoch, tick, phase, released },
    ...terms,
  }));
  const moved = await db.$queryRaw<{ at: number }[]>`
    UPDATE "PlaySession" AS old SET
      tick = new.tick, phase = new.phase, "updatedAt" = ${new Date().toISOString()}::text::timestamp,
      held = coalesce(new.held, old.held),
      "beatsLeft" = CASE WHEN new.held IS NULL THEN old."beatsLeft" ELSE new."beatsLeft" END,
      owner = CASE WHEN new.released THEN NULL ELSE old.owner END
    FROM json_to_recordset(${JSON.stringify(positions)}::text::json)
      AS new(at int, id text, epoch int, tick int, phase "Phase", released boolean, held boolean, "beatsLeft" int)
    WHERE old.id = new.id AND old.epoch = new.epoch
      AND old.id = ANY(${writes.map(({ id }) => id)}::text[])
    RETURNING new.at`;
  const owned = new Set(moved.map(({ at }) => at));
  return writes.filter((_, at) => owned.has(at));
}

/** A result, or a move to other rules. */
async function writeRarities(db: Prisma.TransactionClient, { id, outcome, edition, cuts }: SessionWrite) {
  if (edition) await keepEdition(db, edition);
  const score = outcome && isScored(outcome) ? Math.round(outcome.debrief.score) : null;
  const result = outcome && { outcome: JSON.stringify(outcome), score };
  const moved = edition && { editionHash: edition.hash, resumesFrom: cuts[0]?.sequence ?? null };
  await db.playSession.updateMany({ where: { id }, data: { ...result, ...moved } });
}

async function append(db: Prisma.TransactionClient, log: "Event" | "Input", rows: Rows<ReturnType<typeof asText>>) {
  await db.$executeRaw`
    INSERT INTO ${Prisma.raw(`"${log}"`)} ("sessionId", sequence, body)
    SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::text::json) AS new("sessionId" text, sequence int, body text)
    ON CONFLICT DO NOTHING`;
}

async function keepCuts(db: Prisma.TransactionClient, cuts: Rows<Cut>): Promise<void> {
  const reels = cuts.map(({ sessionId, sequence, reel }) => ({ sessionId, sequence, body: pack(reel) }));
  const checkpoints = cuts.map(({ sessionId, sequence, checkpoint }) => ({
    ...{ sessionId, sequence, tick: checkpoint.tick },
    body: pack(checkpoint),
  }));
  await db.reel.createMany({ data: reels, skipDuplicates: true });
  await db.checkpoint.createMany({ data: checkpoints, skipDuplicates: true });
  for (const id of new Set(cuts.map(({ sessionId }) => sessionId))) await thinCheckpoints(db, id);
}

async function keepPlayers(db: Prisma.TransactionClient, players: Rows<PlayerRecord>): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Player" ("sessionId", number, device, name, seat, "learnerId", removed)
    SELECT "sessionId", number, device, name, seat, "learnerId", coalesce(removed, false)
    FROM json_to_recordset(${JSON.stringify(players)}::text::json)
      AS new("sessionId" text, number int, device text, name text, seat text, "learnerId" text, removed boolean)
    ON CONFLICT ("sessionId", number) DO UPDATE SET
      device = excluded.device, name = excluded.name, seat = excluded.seat,
      "learnerId" = excluded."learnerId", removed = excluded.removed`;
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
