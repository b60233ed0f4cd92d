import { useTranslation } from "react-i18next";
import { Link, useLoaderData } from "react-router";
import type { Briefing } from "../../../shared/briefing.ts";
import type { SessionPage, Site } from "../../../shared/protocol/http.ts";
import { need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { SessionList } from "../../components/session-list.tsx";
import { mayStart } from "../../identity.ts";
import { JoinForm } from "../join/join-form.tsx";
import { Featured, Others } from "./scenarios.tsx";
import { Unfinished } from "./unfinished.tsx";
import "./home.css";

const PAST = "device/sessions";

export async function loader() {
  const [site, scenarios, past, unfinished] = await Promise.all([
    need<Site>("site"),
    need<Briefing[]>("scenarios"),
    need<SessionPage>(PAST),
    need<SessionPage>("device/unfinished"),
  ]);
  const closed = !mayStart(site);
  return { closed, scenarios: closed ? [] : scenarios, past, unfinished };
}

export function Component() {
  const { t } = useTranslation();
  const { closed, scenarios, past, unfinished } = useLoaderData<typeof loader>();
  const ids = [...new Set(scenarios.map(({ game }) => game))];
  const games = ids.map((id) => scenarios.filter(({ game }) => game === id));
  const instructors = (
    <Link className="button quiet" to="/instructor">
      {t("site.instructors")}
    </Link>
  );
  return (
    <Page tools={instructors}>
      <div className="welcome">
        <div>
          <h1>{t("home.title")}</h1>
          <p className="soft">{t(closed ? "home.no-guests" : "home.lead")}</p>
        </div>
        <section className="join card stack tight">
          <h2>{t("join.title")}</h2>
          <JoinForm />
        </section>
      </div>
      <Unfinished sessions={unfinished.sessions} />
      <div className="featured-games">
        {games.map(([first]) => first && <Featured key={first.game} briefing={first} />)}
      </div>
      {games.map(
        ([first, ...others]) =>
          first && others.length > 0 && <Others key={first.game} game={first.game} scenarios={others} />,
      )}
      {past.sessions.length > 0 && (
        <section className="stack">
          <h2>{t("home.past")}</h2>
          <SessionList path={PAST} first={past} />
          {past.sessions.some(({ lesson }) => lesson) && (
            <p>
              <Link className="button" to="/me">
                {t("me.title")}
              </Link>
            </p>
          )}
        </section>
      )}
    </Page>
  );
}
