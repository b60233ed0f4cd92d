import { Eraser, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData, useNavigate, useRevalidator } from "react-router";
import type { ClassRecords } from "../../../shared/protocol/records.ts";
import { need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { dateAndTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { Downloads } from "./downloads.tsx";
import { Heading } from "./heading.tsx";
import { Irreversible } from "./irreversible.tsx";
import { RetentionForm } from "./retention-form.tsx";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  return { id, ...(await need<ClassRecords>(`classes/${encodeURIComponent(id)}/records`)) };
}

export function Component() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { id, name, days, siteDays, sessions, learners, lessons } = useLoaderData<typeof loader>();
  return (
    <Page title={`${t("records.title")} · ${name}`}>
      <Heading title={t("records.title")} back={{ to: `/classes/${id}`, label: name }} />
      <section className="card stack">
        <h2>{t("records.exports")}</h2>
        <p className="soft">{t("records.exports-hint")}</p>
        <Downloads kind="classes" id={id} />
      </section>
      <div className="records-pair">
        <section className="card stack">
          <h2>{t("retention.title")}</h2>
          <p className="soft">{t("retention.class-hint")}</p>
          <RetentionForm
            path={`classes/${id}/retention`}
            days={days}
            otherwise={siteDays === null ? t("retention.for-ever") : t("retention.site-days", { days: siteDays })}
          />
        </section>
        <EraseLearner learners={learners} />
      </div>
      <Lessons lessons={lessons} />
      <section className="card row apart">
        <div>
          <h2>{t("records.delete-class")}</h2>
          <p className="soft">{t("records.delete-class-hint")}</p>
        </div>
        <Irreversible
          title={t("records.delete-title", { name })}
          warning={t("records.delete-class-warning", { sessions, lessons: lessons.length, learners: learners.length })}
          confirm={t("records.delete")}
          path={`classes/${id}/delete`}
          onDone={() => navigate("/instructor", { replace: true })}
        >
          <Trash2 />
          {t("records.delete-class")}
        </Irreversible>
      </section>
    </Page>
  );
}

function EraseLearner({ learners }: Pick<ClassRecords, "learners">) {
  const { t, i18n } = useTranslation();
  const { revalidate } = useRevalidator();
  const [chosen, setChosen] = useState("");
  const learner = learners.find(({ id }) => id === chosen);
  const { compare } = new Intl.Collator(i18n.language);
  return (
    <section className="card stack">
      <h2>{t("records.erase-learner")}</h2>
      <p className="soft">{t("records.erase-learner-warning")}</p>
      <label className="field">
        {t("report.learner")}
        <select value={learner?.id ?? ""} onChange={({ target }) => setChosen(target.value)}>
          <option value="">{t(learners.length > 0 ? "records.choose" : "records.no-learners")}</option>
          {learners
            .toSorted((one, other) => compare(one.name, other.name))
            .map(({ id, name, email, group }) => (
              <option key={id} value={id}>
                {[name, group, email].filter(Boolean).join(" · ")}
              </option>
            ))}
        </select>
      </label>
      {learner && (
        <Irreversible
          title={t("records.erase-title", { name: learner.name })}
          warning={t("records.erase-learner-warning")}
          confirm={t("records.erase")}
          path={`learners/${learner.id}/erase`}
          onDone={revalidate}
        >
          <Eraser />
          {t("records.erase-name", { name: learner.name })}
        </Irreversible>
      )}
      <p role="status" className={chosen && !learner ? "notice good" : undefined}>
        {chosen && !learner && t("records.erased")}
      </p>
    </section>
  );
}

function Lessons({ lessons }: Pick<ClassRecords, "lessons">) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const { revalidate } = useRevalidator();
  return (
    <section className="card stack">
      <h2>{t("records.lessons")}</h2>
      {lessons.length === 0 && <p className="soft">{t("records.no-lessons")}</p>}
      <ul className="records-list">
        {lessons.map(({ id, title, createdAt, sessions }) => {
          const date = dateAndTime(createdAt, i18n.language);
          return (
            <li key={id} className="row">
              <div>
                <strong>{words(title)}</strong>
                <p className="soft">{`${date} · ${t("results.sessions", { sessions })}`}</p>
              </div>
              <Link className="button" to={`/lessons/${id}/report`}>
                {t("report.title")}
              </Link>
              <Irreversible
                label={`${t("records.delete")} · ${words(title)} · ${date}`}
                title={t("records.delete-title", { name: words(title) })}
                warning={t("records.delete-lesson-warning", { date })}
                confirm={t("records.delete")}
                path={`lessons/${id}/delete`}
                onDone={revalidate}
              >
                <Trash2 />
                {t("records.delete")}
              </Irreversible>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
