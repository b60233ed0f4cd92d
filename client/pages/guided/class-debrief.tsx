import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData, useNavigate } from "react-router";
import type { Lesson } from "../../../shared/protocol/lessons.ts";
import { need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { loadGame } from "../../session/load-game.ts";
import { clockTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { NoteWords } from "../review/notes/note-words.tsx";
import { keyObjectivesOf, type Tally, talliesOf } from "./across-teams.ts";
import { maskOf, unnamedNote } from "./anonymity.ts";
import { endedRoundsOf, playsOf, type Team, teamsOf } from "./class-teams.ts";
import { Deck, type Slide } from "./deck.tsx";
import { SideBySide } from "./side-by-side.tsx";
import { OPENING, Talk } from "./talk.tsx";
import type { Deeds } from "./use-deeds.ts";

const MOST_NOTICED = 6;

export async function loader({ params: { id = "" }, request }: LoaderFunctionArgs) {
  const lesson = await need<Lesson>(`lessons/${encodeURIComponent(id)}`);
  const rounds = endedRoundsOf(lesson);
  const asked = Number(new URL(request.url).searchParams.get("round"));
  const round = rounds.includes(asked) ? asked : Math.max(1, ...rounds);
  const plays = playsOf(lesson, round);
  const [game, teams] = await Promise.all([loadGame(lesson.game), teamsOf(plays)]);
  const objectives = keyObjectivesOf(talliesOf(teams.map(({ outcome }) => outcome.debrief)));
  const mask = maskOf(lesson.sessions.flatMap(({ players }) => players.map(({ name }) => name)));
  const playing = plays.filter(({ phase }) => phase !== "ended").length;
  return { lesson, rounds, round, game, teams, objectives, playing, mask, deeds: new Map() as Deeds };
}

export function Component() {
  const { t } = useTranslation();
  const words = useText();
  const navigate = useNavigate();
  const { lesson, rounds, round, game, objectives, playing, deeds, ...loaded } = useLoaderData<typeof loader>();
  const [named, setNamed] = useState(false);
  const mask = named ? null : loaded.mask;
  const teams = useMemo(
    () =>
      loaded.teams.map((team) => (mask ? { ...team, notes: team.notes.map((note) => unnamedNote(note, mask)) } : team)),
    [loaded.teams, mask],
  );
  const { title, summary, seats } = lesson.briefing;
  const wall = `/lessons/${lesson.id}`;
  if (teams.length === 0)
    return (
      <Page title={t("guided.class")} narrow>
        <h1>{t("guided.class")}</h1>
        <p>{t("guided.too-soon")}</p>
        <Link className="button primary" to={wall}>
          {t("debrief.lesson")}
        </Link>
      </Page>
    );

  const description = (
    <Talk question={t("guided.description-ask")} prompt={t("guided.description-class")}>
      <p>{words(summary)}</p>
      {playing > 0 && <p className="notice warning">{t("guided.still-playing", { playing })}</p>}
      <ul className="slide-recap">
        <Endings teams={teams} />
        {noticedBy(teams).map(({ team, note }) => (
          <li key={note.id}>
            <span className="chip">
              {t("guided.team", { number: team })} · {clockTime(note.tick)}
            </span>
            <NoteWords note={note} seats={seats} />
          </li>
        ))}
      </ul>
    </Talk>
  );
  const analysis = objectives.map((tally) => (
    <SideBySide key={tally.key + round} {...{ game, tally, teams, deeds, mask }} />
  ));
  const unaided = <Talk question={t("guided.plain-ask")} prompt={t("guided.plain-prompt")} />;
  const slides: Slide[] = [
    ...OPENING,
    { phase: "description", content: description },
    ...(analysis.length > 0 ? analysis : [unaided]).map((content): Slide => ({ phase: "analysis", content })),
    { phase: "summary", content: <Summary objectives={objectives} /> },
  ];
  const tools = rounds.length > 1 && (
    <select
      aria-label={t("guided.rounds")}
      value={round}
      onChange={(event) => navigate(`?round=${event.currentTarget.value}`, { replace: true })}
    >
      {rounds.map((number) => (
        <option key={number} value={number}>
          {t("guided.round", { number })}
        </option>
      ))}
    </select>
  );
  return <Deck key={round} title={words(title)} exit={wall} {...{ slides, named, tools }} onNamed={setNamed} />;
}

/** How the teams' games ended, those that ended alike together. Scores are left out: they would rank the room. */
function Endings({ teams }: { teams: readonly Team[] }) {
  const { t } = useTranslation();
  const words = useText();
  const endingOf = ({ outcome: { debrief } }: Team) => (debrief.verdict ? words(debrief.verdict.title) : []);
  return [...new Set(teams.flatMap(endingOf))].map((ending) => {
    const numbers = teams.filter((team) => endingOf(team) === ending).map(({ team }) => team);
    return (
      <li key={ending}>
        <span className="chip">
          {t(numbers.length > 1 ? "guided.teams" : "guided.team", { number: numbers.join(", ") })}
        </span>
        <b>{ending}</b>
      </li>
    );
  });
}

/** Notes that say something, taken from the teams in turn so that no one observer fills the slide. */
function noticedBy(teams: readonly Team[]) {
  return teams
    .flatMap(({ team, notes }) =>
      notes.filter(({ text, topic }) => text || topic).map((note, turn) => ({ team, note, turn })),
    )
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_NOTICED);
}

function Summary({ objectives }: { objectives: Tally[] }) {
  const { t } = useTranslation();
  const words = useText();
  return (
    <Talk question={t("guided.summary-ask")} prompt={t("guided.summary-prompt")}>
      {objectives.length > 0 && (
        <ul className="slide-tallies">
          {objectives.map(({ key, title, met, among }) => (
            <li key={key}>
              {words(title)} <small className="soft">{t("guided.met-by", { met, among })}</small>
              <progress aria-hidden value={met} max={among} />
            </li>
          ))}
        </ul>
      )}
    </Talk>
  );
}
