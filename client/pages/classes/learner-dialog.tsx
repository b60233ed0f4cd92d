import { useId } from "react";
import { useTranslation } from "react-i18next";
import { type Learner, LONGEST_EMAIL, LONGEST_LABEL } from "../../../shared/protocol/classes.ts";
import { LONGEST_LEARNER_NAME } from "../../../shared/protocol/lessons.ts";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Field, Form } from "../../components/form.tsx";
import { firstField } from "./first-field.ts";
import { reword } from "./reword.ts";

/** Without `learner`, it adds one. `learners` suggest the groups and professions. */
type Props = { classId: string; learners: Learner[]; learner?: Learner; onDone(): unknown; onClose(): void };

export function LearnerDialog({ classId, learners, learner, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const lists = useId();
  const path = `classes/${classId}/learners`;
  const save = (person: object) =>
    reword(learner ? ask(`${path}/${learner.id}`, person) : ask(path, { people: [person], mode: "add" }), {
      "email-taken": "roster.email-taken",
      "name-taken": "roster.name-taken",
    });
  return (
    <Dialog title={learner ? t("roster.edit-name", { name: learner.name }) : t("roster.add")} onClose={onClose}>
      {learner && !learner.listed && <p className="notice warning">{t("roster.unlisted-hint")}</p>}
      <Form submit={t("classes.save")} send={save} onDone={onDone}>
        <Field
          label={t("roster.name")}
          name="name"
          ref={firstField}
          defaultValue={learner?.name}
          maxLength={LONGEST_LEARNER_NAME}
          pattern=".*\S.*"
          autoComplete="off"
        />
        <Field
          label={t("roster.optional", { label: t("roster.email") })}
          name="email"
          inputMode="email"
          pattern="\s*[^\s@<>,;]+@[^\s@<>,;]+\s*"
          title={t("roster.email-hint")}
          defaultValue={learner?.email ?? ""}
          maxLength={LONGEST_EMAIL}
          required={false}
          autoComplete="off"
        />
        {(["group", "profession"] as const).map((detail) => (
          <div key={detail}>
            <Field
              label={t("roster.optional", { label: t(`roster.${detail}`) })}
              name={detail}
              defaultValue={learner?.[detail] ?? ""}
              maxLength={LONGEST_LABEL}
              required={false}
              list={lists + detail}
            />
            <datalist id={lists + detail}>
              {[...new Set(learners.flatMap((each) => each[detail] ?? []))].map((value) => (
                <option key={value} value={value} />
              ))}
            </datalist>
          </div>
        ))}
      </Form>
    </Dialog>
  );
}
