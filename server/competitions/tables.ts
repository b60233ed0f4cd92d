import type { Table } from "../../shared/protocol/competitions.ts";
import type { StoredCompetition } from "../store/competitions/competitions.ts";
import type { Store } from "../store/store.ts";

const FRESH_MS = 500;

/** A whole class watches one table, so it is worked out once for them all. A change of phase or of bots shows at once. */
export class Tables {
  readonly #fresh = new Map<string, Promise<Table>>();

  constructor(private readonly store: Pick<Store, "fixtures">) {}

  of({ id, phase, entrants }: StoredCompetition): Promise<Table> {
    const bots = entrants.filter(({ competes }) => competes).map(({ number }) => number);
    const key = [id, phase, ...bots].join();
    const known = this.#fresh.get(key);
    if (known) return known;
    const table = this.store.fixtures.table(id, bots);
    const forget = () => void setTimeout(() => this.#fresh.delete(key), FRESH_MS).unref();
    this.#fresh.set(key, table);
    table.then(forget, forget);
    return table;
  }
}
