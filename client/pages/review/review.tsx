import { BookmarkPlus, ChartGantt, ClipboardList } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData, useLocation } from "react-router";
import type { Replay, Site } from "../../../shared/protocol/http.ts";
import type { Notes } from "../../../shared/protocol/notes.ts";
import { need } from "../../api.ts";
import { TopBar } from "../../components/page.tsx";
import { DirectedStage } from "../../session/directed-stage.tsx";
import { EventList } from "../../session/event-list.tsx";
import { loadGame } from "../../session/load-game.ts";
import { momentAt, pathToMoment } from "../../session/moment.ts";
import { Result } from "../../session/result.tsx";
import { Screen } from "../../session/screen.tsx";
import { useKeys } from "../../session/use-keys.ts";
import { dateAndTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { PlayAgain } from "../branches/play-again.tsx";
import { withBots } from "../competitions/bot-names.ts";
import { useEscort } from "../lessons/use-escort.ts";
import { ChapterPicker } from "./chapter-picker.tsx";
import { MomentLink } from "./moment-link.tsx";
import { NoteDialog, type Opened } from "./notes/note-dialog.tsx";
import { NoteList } from "./notes/note-list.tsx";
import { useNotes } from "./notes/use-notes.ts";
import { outlineOf } from "./outline.ts";
import { Playhead } from "./playhead.ts";
import { SeeAs } from "./see-as.tsx";
import { Timeline } from "./timeline/timeline.tsx";
import { Transport } from "./transport.tsx";
import { overviewOf, usePlayback } from "./use-playback.ts";
import "./review.css";

const TABS = ["review.events", "review.panel", "notes.title", "result.title"] as const;
/** In a smaller window the lanes would leave the scene too little, so they start folded. */
const ROOM_FOR_LANES = "(width >= 700px) and (height >= 600px)";

export async function loader({ params: { id = "" }, request }: LoaderFunctionArgs) {
  const path = `sessions/${encodeURIComponent(id)}`;
  const [stored, site] = await Promise.all([need<Replay>(`${path}/replay`), need<Site>("site")]);
  const replay = withBots(stored, stored.recording.header);
  const { header, ticks } = replay.recording;
  const [game, { notes }] = await Promise.all([loadGame(header.game), need<Notes>(`${path}/notes`)]);
  const { tick, seat } = momentAt(request.url, header.briefing.seats);
  return { replay, site, game, notes, seat, outline: outlineOf(game, replay), playhead: new Playhead(ticks, tick) };
}

export function Component() {
  // The history can lead from one review straight to another, which must not inherit its seat or its notes.
  return <Review key={useLocation().key} />;
}

function Review() {
  const { t } = useTranslation();
  const { replay, site, game, outline, playhead, ...loaded } = useLoaderData<typeof loader>();
  const { session, recording, instructor } = replay;
  const { outcome, header } = recording;
  const { seats } = header.briefing;
  const { chapters, timeAt } = outline;
  const { seek } = playhead;
  const [seat, setSeat] = useState(loaded.seat);
  const [tab, setTab] = useState<(typeof TABS)[number]>("review.events");
  const [lanes, setLanes] = useState(() => matchMedia(ROOM_FOR_LANES).matches);
  const [opened, setOpened] = useState<Opened>();
  useEscort(instructor ? undefined : session.lesson?.code);
  const notebook = useNotes(session.id, loaded.notes);
  const { notes } = notebook;
  const { position, listed, props } = usePlayback(replay, playhead, seat);
  const { tick } = position;
  // A far seek replaces every line of the list, which need not hold up the scene and the playhead.
  const listedUntil = useDeferredValue(tick);
  const current = listed.findLast((event) => event.tick <= listedUntil);

  function write() {
    if (position.playing) playhead.toggle();
    setOpened({ tick, seat });
  }
  const mayWrite = instructor || !session.match;
  useKeys(mayWrite ? { n: write } : {});

  const flagged = [...notes, ...(outcome?.debrief.findings ?? [])].map((flag) => flag.tick);
  const landmarks = [...flagged, ...chapters.map(({ start }) => start)].sort((a, b) => a - b);
  const below = (
    <div>
      <Transport {...{ playhead, position, landmarks, timeAt }} events={listed}>
        <MomentLink site={site} path={pathToMoment(session.id, tick, seat ?? undefined)} />
        <button
          type="button"
          className="button quiet"
          aria-label={t("review.timeline")}
          title={t("review.timeline")}
          aria-pressed={lanes}
          onClick={() => setLanes(!lanes)}
        >
          <ChartGantt />
        </button>
      </Transport>
      {lanes && <Timeline {...{ replay, outline, notes, tick, seek }} lines={listed} />}
    </div>
  );

  return (
    <>
      <Screen bar={<Bar replay={replay} />} stage={<DirectedStage game={game} {...props} />} below={below}>
        <SeeAs
          cast={props.view.cast}
          seat={seat}
          overview={t(`review.${overviewOf(replay)}`)}
          onChange={(chosen) => {
            setSeat(chosen);
            if (chosen !== null) setTab("review.panel");
          }}
        />
        <div className="tabs">
          {TABS.map((name) => (
            <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
              {t(name)}
            </button>
          ))}
        </div>
        {tab === "review.events" && chapters.length > 1 && <ChapterPicker {...{ outline, tick }} onPick={seek} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
        <section key={tab} className="scrolls" aria-label={t(tab)} tabIndex={0}>
          {tab === "review.events" && (
            <EventList events={listed} seats={seats} current={current} onPick={seek} timeAt={timeAt} />
          )}
          {tab === "review.panel" && <game.Panel {...props} />}
          {tab === "notes.title" && (
            <NoteList {...{ notes, seats, instructor, timeAt }} onPick={seek} onOpen={setOpened} />
          )}
          {tab === "result.title" &&
            (outcome ? (
              <Result id={session.id} outcome={outcome} onPick={seek} timeAt={timeAt} />
            ) : (
              <p className="soft">{t("result.pending")}</p>
            ))}
        </section>
        <div className="review-actions">
          {mayWrite && (
            <button type="button" className="button" aria-keyshortcuts="N" onClick={write}>
              <BookmarkPlus />
              {t("notes.add")}
              <kbd aria-hidden>N</kbd>
            </button>
          )}
          {outcome && <PlayAgain {...{ session, instructor, tick, timeAt }} />}
        </div>
      </Screen>
      {opened && (
        <NoteDialog {...{ opened, notebook }} time={timeAt(opened.tick)} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

function Bar({ replay: { session, recording, instructor } }: { replay: Replay }) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const title = words(recording.header.briefing.title);
  const heading = (
    <>
      <span>{session.match ? session.names.join(` ${t("competitions.versus")} `) : title}</span>
      <time className="wide-only">{dateAndTime(session.createdAt, i18n.language)}</time>
    </>
  );
  return (
    <TopBar title={title} heading={heading}>
      {recording.outcome && (
        <Link className="button quiet" to={`/debrief/${session.id}`}>
          <ClipboardList />
          <span className="wide-only">{t("debrief.title")}</span>
        </Link>
      )}
      {session.match ? (
        <Link className="button quiet" to={`/competitions/${session.match.competition}`}>
          {t("competitions.table")}
        </Link>
      ) : (
        <Link className="button quiet" to={instructor ? "/instructor" : "/"}>
          {t("instructor.sessions")}
        </Link>
      )}
    </TopBar>
  );
}
