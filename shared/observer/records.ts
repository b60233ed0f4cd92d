import type { Contender, Source } from "./lens.ts";
import { freshnessAt, sourceAt } from "./potentials.ts";

/** Remembers the highest level that each contender has reached, and lets it shine for a while when it passes that. */
export class Records {
  readonly #held = new Map<string, { level: number; tick: number }>();

  shining(tick: number, contenders: readonly Contender[]): Source[] {
    return contenders.flatMap((contender) => {
      const { title, level, at } = contender;
      let held = this.#held.get(title);
      if (!held || level > held.level) {
        held = { level, tick };
        this.#held.set(title, held);
      }
      const share = level === held.level ? freshnessAt(tick - held.tick) : 0;
      return share > 0 ? [sourceAt(at, contender, share)] : [];
    });
  }
}
