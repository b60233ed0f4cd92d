import { ZoomIn, ZoomOut } from "lucide-react";
import { memo, use, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Replay } from "../../../../shared/protocol/http.ts";
import type { Note } from "../../../../shared/protocol/notes.ts";
import type { Listed } from "../../../session/log.ts";
import { clockTime } from "../../../texts/time.ts";
import type { Outline } from "../outline.ts";
import { CurveLane } from "./curve-lane.tsx";
import { ChapterLane, FlagLane, SeatLane } from "./lanes.tsx";
import { deepestZoom, holds, spanAround, tickAt } from "./scale.ts";
import { placed, RulerContext, Track } from "./track.tsx";
import "./timeline.css";

const AXIS_SHARES = [0, 0.25, 0.5, 0.75, 1];

type Props = {
  replay: Replay;
  outline: Outline;
  lines: readonly Listed[];
  notes: readonly Note[];
  tick: number;
  seek(tick: number): void;
};

/** The whole session at a glance. While it plays, only the playhead and the curves' readings are drawn again. */
export function Timeline({ replay: { recording, tenures }, outline, lines, notes, tick, seek }: Props) {
  const { t } = useTranslation();
  const { chapters, curves, timeAt } = outline;
  const length = recording.ticks;
  const findings = useMemo(() => recording.outcome?.debrief.findings ?? [], [recording]);
  const [{ zoom, span }, setView] = useState({ zoom: 0, span: spanAround(tick, length, 0) });
  const zoomTo = (level: number) => setView({ zoom: level, span: spanAround(tick, length, level) });
  if (!holds(span, tick)) zoomTo(zoom);
  const ruler = useMemo(() => ({ span, seek, timeAt }), [span, seek, timeAt]);
  const ofSeats = { lines, findings, notes, tenures, length };
  return (
    <section className="lanes" aria-label={t("review.timeline")}>
      <RulerContext value={ruler}>
        <div className="lanes-rows">
          {chapters.length > 1 && <ChapterLane chapters={chapters} />}
          <FlagLane findings={findings} notes={notes} />
          {recording.header.briefing.seats.map((seat) => (
            <SeatLane key={seat.id} seat={seat} {...ofSeats} />
          ))}
          <SeatLane {...ofSeats} />
          {curves.length > 0 && <CurveLane curves={curves} tick={tick} />}
          <Axis />
          <div className="lanes-playhead">
            <i style={placed(span, tick)} />
          </div>
        </div>
      </RulerContext>
      <div className="lanes-zoom">
        <button
          type="button"
          className="button quiet"
          aria-label={t("review.stretch")}
          title={t("review.stretch")}
          disabled={zoom >= deepestZoom(length)}
          onClick={() => zoomTo(zoom + 1)}
        >
          <ZoomIn />
        </button>
        <button
          type="button"
          className="button quiet"
          aria-label={t("review.shrink")}
          title={t("review.shrink")}
          disabled={zoom === 0}
          onClick={() => zoomTo(zoom - 1)}
        >
          <ZoomOut />
        </button>
      </div>
    </section>
  );
}

const Axis = memo(function Axis() {
  const { t } = useTranslation();
  const { span, timeAt } = use(RulerContext);
  return (
    <div className="lane axis">
      <p>
        <span>
          <i className="key-said" /> {t("review.said")} <i className="key-did" /> {t("review.did")}{" "}
          <i className="key-person" /> {t("review.person")}
        </span>
      </p>
      <Track>
        {AXIS_SHARES.map((share) => (
          <time key={share} style={placed({ from: 0, to: 1 }, share)}>
            {/* A game's own clock may start again each day, so the time played stays beside it. */}
            {timeAt !== clockTime && <b>{timeAt(tickAt(span, share))}</b>} {clockTime(tickAt(span, share))}
          </time>
        ))}
      </Track>
    </div>
  );
});
