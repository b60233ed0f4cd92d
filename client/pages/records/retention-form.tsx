import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useRevalidator } from "react-router";
import { type Expiring, LONGEST_RETENTION_DAYS } from "../../../shared/protocol/records.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Field, Form } from "../../components/form.tsx";
import { Confirmation } from "./irreversible.tsx";

/** `path` previews a period with GET, and sets it with POST. `otherwise` says what holds without one. */
type Props = { path: string; days: number | null; otherwise: string };

type Proposal = Expiring & { days: number | null };

/** A period that would delete sessions is set only after their number has been shown. */
export function RetentionForm({ path, days, otherwise }: Props) {
  const { t } = useTranslation();
  const { revalidate } = useRevalidator();
  const [proposal, setProposal] = useState<Proposal>();
  const [saved, setSaved] = useState(false);

  async function propose(values: Record<string, string>) {
    setSaved(false);
    const days = values.days ? Number(values.days) : null;
    const expiring = await ask<Expiring>(days === null ? path : `${path}?days=${days}`);
    if (isRefusal(expiring)) return expiring;
    const answer = expiring.sessions === 0 ? await ask(path, { days }) : {};
    return isRefusal(answer) ? answer : { ...expiring, days };
  }

  async function show() {
    await revalidate();
    setSaved(true);
  }

  return (
    <div className="stack">
      <p className={saved ? "notice good" : "notice"} role="status">
        {saved && <CircleCheck />}
        {saved && `${t("retention.saved")} `}
        {days === null ? otherwise : t("retention.days", { days })}
      </p>
      <Form<Proposal>
        submit={t("retention.save")}
        send={propose}
        onDone={(answer) => (answer.sessions > 0 ? setProposal(answer) : show())}
      >
        <Field
          label={t("retention.field")}
          name="days"
          type="number"
          required={false}
          min={1}
          max={LONGEST_RETENTION_DAYS}
          defaultValue={days ?? ""}
        />
      </Form>
      {proposal && (
        <Confirmation
          title={t("retention.confirm-title")}
          warning={t("retention.confirm-warning", { sessions: proposal.sessions })}
          confirm={t("retention.confirm")}
          path={path}
          body={{ days: proposal.days }}
          onDone={show}
          onClose={() => setProposal(undefined)}
        />
      )}
    </div>
  );
}
