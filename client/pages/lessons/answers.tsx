import { LayoutGrid, Printer } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { Answers, Lesson } from "../../../shared/protocol/lessons.ts";
import { need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { loadGame } from "../../session/load-game.ts";
import { useText } from "../../texts/use-text.ts";
import "./answers.css";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const path = `lessons/${encodeURIComponent(id)}`;
  const [lesson, { sheets }] = await Promise.all([need<Lesson>(path), need<Answers>(`${path}/answers`)]);
  await loadGame(lesson.game);
  return { lesson, sheets };
}

export function Component() {
  const { t } = useTranslation();
  const { lesson, sheets } = useLoaderData<typeof loader>();
  const tools = (
    <Link className="button quiet" to={`/lessons/${lesson.id}`}>
      <LayoutGrid />
      {t("lessons.wall")}
    </Link>
  );
  return (
    <Page title={t("answers.title")} tools={tools}>
      <div className="row apart screen-only">
        <div>
          <h1>{t("answers.title")}</h1>
          <p className="soft">{t(sheets.length > 0 ? "answers.hint" : "answers.none")}</p>
        </div>
        {sheets.length > 0 && (
          <button type="button" className="button primary" onClick={() => print()}>
            <Printer />
            {t("debrief.print")}
          </button>
        )}
      </div>
      {sheets.map((sheet) => (
        <Sheet key={JSON.stringify(sheet.teams)} lesson={lesson} sheet={sheet} />
      ))}
    </Page>
  );
}

function Sheet({ lesson, sheet: { guide, teams } }: { lesson: Lesson; sheet: Answers["sheets"][number] }) {
  const { t } = useTranslation();
  const words = useText();
  const rounds = [...new Set(teams.map(({ round }) => round))].map((round) => {
    const numbers = teams.filter((each) => each.round === round).map(({ team }) => team);
    return t(numbers.length > 1 ? "answers.teams" : "answers.team", { round, teams: numbers.join(", ") });
  });
  return (
    <article className="answer-sheet card">
      <header>
        <p className="caption">
          {lesson.class.name} · {guide.variant ? words(lesson.title) : t("answers.title")}
        </p>
        <h2>{words(guide.variant ?? lesson.title)}</h2>
        <p>{rounds.join(" · ") || t("wall.all-teams")}</p>
      </header>
      {guide.sections.map(({ title, lines }) => (
        <section key={words(title)}>
          <h3>{words(title)}</h3>
          <ul>
            {[...new Set(lines.map(words))].map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </article>
  );
}
