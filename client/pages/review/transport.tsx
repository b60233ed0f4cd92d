import { Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import type { Listed } from "../../session/log.ts";
import { SpeedControl } from "../../session/speed-control.tsx";
import { useKeys } from "../../session/use-keys.ts";
import { clockTime } from "../../texts/time.ts";
import { type Playhead, type Position, REPLAY_SPEEDS } from "./playhead.ts";

/** Warnings that are closer than one such step of the timeline share a mark. */
const MARK_STEPS = 400;

type Props = {
  playhead: Playhead;
  position: Position;
  events: readonly Listed[];
  /** The ticks of chapters, findings and notes, in order. */
  landmarks: readonly number[];
  timeAt(tick: number): string;
  children: ReactNode;
};

/** Space plays and pauses. The arrow keys step from event to event, and with Shift from landmark to landmark. */
export function Transport({
  playhead,
  position: { tick, playing, speed },
  events,
  landmarks,
  timeAt,
  children,
}: Props) {
  const { t } = useTranslation();
  const { length, seek, toggle, setSpeed } = playhead;
  // While it plays, the event just passed is skipped, or going back would never get past it.
  const before = playing ? tick - speed * TICKS_PER_SECOND : tick;
  const stops = (far: boolean) => (far ? landmarks : events.map((event) => event.tick));
  const previous = ({ shiftKey }: { shiftKey: boolean }) => seek(stops(shiftKey).findLast((at) => at < before) ?? 0);
  const next = ({ shiftKey }: { shiftKey: boolean }) => seek(stops(shiftKey).find((at) => at > tick) ?? length);
  useKeys({ ArrowLeft: previous, ArrowRight: next, " ": toggle });
  const [played, shown] = [clockTime(tick), timeAt(tick)];

  return (
    <div className="transport row">
      <button type="button" className="button quiet" aria-label={t("review.previous")} onClick={previous}>
        <SkipBack />
      </button>
      <button
        type="button"
        className="button primary"
        aria-label={t(playing ? "play.pause" : "review.play")}
        onClick={toggle}
      >
        {playing ? <Pause /> : <Play />}
      </button>
      <button type="button" className="button quiet" aria-label={t("review.next")} onClick={next}>
        <SkipForward />
      </button>
      <div className="timeline">
        <Warnings events={events} length={length} />
        <input
          type="range"
          aria-label={t("review.position")}
          aria-valuetext={shown}
          max={length}
          value={tick}
          onChange={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <time>
        {timeAt !== clockTime && <b>{shown}</b>} {played} / {clockTime(length)}
      </time>
      <SpeedControl<number> speeds={REPLAY_SPEEDS} speed={speed} onChange={setSpeed} />
      {children}
    </div>
  );
}

const Warnings = memo(function Warnings({ events, length }: Pick<Props, "events"> & { length: number }) {
  const warnings = events.filter(({ tone }) => tone === "warning");
  const steps = new Set(warnings.map(({ tick }) => Math.round((tick / length) * MARK_STEPS)));
  return (
    <div aria-hidden>
      {[...steps].map((step) => (
        <i key={step} style={{ left: `${(step / MARK_STEPS) * 100}%` }} />
      ))}
    </div>
  );
});
