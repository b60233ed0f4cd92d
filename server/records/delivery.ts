import type { Store } from "../store/store.ts";
import { type Lrs, sendStatements } from "./lrs.ts";
import type { Phrasebook } from "./words.ts";

const STATEMENTS_PER_REQUEST = 100;
const FIRST_WAIT_MINUTES = 1;
const LONGEST_WAIT_MINUTES = 6 * 60;
/** They span about three days, so a store that is down for a weekend loses nothing. */
export const MOST_ATTEMPTS = 20;

export type Courier = { store: Store; lrs: Lrs; phrasebook: Phrasebook; stopped: AbortSignal; now(): Date };

/** When to try again after so many failures, or null to give up. */
export function nextAttempt(failures: number, now: Date): Date | null {
  const minutes = Math.min(FIRST_WAIT_MINUTES * 2 ** (failures - 1), LONGEST_WAIT_MINUTES);
  return failures < MOST_ATTEMPTS ? new Date(now.getTime() + minutes * 60_000) : null;
}

/** Sends what is due. It stops at the first failure, which it returns, so as to spare a store that is in trouble. */
export async function deliverDue(courier: Courier): Promise<{ session: string; cause: string } | null> {
  const { store, stopped, now } = courier;
  await store.deliveries.enlist(now());
  for (;;) {
    const due = await store.deliveries.next(now());
    if (!due) return null;
    const { sessionId: session, attempts } = due;
    // Counted beforehand, so that a session that cannot even be read gives way to the others.
    await store.deliveries.begin(session, nextAttempt(attempts + 1, now()));
    const cause = await deliver(session, courier);
    if (stopped.aborted) return null;
    await store.deliveries.settle(session, cause === null ? { sentAt: now() } : { failure: cause });
    if (cause !== null) return { session, cause };
  }
}

async function deliver(session: string, { store, lrs, phrasebook, stopped }: Courier): Promise<string | null> {
  const statements = await store.results.statements(session, phrasebook);
  for (let from = 0; from < statements.length; from += STATEMENTS_PER_REQUEST) {
    const failure = await sendStatements(lrs, statements.slice(from, from + STATEMENTS_PER_REQUEST), stopped);
    if (failure !== null) return failure;
  }
  return null;
}
