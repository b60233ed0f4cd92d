import type { Viewer } from "../../../shared/audience.ts";
import { shows } from "../../../shared/observer/grid.ts";
import type { Lens } from "../../../shared/observer/lens.ts";
import { momentsOf } from "../../../shared/observer/moments.ts";
import { BEAT_TICKS, Observer, type Take } from "../../../shared/observer/observer.ts";
import { bestWithHindsight, catchesOn } from "../../../shared/observer/testing/hindsight.ts";
import type { Recording } from "../../../shared/recording/format.ts";
import { ticksIn } from "../../../shared/time.ts";
import { mean } from "../../ai/range.ts";
import type { Notable } from "./notable.ts";

/** A word, a face or an outburst stays on the stage for longer than this, so a camera that is there by then has it. */
export const REACTION_TICKS = ticksIn(1);

export type Film = Omit<Take, "heat">[];

/** One take for each beat. The last picture stays up for a while, as on the stage. */
export function filmOf(lens: Lens, recording: Recording, viewer: Viewer): Film {
  const observer = new Observer(lens);
  const momentAt = momentsOf(recording, viewer);
  return Array.from({ length: Math.floor((recording.ticks + REACTION_TICKS) / BEAT_TICKS) + 1 }, (_, beat) => {
    const { heat: _heat, ...take } = observer.look(momentAt(Math.min(recording.ticks, beat * BEAT_TICKS)));
    return take;
  });
}

/** How many notable events each camera catches. `fixed` is the best for this recording, and `random` an expectation. */
export function scoreOf(lens: Lens, film: Film, notable: readonly Notable[], reactionTicks: number) {
  const { grid } = new Observer(lens);
  const targets = notable.map(({ tick, at }) => ({ beat: Math.floor((tick + reactionTicks) / BEAT_TICKS), at }));
  const fixed = catchesOn(grid, targets);
  return {
    events: targets.length,
    hindsight: bestWithHindsight(grid, targets),
    observer: targets.filter(({ beat, at }) => shows((film[beat] as Take).shot, at)).length,
    fixed: Math.max(...fixed),
    random: mean(fixed),
  };
}
