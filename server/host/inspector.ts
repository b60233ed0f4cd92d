import type { Character } from "../../shared/inspection.ts";
import type { Inspected } from "../../shared/protocol/messages.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { inSlices } from "../heavy/slices.ts";
import type { Match } from "./match.ts";

/** Looks into a match for the debugger. It only reads, so a game that fails to answer does not cost its session. */
export class Inspector {
  /** Those who await an answer. Each gets one look at a time, since a look may run a search. */
  readonly #looking = new Set<number>();

  constructor(
    private readonly match: Match,
    private readonly onFailure: (failure: unknown) => void,
  ) {}

  async look(player: number, character: string | null): Promise<Inspected | Refusal> {
    if (this.#looking.has(player)) return refuse("busy");
    this.#looking.add(player);
    try {
      return await inSlices(this.#inspected(character));
    } catch (failure) {
      this.onFailure(failure);
      return refuse("server-error");
    } finally {
      this.#looking.delete(player);
    }
  }

  *#inspected(character: string | null): Generator<void, Inspected> {
    const { rules, state, tick } = this.match;
    const characters =
      rules.characters?.(state) ??
      rules.briefing.seats.map(({ id, name, colour }): Character => ({ entity: `figure:${id}`, name, colour }));
    const inspection = character === null ? null : yield* rules.inspect(state, character);
    return { ok: true, tick, characters, inspection };
  }
}
