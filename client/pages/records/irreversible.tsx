import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { ask } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";

type Request = { title: string; warning: string; confirm: string; path: string; body?: object; onDone(): unknown };

/** Says what will be lost, and posts to `path` only once that is confirmed. */
export function Confirmation({ onClose, ...request }: Request & { onClose(): void }) {
  const { t } = useTranslation();
  const { busy, refusal, attempt } = useAttempt();
  const proceed = () =>
    attempt(ask(request.path, request.body ?? {}), async () => {
      await request.onDone();
      onClose();
    });
  return (
    <Dialog title={request.title} onClose={onClose}>
      <p>{request.warning}</p>
      <p>
        <strong>{t("records.for-good")}</strong>
      </p>
      <Refused refusal={refusal} />
      <div className="row">
        <button type="button" className="button danger" disabled={busy} onClick={proceed}>
          {request.confirm}
        </button>
        <button type="button" className="button" onClick={onClose}>
          {t("site.cancel")}
        </button>
      </div>
    </Dialog>
  );
}

/** A button for what cannot be undone. */
export function Irreversible({ children, label, ...request }: Request & { children: ReactNode; label?: string }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="button" aria-label={label} onClick={() => setAsking(true)}>
        {children}
      </button>
      {asking && <Confirmation {...request} onClose={() => setAsking(false)} />}
    </>
  );
}
