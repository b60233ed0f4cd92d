import { Clapperboard, Pause, Play, RotateCcw } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Replay } from "../../../shared/protocol/http.ts";
import type { Note } from "../../../shared/protocol/notes.ts";
import { Loading } from "../../components/loading.tsx";
import type { GameClient } from "../../games/contract.ts";
import { DirectedStage } from "../../session/directed-stage.tsx";
import { EventList } from "../../session/event-list.tsx";
import { pathToMoment } from "../../session/moment.ts";
import { useKeys } from "../../session/use-keys.ts";
import { PlayAgain } from "../branches/play-again.tsx";
import { NoteWords } from "../review/notes/note-words.tsx";
import { Playhead } from "../review/playhead.ts";
import { holds, type Span, shareOf } from "../review/timeline/scale.ts";
import { placed } from "../review/timeline/track.tsx";
import { usePlayback } from "../review/use-playback.ts";
import { clipAround } from "./clip-span.ts";
import { notesOn } from "./key-moments.ts";
import { projected } from "./projected.ts";
import "../../session/screen.css";
import "./clip.css";

const CAPTIONS = 2;
const MOST_NOTES_SHOWN = 3;

type Props = {
  game: GameClient;
  replay: Replay;
  notes: readonly Note[];
  tick: number;
  timeAt(tick: number): string;
  /** What is said of the moment, beside it. */
  children: ReactNode;
};

/** The seconds around a moment, as the whole room may see them. It plays as it opens. Give each replay its own `key`. */
export function Clip({ game, replay, notes, tick, timeAt, children }: Props) {
  const { t } = useTranslation();
  const { session, recording, instructor } = replay;
  const { seats } = recording.header.briefing;
  const clip = clipAround(tick, recording.ticks);
  const { from, to } = clip;
  const [playhead] = useState(() => new Playhead(recording.ticks, from));
  const shown = useMemo(() => projected(replay), [replay]);
  const { position, listed, props } = usePlayback(shown, playhead, null);
  // A clicker's third button sends a full stop or a B.
  useKeys({ " ": playhead.toggle, ".": playhead.toggle, b: playhead.toggle });

  const passed = listed.filter((line) => holds({ from, to: position.tick }, line.tick));
  const Icon = position.playing ? Pause : position.tick >= to ? RotateCcw : Play;
  return (
    <div className="slide-clip">
      <div className="clip">
        <div className="screen-stage">
          <Suspense fallback={<Loading label={t("stage.loading")} />}>
            <DirectedStage game={game} bare {...props} />
            <Autoplay playhead={playhead} {...clip} />
          </Suspense>
        </div>
        <div className="clip-controls">
          <button
            type="button"
            className="button primary"
            aria-label={t(position.playing ? "play.pause" : "review.play")}
            onClick={playhead.toggle}
          >
            <Icon />
          </button>
          <div className="clip-progress">
            <progress aria-label={t("review.position")} value={shareOf(clip, position.tick)} />
            <i style={placed(clip, tick)} />
          </div>
          <time>{timeAt(position.tick)}</time>
        </div>
        <div className="clip-captions">
          {passed.length > 0 && (
            <EventList events={passed.slice(-CAPTIONS)} seats={seats} current={undefined} timeAt={timeAt} />
          )}
        </div>
      </div>
      <div className="clip-side">
        {children}
        {notesOn(notes, clip)
          .sort((a, b) => Math.abs(a.tick - tick) - Math.abs(b.tick - tick))
          .slice(0, MOST_NOTES_SHOWN)
          .map((note) => (
            <p key={note.id} className="slide-note">
              <NoteWords note={note} seats={seats} />
            </p>
          ))}
        <div className="row clip-actions">
          <PlayAgain
            {...{ session, instructor, timeAt }}
            tick={position.playing || position.tick >= to ? from : position.tick}
          />
          <Link className="button quiet" to={pathToMoment(session.id, tick)}>
            <Clapperboard />
            {t("sessions.replay")}
          </Link>
        </div>
      </div>
    </div>
  );
}

/** Beside a stage that suspends, it starts the clip only once there is something to see. */
function Autoplay({ playhead, from, to }: Span & { playhead: Playhead }) {
  useEffect(() => playhead.playClip(from, to), [playhead, from, to]);
  return null;
}
