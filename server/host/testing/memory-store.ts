import type { Outcome } from "../../../shared/debrief.ts";
import type { Cut, NewSession, SavedSession, SessionStore, SessionWrite } from "../../store/records.ts";

export type Row = Omit<SavedSession, "checkpoint" | "reels"> & {
  cuts: Cut[];
  outcome: Outcome | null;
  owner?: string | undefined;
};

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** As the database does, it passes over a row whose number it already has. */
function append<Item extends { sequence: number }>(log: Item[], added: Item[]): void {
  const last = log.at(-1)?.sequence ?? -1;
  log.push(...added.filter((item) => item.sequence > last || !log.some(({ sequence }) => sequence === item.sequence)));
}

/** A store whose rows a test can read and whose failures it can choose. Every session has the same seed. */
export class MemoryStore implements SessionStore {
  readonly #rows = new Map<string, Row>();
  /** The ids in each transaction that succeeded. */
  readonly commits: string[][] = [];
  fails: (writes: SessionWrite[]) => boolean = () => false;
  #created = 0;

  constructor(private readonly seed = 7) {}

  row(id: string): Row {
    return this.#rows.get(id) as Row;
  }

  /** Forgets every row. No id is given twice. */
  clear(): void {
    this.#rows.clear();
    this.commits.length = 0;
  }

  async create({ edition: { header, scenario } }: NewSession): Promise<{ id: string; code: string }> {
    const id = `session-${++this.#created}`;
    this.#rows.set(id, {
      ...{ id, epoch: 0, phase: "lobby", tick: 0, seed: this.seed, outcome: null },
      ...{ game: header.game, rulesVersion: header.rulesVersion, scenario },
      ...{ events: [], inputs: [], tenures: [], players: [], chat: [], cuts: [] },
    });
    return { id, code: id };
  }

  async claim(id: string, owner?: string): Promise<SavedSession | null> {
    const row = this.row(id);
    if (row.phase === "ended") return null;
    const orphaned = row.owner !== undefined && { orphaned: true as const };
    Object.assign(row, { epoch: row.epoch + 1, owner });
    const { cuts, ...rest } = row;
    return throughJson({ ...rest, ...orphaned, checkpoint: cuts.at(-1)?.checkpoint ?? null, reels: cuts.length });
  }

  async commit(writes: SessionWrite[]): Promise<string[]> {
    if (this.fails(writes)) throw new Error("The store failed.");
    const stale = writes.filter(({ id, epoch }) => this.row(id).epoch !== epoch).map(({ id }) => id);
    for (const { id, tick, phase, outcome, edition, released, ...added } of throughJson(writes)) {
      if (stale.includes(id)) continue;
      const row = Object.assign(this.row(id), { tick, phase, outcome });
      if (released) row.owner = undefined;
      if (edition) Object.assign(row, { rulesVersion: edition.header.rulesVersion, scenario: edition.scenario });
      append(row.events, added.events);
      append(row.inputs, added.inputs);
      append(row.tenures, added.tenures);
      append(row.chat, added.chat);
      append(row.cuts, added.cuts);
      for (const player of added.players) row.players[player.number - 1] = player;
    }
    this.commits.push(writes.map(({ id }) => id));
    return stale;
  }
}
