import { type Catalogue, editionOf, type Playable } from "../../server/games/catalogue.ts";
import { Host } from "../../server/host/host.ts";
import type { PrismaClient } from "../../server/store/generated/client.ts";
import type { SessionStore } from "../../server/store/records.ts";
import { keepEdition, Sessions } from "../../server/store/sessions.ts";
import { FakeClock } from "../../server/testing/fake-clock.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";

export const MINUTES = 30;
/** How rows are batched changes nothing of what stays, and four commits a second would take minutes. */
const COMMIT_EVERY_MS = 30_000;
const STRIDE_MS = 1_000;
const TABLES = ["PlaySession", "Player", "Tenure", "ChatLine", "Event", "Input", "Reel", "Checkpoint"];

export type Weight = { onDisk: number; values: Record<string, number> };

/**
 * Half an hour at normal speed, with NPCs in every seat, whose choices are logged as people's are. Where a session ends
 * sooner, another follows it.
 */
export async function playHalfAnHour(playable: Playable, catalogue: Catalogue, prisma: PrismaClient) {
  // Every session of a scenario shares its edition.
  await keepEdition(prisma, editionOf(playable));
  const before = await weigh(prisma);
  const [clock, store] = [new FakeClock(), new Sessions(prisma)];
  let committing: Promise<unknown> = Promise.resolve();
  const watched: SessionStore = {
    create: (session) => store.create(session),
    claim: (id, owner) => store.claim(id, owner),
    commit(writes) {
      const commit = store.commit(writes);
      committing = commit;
      return commit;
    },
  };
  /** The clock waits for the database, or the host would take it for away. */
  async function stride(): Promise<void> {
    await clock.advance(STRIDE_MS);
    await committing;
  }
  async function stored<Result>(waiting: Promise<Result>): Promise<Exclude<Result, Refusal>> {
    let result: [Result] | undefined;
    void waiting.then((value) => (result = [value]));
    while (!result) await stride();
    if (isRefusal(result[0])) throw new Error(result[0].refused);
    return result[0] as Exclude<Result, Refusal>;
  }

  const host = new Host(watched, catalogue, clock, { error: console.error }, COMMIT_EVERY_MS);
  const ids: string[] = [];
  for (let left = MINUTES * 60_000; left > 0; ) {
    const { id } = await store.create({ edition: editionOf(playable), seed: ids.length + 1, instructorId: null });
    const session = await host.open(id);
    if (isRefusal(session)) throw new Error(session.refused);
    const admitted = session.admit("device", "Watcher");
    session.arrive(1, true);
    await stored(admitted);
    await stored(session.request(1, { type: "sit", message: { seat: null } }));
    session.start();
    for (; left > 0 && !session.match.isOver; left -= STRIDE_MS) await stride();
    await stored(session.end("time-limit"));
    ids.push(id);
  }
  await stored(host.stop());
  const after = await weigh(prisma);
  const values = TABLES.map((table) => [table, (after.values[table] ?? 0) - (before.values[table] ?? 0)]);
  return { ids, growth: { onDisk: after.onDisk - before.onDisk, values: Object.fromEntries(values) } as Weight };
}

/** A plain vacuum leaves dead rows' space for the next session, which would flatter that one and wrong this one. */
async function weigh(prisma: PrismaClient): Promise<Weight> {
  const weight: Weight = { onDisk: 0, values: {} };
  for (const table of TABLES) {
    await prisma.$executeRawUnsafe(`VACUUM FULL "${table}"`);
    const [{ disk = 0, bytes = 0 } = {}] = await prisma.$queryRawUnsafe<{ disk: number; bytes: number }[]>(
      `SELECT pg_total_relation_size('"${table}"')::int AS disk, coalesce(sum(pg_column_size(t.*)), 0)::int AS bytes FROM "${table}" t`,
    );
    weight.onDisk += disk;
    weight.values[table] = bytes;
  }
  return weight;
}
