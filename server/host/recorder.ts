import type { Entity } from "../../shared/entity.ts";
import type { Frame, Reel } from "../../shared/recording/format.ts";
import { ticksIn } from "../../shared/time.ts";
import type { Cut } from "../store/records.ts";
import type { Match } from "./match.ts";
import { isSame } from "./sameness.ts";

const REEL_TICKS = ticksIn(30);

/** Films a match: it finds what changed in the picture, for the live room and the recording alike. */
export class Recorder {
  /** The picture as last sampled. */
  readonly entities = new Map<string, Entity>();
  #reel: Reel = [];
  #cuts: Cut[] = [];

  constructor(
    private readonly match: Match,
    private sequence = 0,
  ) {}

  sample(): Frame {
    const { tick, rules, state } = this.match;
    const scene = rules.scene(state);
    const frame = { tick, set: [] as Entity[], removed: [] as string[] };
    for (const entity of scene) {
      const last = this.entities.get(entity.id);
      if (last === entity) continue;
      if (!isSame(last, entity)) frame.set.push(entity);
      // Even when alike: the next scene may share parts with this one, which then need no comparing.
      this.entities.set(entity.id, entity);
    }
    if (this.entities.size > scene.length) {
      const ids = new Set(scene.map(({ id }) => id));
      frame.removed = [...this.entities.keys()].filter((id) => !ids.has(id));
      for (const id of frame.removed) this.entities.delete(id);
    }

    const [keyframe] = this.#reel;
    if (!keyframe) this.#reel.push({ tick, set: scene, removed: [] });
    else if (frame.set.length > 0 || frame.removed.length > 0) this.#reel.push(frame);
    if (keyframe && tick - keyframe.tick >= REEL_TICKS) this.cut();
    return frame;
  }

  /** Closes the reel in hand, if there is one. */
  cut(): void {
    if (this.#reel.length === 0) return;
    this.#cuts.push({ sequence: this.sequence++, reel: this.#reel, checkpoint: this.match.checkpoint() });
    this.#reel = [];
  }

  get hasCuts(): boolean {
    return this.#cuts.length > 0;
  }

  takeCuts(): Cut[] {
    return this.#cuts.splice(0);
  }
}
