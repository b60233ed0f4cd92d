import type { Refusal } from "../../../../shared/refusal.ts";
import type { World } from "./world.ts";

/** What a page tells itself when no answer comes. */
export const UNREACHABLE: Refusal = { refused: "unreachable" };

type End = "browser" | "server";

/** A socket: what it carries is late but in order, and each end learns in its own time that it has broken. */
export class Wire {
  readonly onClose: Record<End, () => void> = { browser() {}, server() {} };
  readonly #due: Record<End, number> = { browser: 0, server: 0 };
  #broken = false;

  constructor(private readonly world: World) {}

  send(to: End, arrive: () => void): void {
    const { clock } = this.world;
    this.#due[to] = Math.max(this.#due[to], clock.now() + this.world.between(1, 80));
    clock.after(this.#due[to] - clock.now(), () => this.#broken || arrive());
  }

  /** What is on its way is lost. A `silent` break is noticed only by a ping that gets no answer. */
  break(silent = false): void {
    if (this.#broken) return;
    this.#broken = true;
    for (const end of ["browser", "server"] as const) {
      const noticed = silent
        ? this.world.between(3_000, end === "browser" ? 10_000 : 25_000)
        : this.world.between(1, 80);
      this.world.clock.after(noticed, () => this.onClose[end]());
    }
  }
}
