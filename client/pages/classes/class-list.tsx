import { ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import { type ClassSummary, LONGEST_CLASS_NAME } from "../../../shared/protocol/classes.ts";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Field, Form } from "../../components/form.tsx";
import { firstField } from "./first-field.ts";
import "./classes.css";

export function ClassList({ classes }: { classes: ClassSummary[] }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [creating, setCreating] = useState(false);
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{t("classes.title")}</h2>
        <button type="button" className="button primary" onClick={() => setCreating(true)}>
          <Plus />
          {t("classes.new")}
        </button>
      </div>
      {classes.length === 0 ? (
        <p className="card">{t("classes.none")}</p>
      ) : (
        <ul className="class-list">
          {classes.map(({ id, name, learners, lessons }) => (
            <li key={id}>
              <Link className="card" to={`/classes/${id}`}>
                <span>
                  <strong>{name}</strong>
                  <span className="soft">{t("classes.facts", { learners, lessons })}</span>
                </span>
                <ChevronRight />
              </Link>
            </li>
          ))}
        </ul>
      )}
      {creating && (
        <Dialog title={t("classes.new")} onClose={() => setCreating(false)}>
          <Form<{ id: string }>
            submit={t("classes.create")}
            send={(values) => ask("classes", values)}
            onDone={({ id }) => navigate(`/classes/${id}`)}
          >
            <Field
              label={t("classes.name")}
              name="name"
              ref={firstField}
              maxLength={LONGEST_CLASS_NAME}
              pattern=".*\S.*"
            />
          </Form>
        </Dialog>
      )}
    </section>
  );
}
