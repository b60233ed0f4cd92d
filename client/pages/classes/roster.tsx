import { FileUp, Pencil, Plus, Printer, QrCode, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useRevalidator } from "react-router";
import type { ClassDetail } from "../../../shared/protocol/classes.ts";
import type { Site } from "../../../shared/protocol/http.ts";
import { Confirmation } from "../records/irreversible.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { LearnerDialog } from "./learner-dialog.tsx";
import { DETAILS } from "./person.ts";
import { LinkDialog } from "./personal-link.tsx";

const ACTIONS = [
  ["link", QrCode],
  ["edit", Pencil],
  ["erase", Trash2],
] as const;

type Opened = { dialog: "import" | "add" | (typeof ACTIONS)[number][0]; learner?: string };

export function Roster({ site, taught: { id, learners } }: { site: Site; taught: ClassDetail }) {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const [opened, setOpened] = useState<Opened>();
  const learner = learners.find((each) => each.id === opened?.learner);
  const details = DETAILS.filter((detail) => learners.some((each) => each[detail]));
  const onClose = () => setOpened(undefined);
  const dialog = { classId: id, onClose, onDone: () => revalidate().then(onClose) };
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{t("roster.title", { total: learners.length })}</h2>
        <div className="row">
          <button type="button" className="button" onClick={() => setOpened({ dialog: "import" })}>
            <FileUp />
            {t("roster.import")}
          </button>
          <button type="button" className="button" onClick={() => setOpened({ dialog: "add" })}>
            <Plus />
            {t("roster.add")}
          </button>
          {learners.length > 0 && (
            <Link className="button" to={`/classes/${id}/links`}>
              <Printer />
              {t("links.title")}
            </Link>
          )}
        </div>
      </div>
      {learners.length === 0 ? (
        <p className="card">{t("roster.none")}</p>
      ) : (
        <div className="card roster">
          <table>
            <thead>
              <tr>
                {(["name", ...details, "actions"] as const).map((column) => (
                  <th key={column} scope="col" className={column}>
                    {t(`roster.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {learners.map((each) => (
                <tr key={each.id}>
                  <th scope="row">
                    {each.name} {!each.listed && <span className="chip warning">{t("roster.unlisted")}</span>}
                  </th>
                  {details.map((detail) => (
                    <td key={detail}>{each[detail]}</td>
                  ))}
                  <td className="actions">
                    {ACTIONS.map(([action, Icon]) => (
                      <button
                        key={action}
                        type="button"
                        className="button quiet"
                        aria-label={t(`roster.${action}-name`, { name: each.name })}
                        onClick={() => setOpened({ dialog: action, learner: each.id })}
                      >
                        <Icon />
                        <span>{t(`roster.${action}`)}</span>
                      </button>
                    ))}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {opened?.dialog === "import" && <ImportDialog {...dialog} />}
      {opened?.dialog === "add" && <LearnerDialog {...dialog} learners={learners} />}
      {opened?.dialog === "edit" && learner && <LearnerDialog {...dialog} learners={learners} learner={learner} />}
      {opened?.dialog === "link" && learner && (
        <LinkDialog classId={id} site={site} learner={learner} onClose={onClose} />
      )}
      {opened?.dialog === "erase" && learner && (
        <Confirmation
          title={t("records.erase-title", { name: learner.name })}
          warning={t("records.erase-learner-warning")}
          confirm={t("roster.erase-name", { name: learner.name })}
          path={`learners/${learner.id}/erase`}
          onDone={revalidate}
          onClose={onClose}
        />
      )}
    </section>
  );
}
