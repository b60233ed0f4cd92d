import { ArrowLeft, BookOpenCheck, Presentation, UsersRound } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData } from "react-router";
import { Loading } from "../../../components/loading.tsx";
import { TopBar } from "../../../components/page.tsx";
import { Refused } from "../../../components/refused.tsx";
import { useAttempt } from "../../../components/use-attempt.ts";
import { loadGame } from "../../../session/load-game.ts";
import { useText } from "../../../texts/use-text.ts";
import { Call } from "../call.tsx";
import { LinkLost, loadLesson, useWall } from "../watching.tsx";
import type { Desk, Question } from "./desk.ts";
import { Enlarged } from "./enlarged.tsx";
import { People } from "./people.tsx";
import { Asking } from "./questions.tsx";
import { StepBar } from "./step-bar.tsx";
import { TeamCard } from "./team-card.tsx";
import "./wall.css";

/** Beyond this many teams, a card leaves its members to the enlarged room. */
const MOST_FULL_CARDS = 8;

export async function loader({ params }: LoaderFunctionArgs) {
  const loaded = await loadLesson(params.id);
  return { ...loaded, game: await loadGame(loaded.lesson.game) };
}

export function Component() {
  const { t } = useTranslation();
  const { lesson, joinLink, link } = useLoaderData<typeof loader>();
  const title = useText()(lesson.title);
  const { wall, lost } = useWall(link);
  const [question, open] = useState<Question>();
  const { busy, refusal, attempt } = useAttempt();
  const desk: Desk | null = wall && {
    lesson,
    wall,
    busy,
    order: (order) => void attempt(link.order(order), () => {}),
    send: link.order,
    open,
  };
  return (
    <div className="wall">
      <TopBar title={`${t("lessons.wall")} · ${title}`} heading={<span>{title}</span>}>
        <Link className="button quiet" to={`/classes/${lesson.class.id}`}>
          <ArrowLeft />
          <span className="wide-only class-name">{lesson.class.name}</span>
        </Link>
        <button type="button" className="button quiet" onClick={() => open({ about: "people" })}>
          <UsersRound />
          <span className="wide-only">{t("people.title")}</span>
        </button>
        <Link className="button quiet" to={`/lessons/${lesson.id}/answers`}>
          <BookOpenCheck />
          <span className="wide-only">{t("answers.title")}</span>
        </Link>
        <Link className="button quiet" to={`/lessons/${lesson.id}/code`} target="projector">
          <Presentation />
          {t("wall.code", { code: lesson.code })}
        </Link>
      </TopBar>
      {lost && <LinkLost />}
      {desk ? (
        <main>
          <StepBar desk={desk} />
          <Refused refusal={refusal} />
          {desk.wall.teams.length > 0 ? (
            <Teams desk={desk} />
          ) : (
            <div className="wall-gathering">
              {desk.wall.open && <Call code={lesson.code} link={joinLink} />}
              <div className="card">
                <People desk={desk} />
              </div>
            </div>
          )}
          {question && <Asking question={question} desk={desk} />}
        </main>
      ) : (
        <Loading />
      )}
    </div>
  );
}

function Teams({ desk }: { desk: Desk }) {
  const { t } = useTranslation();
  const { link, game } = useLoaderData<typeof loader>();
  const [pinned, setPinned] = useState<number>();
  const [hovered, setHovered] = useState<number>();
  const { teams, spotlight, waiting, open } = desk.wall;
  const shown =
    teams.find(({ number }) => number === (pinned ?? hovered)) ??
    teams.find(({ session }) => session === spotlight) ??
    teams[0];
  const toggle = (number: number) => setPinned(number === pinned ? undefined : number);
  return (
    <>
      {open && waiting.length > 0 && (
        <button type="button" className="button unplaced" onClick={() => desk.open({ about: "people" })}>
          <UsersRound />
          {t("wall.unplaced", { names: waiting.map(({ name }) => name).join(", ") })}
        </button>
      )}
      <div className="wall-rooms">
        <ul className={teams.length > MOST_FULL_CARDS ? "team-cards many" : "team-cards"}>
          {teams.map((team) => (
            <TeamCard
              key={team.number}
              team={team}
              desk={desk}
              enlarged={team === shown}
              pinned={team.number === pinned}
              onPick={() => toggle(team.number)}
            />
          ))}
        </ul>
        {shown && (
          <Enlarged
            {...{ desk, link, game }}
            team={shown}
            pinned={shown.number === pinned}
            onPin={() => toggle(shown.number)}
            onHover={(over) => setHovered(over ? shown.number : undefined)}
          />
        )}
      </div>
    </>
  );
}
