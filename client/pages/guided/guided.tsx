import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { type LoaderFunctionArgs, replace, useLoaderData } from "react-router";
import { isScored, type Outcome } from "../../../shared/debrief.ts";
import type { Replay } from "../../../shared/protocol/http.ts";
import type { Notes } from "../../../shared/protocol/notes.ts";
import { outcomeForPlayers } from "../../../shared/recording/playback.ts";
import { need } from "../../api.ts";
import { loadGame } from "../../session/load-game.ts";
import { Score } from "../../session/marks.tsx";
import { useVerdict } from "../../session/use-verdict.ts";
import { useText } from "../../texts/use-text.ts";
import { outlineOf } from "../review/outline.ts";
import { maskOf, namesIn, unnamedNote, unnamedReplay } from "./anonymity.ts";
import { Clip } from "./clip.tsx";
import { Deck, type Slide } from "./deck.tsx";
import { type KeyMoment, keyMomentsOf } from "./key-moments.ts";
import { projected } from "./projected.ts";
import { OPENING, Question, Talk } from "./talk.tsx";

const TONES = {
  finding: "danger",
  missed: "danger",
  unreached: "warning",
  success: "good",
  bookmark: "warning",
  warning: "warning",
  chapter: "",
};

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const path = `sessions/${encodeURIComponent(id)}`;
  const replay = await need<Replay>(`${path}/replay`);
  const { header, ticks } = replay.recording;
  if (!replay.recording.outcome) throw replace(`/debrief/${replay.session.id}`);
  const [game, written] = await Promise.all([loadGame(header.game), need<Notes>(`${path}/notes`)]);
  // The room sees this page, so it holds nothing that is the instructor's alone.
  const outcome = outcomeForPlayers(replay.recording.outcome);
  const notes = written.notes.filter(({ shared }) => shared);
  const shown = projected(replay);
  const { chapters, timeAt } = outlineOf(game, shown);
  const moments = keyMomentsOf({ ...outcome.debrief, notes, events: shown.recording.events, chapters, ticks });
  return { replay, game, outcome, notes, chapters, timeAt, moments };
}

export function Component() {
  const { t } = useTranslation();
  const words = useText();
  const { game, outcome, chapters, timeAt, moments, ...loaded } = useLoaderData<typeof loader>();
  const [named, setNamed] = useState(false);
  const unnamed = useMemo(() => {
    const mask = maskOf(namesIn(loaded.replay));
    return { replay: unnamedReplay(loaded.replay, mask), notes: loaded.notes.map((note) => unnamedNote(note, mask)) };
  }, [loaded.replay, loaded.notes]);
  const { replay, notes } = named ? loaded : unnamed;
  const { briefing } = replay.recording.header;

  const description = (
    <Talk question={t("guided.description-ask")} prompt={t("guided.description-prompt")}>
      <p>{words(briefing.summary)}</p>
      <ol className="slide-story">
        {chapters.map(({ start, title }) => (
          <li key={start}>
            <time>{timeAt(start)}</time> {words(title)}
          </li>
        ))}
      </ol>
    </Talk>
  );
  const analysis = moments.map(({ kind, tick, title }) => (
    // One key for all, so that the stage is not built again from one moment to the next.
    <Clip key={replay.session.id} {...{ game, replay, notes, tick, timeAt }}>
      <p className="row">
        <span className={`chip ${TONES[kind]}`}>{t(`guided.${kind}`)}</span>
        <time className="soft">{timeAt(tick)}</time>
      </p>
      <h2>{title ? words(title) : t("guided.bookmark-title")}</h2>
      <Question>{t(`guided.${kind}-ask`)}</Question>
    </Clip>
  ));
  const unaided = <Talk question={t("guided.plain-ask")} prompt={t("guided.plain-prompt")} />;
  const slides: Slide[] = [
    ...OPENING,
    { phase: "description", content: description },
    ...(analysis.length > 0 ? analysis : [unaided]).map((content): Slide => ({ phase: "analysis", content })),
    { phase: "summary", content: <Summary outcome={outcome} moments={moments} /> },
  ];
  return (
    <Deck
      title={words(briefing.title)}
      exit={`/debrief/${replay.session.id}`}
      {...{ slides, named }}
      onNamed={setNamed}
    />
  );
}

function Summary({ outcome, moments }: { outcome: Outcome; moments: KeyMoment[] }) {
  const { t } = useTranslation();
  const words = useText();
  const verdict = useVerdict(outcome);
  return (
    <Talk question={t("guided.summary-ask")} prompt={t("guided.summary-prompt")}>
      <div className="slide-verdict">
        {isScored(outcome) && <Score score={outcome.debrief.score} />}
        <b>{verdict.title}</b>
      </div>
      <ul className="slide-recap">
        {moments.map(
          ({ kind, tick, title }) =>
            title &&
            kind !== "chapter" && (
              <li key={`${kind} ${tick}`}>
                <span className={`chip ${TONES[kind]}`}>{t(`guided.${kind}`)}</span> {words(title)}
              </li>
            ),
        )}
      </ul>
    </Talk>
  );
}
