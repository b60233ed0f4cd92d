import { LayoutGrid } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData } from "react-router";
import { TopBar } from "../../components/page.tsx";
import { seatColour } from "../../components/seat-badge.tsx";
import { useText } from "../../texts/use-text.ts";
import { Arrivals, Call } from "./call.tsx";
import { useTeamName } from "./use-team-name.ts";
import { LinkLost, loadLesson, useWall } from "./watching.tsx";
import "./projector.css";

export const loader = ({ params }: LoaderFunctionArgs) => loadLesson(params.id);

/** The whole class sees this page, so it shows nothing of what happens in the rooms. */
export function Component() {
  const { t } = useTranslation();
  const words = useText();
  const teamName = useTeamName();
  const { lesson, joinLink, link } = useLoaderData<typeof loader>();
  const { wall, lost } = useWall(link);
  const { teams = [], waiting = [], open = lesson.open } = wall ?? {};
  const heading = `${lesson.class.name} · ${words(lesson.title)}`;
  return (
    <div className={teams.length > 0 ? "projector seated" : "projector"}>
      <TopBar title={t("projector.title")} heading={<span>{heading}</span>}>
        <Link className="button quiet" to={`/lessons/${lesson.id}`}>
          <LayoutGrid />
          {t("lessons.wall")}
        </Link>
      </TopBar>
      {lost && <LinkLost />}
      <main>
        {open ? <Call code={lesson.code} link={joinLink} /> : <h2>{t("door.closed")}</h2>}
        {open && (teams.length === 0 || waiting.length > 0) && (
          <section className="stack">
            <h2 aria-live="polite">{t("wall.joined", { joined: waiting.length })}</h2>
            <Arrivals waiting={waiting} />
          </section>
        )}
        <ul className="projected-teams">
          {teams.map(({ number, name, members }) => (
            <li key={number}>
              <h2>{teamName(number, name)}</h2>
              {members.map((member) => {
                const seat = lesson.briefing.seats.find(({ id }) => id === member.seat);
                return (
                  <p key={member.learner} style={seat && seatColour(seat)}>
                    <strong>{member.name}</strong> <small>{seat ? words(seat.name) : t("wall.observer")}</small>
                  </p>
                );
              })}
            </li>
          ))}
        </ul>
      </main>
    </div>
  );
}
