import { Archive, ChartColumn, Pencil, Play } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLoaderData, useRevalidator } from "react-router";
import { LONGEST_CLASS_NAME } from "../../../shared/protocol/classes.ts";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Field, Form } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";
import { CompetitionList } from "../competitions/competition-list.tsx";
import { LessonList } from "../lessons/lesson-list.tsx";
import { Colleagues } from "./colleagues.tsx";
import { firstField } from "./first-field.ts";
import { loadClass } from "./load-class.ts";
import { Roster } from "./roster.tsx";
import "./classes.css";

export const loader = loadClass;

export function Component() {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const { site, taught } = useLoaderData<typeof loader>();
  const [renaming, setRenaming] = useState(false);
  const { id, name } = taught;
  const back = (
    <Link className="button quiet" to="/instructor">
      {t("classes.all")}
    </Link>
  );
  return (
    <Page title={name} tools={back}>
      <div className="row apart">
        <div className="class-name">
          <h1>{name}</h1>
          <button
            type="button"
            className="button quiet"
            aria-label={t("classes.rename")}
            onClick={() => setRenaming(true)}
          >
            <Pencil />
          </button>
        </div>
        <div className="row">
          <Link className="button primary" to={`/classes/${id}/launch`}>
            <Play />
            {t("classes.launch")}
          </Link>
          <Link className="button" to={`/classes/${id}/results`}>
            <ChartColumn />
            {t("classes.results")}
          </Link>
          <Link className="button" to={`/classes/${id}/records`}>
            <Archive />
            {t("records.title")}
          </Link>
        </div>
      </div>
      <section className="stack">
        <h2>{t("classes.lessons")}</h2>
        <LessonList classId={id} />
      </section>
      <Roster site={site} taught={taught} />
      <CompetitionList classId={id} />
      <Colleagues site={site} taught={taught} />
      {renaming && (
        <Dialog title={t("classes.rename")} onClose={() => setRenaming(false)}>
          <Form
            submit={t("classes.save")}
            send={(values) => ask(`classes/${id}/name`, values)}
            onDone={() => revalidate().then(() => setRenaming(false))}
          >
            <Field
              label={t("classes.name")}
              name="name"
              ref={firstField}
              defaultValue={name}
              maxLength={LONGEST_CLASS_NAME}
              pattern=".*\S.*"
            />
          </Form>
        </Dialog>
      )}
    </Page>
  );
}
