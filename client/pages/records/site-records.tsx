import { RefreshCw } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLoaderData } from "react-router";
import type { Sending, SiteRecords } from "../../../shared/protocol/records.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { Heading } from "./heading.tsx";
import { ImportRecording } from "./import-recording.tsx";
import { RetentionForm } from "./retention-form.tsx";

const LOOK_EVERY_MS = 5000;

export const loader = () => need<SiteRecords>("records");

export function Component() {
  const { t } = useTranslation();
  const { first, days, sending } = useLoaderData<typeof loader>();
  return (
    <Page title={t("records.title")}>
      <Heading title={t("records.title")} back={{ to: "/instructor", label: t("site.instructors") }} />
      <ImportRecording />
      <div className="records-pair">
        <section className="card stack">
          <h2>{t("retention.title")}</h2>
          <p className="soft">{t(first ? "retention.site-hint" : "retention.first-only")}</p>
          {first ? (
            <RetentionForm path="records/retention" days={days} otherwise={t("retention.for-ever")} />
          ) : (
            <p className="notice">{days === null ? t("retention.for-ever") : t("retention.days", { days })}</p>
          )}
        </section>
        <section className="card stack">
          <h2>{t("sending.title")}</h2>
          {sending ? <Standing loaded={sending} /> : <p className="soft">{t("sending.none")}</p>}
        </section>
      </div>
    </Page>
  );
}

function Standing({ loaded }: { loaded: Sending }) {
  const { t } = useTranslation();
  const { busy, refusal, attempt } = useAttempt();
  const [sending, setSending] = useState(loaded);
  const { host, waiting, failed, failure } = sending;

  useEffect(() => {
    if (waiting === 0) return;
    const timer = setInterval(() => look(setSending), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [waiting]);

  return (
    <>
      <p className="soft">{t("sending.hint", { host })}</p>
      <dl className="records-counts">
        {(["sent", "waiting", "failed"] as const).map((state) => (
          <div key={state}>
            <dt className="caption">{t(`sending.${state}`)}</dt>
            <dd>{sending[state]}</dd>
          </div>
        ))}
      </dl>
      {failure && (
        <p className="notice warning">
          <span>
            {t("sending.failure")} <span lang="en">{failure}</span>
          </span>
        </p>
      )}
      <Refused refusal={refusal} />
      {(failure || failed > 0) && (
        <button
          type="button"
          className="button"
          disabled={busy}
          onClick={() => attempt(ask("records/retry", {}), () => look(setSending))}
        >
          <RefreshCw />
          {t("sending.retry")}
        </button>
      )}
    </>
  );
}

/** When the server cannot be reached, the last figures stay. */
async function look(show: (sending: Sending) => void): Promise<void> {
  const records = await ask<SiteRecords>("records");
  if (!isRefusal(records) && records.sending) show(records.sending);
}
