import { LogOut, Play } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLoaderData, useLocation, useNavigate, useRevalidator } from "react-router";
import type { Enrolment } from "../../../shared/protocol/classes.ts";
import type { SessionPage } from "../../../shared/protocol/http.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { Loading } from "../../components/loading.tsx";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { SessionList } from "../../components/session-list.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { useText } from "../../texts/use-text.ts";
import { reword } from "./reword.ts";

const SESSIONS = "me/sessions";
/** Learners open their link before the lesson is launched. */
const REFRESH_MS = 10_000;

export async function loader() {
  const [{ learners }, sessions] = await Promise.all([
    need<{ learners: Enrolment[] }>("me"),
    need<SessionPage>(SESSIONS),
  ]);
  return { learners, sessions };
}

export function Component() {
  const token = useLocation().hash.slice(1);
  const { learners, sessions } = useLoaderData<typeof loader>();
  if (token) return <Arrival key={token} token={token} />;
  return learners.length > 0 ? <Learner first={learners} sessions={sessions} /> : <Nobody />;
}

/** Once the device is tied, the token leaves the address bar: the next person at a shared computer must not find it. */
function Arrival({ token }: { token: string }) {
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    void reword(ask("me", { token }), { "link-used": "me.old-link", malformed: "me.old-link" }).then(async (answer) => {
      if (isRefusal(answer)) return setRefusal(answer);
      await revalidate();
      await navigate("/me", { replace: true });
    });
  }, [token, navigate, revalidate]);
  return refusal ? <Nobody refusal={refusal} /> : <Loading />;
}

function Nobody({ refusal }: { refusal?: Refusal }) {
  const { t } = useTranslation();
  return (
    <Page narrow title={t("me.title")}>
      <h1>{t("me.title")}</h1>
      {refusal ? <Refused refusal={refusal} /> : <p>{t("me.nobody")}</p>}
      <Link className="button" to="/">
        {t("site.go-home")}
      </Link>
    </Page>
  );
}

function Learner({ first, sessions }: { first: Enrolment[]; sessions: SessionPage }) {
  const { t } = useTranslation();
  const words = useText();
  const { revalidate } = useRevalidator();
  const { busy, refusal, attempt } = useAttempt();
  const [learners, setLearners] = useState(first);
  useEffect(() => {
    const refresh = async () => {
      const answer = await ask<{ learners: Enrolment[] }>("me");
      if (isRefusal(answer)) return;
      if (answer.learners.length > 0) setLearners(answer.learners);
      else await revalidate();
    };
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [revalidate]);
  const names = [...new Set(learners.map(({ name }) => name))];
  return (
    <Page title={t("me.title")}>
      <div className="row apart">
        <h1>{names.join(", ")}</h1>
        <button
          type="button"
          className="button"
          disabled={busy}
          onClick={() => attempt(ask("me/forget", {}), revalidate)}
        >
          <LogOut />
          {t("me.forget")}
        </button>
      </div>
      <Refused refusal={refusal} />
      {learners.map(({ id, name, className, lessons }) => (
        <section key={id} className="card stack">
          <h2>{names.length > 1 ? `${className} · ${name}` : className}</h2>
          {lessons.length === 0 && <p className="soft">{t("me.no-lesson")}</p>}
          {lessons.map(({ code, title }) => (
            <div key={code} className="row apart">
              <p>{words(title)}</p>
              <Link className="button primary" to={`/class/${code}`}>
                <Play />
                {t("me.join")}
              </Link>
            </div>
          ))}
        </section>
      ))}
      <section className="stack">
        <h2>{t("me.sessions")}</h2>
        {sessions.sessions.length > 0 ? (
          <SessionList path={SESSIONS} first={sessions} debrief />
        ) : (
          <p className="soft">{t("me.no-session")}</p>
        )}
      </section>
    </Page>
  );
}
