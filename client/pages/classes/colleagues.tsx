import { UserRoundPlus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate, useRevalidator } from "react-router";
import type { ClassDetail, Colleague } from "../../../shared/protocol/classes.ts";
import type { Site } from "../../../shared/protocol/http.ts";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Form, LinkField } from "../../components/form.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { linkForOthers } from "../../links.ts";
import { reword } from "./reword.ts";
import "../../components/session-list.css";

export function Colleagues({ site, taught: { id, colleagues } }: { site: Site; taught: ClassDetail }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const { refusal, attempt } = useAttempt();
  const [invitation, setInvitation] = useState<string>();
  const [leaving, setLeaving] = useState<Colleague>();
  const isYou = (colleague: Colleague) => colleague.id === site.account?.id;
  const removal = (colleague: Colleague) =>
    isYou(colleague) ? t("colleagues.leave") : t("colleagues.remove", { name: colleague.name });
  const invite = () =>
    attempt(ask<{ token: string }>(`classes/${id}/invitations`, {}), ({ token }) =>
      setInvitation(linkForOthers(site, `/invitation#${token}`)),
    );
  async function removed(colleague: Colleague) {
    await (isYou(colleague) ? navigate("/instructor") : revalidate());
    setLeaving(undefined);
    setInvitation(undefined);
  }
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{t("colleagues.title")}</h2>
        <button type="button" className="button" onClick={invite}>
          <UserRoundPlus />
          {t("instructor.invite")}
        </button>
      </div>
      <Refused refusal={refusal} />
      {invitation && <LinkField label={t("colleagues.link")} link={invitation} />}
      <ul className="sessions card">
        {colleagues.map((colleague) => (
          <li key={colleague.id}>
            <div>
              <strong>{colleague.name}</strong>{" "}
              {isYou(colleague) && <span className="chip">{t("colleagues.you")}</span>}
              <p className="soft">{colleague.email}</p>
            </div>
            {colleagues.length > 1 && (
              <button type="button" className="button" onClick={() => setLeaving(colleague)}>
                {removal(colleague)}
              </button>
            )}
          </li>
        ))}
      </ul>
      {leaving && (
        <Dialog title={removal(leaving)} onClose={() => setLeaving(undefined)}>
          <Form
            submit={removal(leaving)}
            send={() =>
              reword(ask(`classes/${id}/colleagues/${leaving.id}/remove`, {}), { "limit-reached": "colleagues.last" })
            }
            onDone={() => removed(leaving)}
          >
            <p>{t(isYou(leaving) ? "colleagues.leave-warning" : "colleagues.remove-warning")}</p>
          </Form>
        </Dialog>
      )}
    </section>
  );
}
