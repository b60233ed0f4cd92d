import { CircleCheck } from "lucide-react";
import { type ChangeEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { type Imported, LARGEST_RECORDING_MEGABYTES, RECORDING_EXTENSION } from "../../../shared/protocol/records.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import { untranslated } from "../../../shared/text.ts";
import { send } from "../../api.ts";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";

export function ImportRecording() {
  const { t } = useTranslation();
  const { busy, refusal, attempt } = useAttempt();
  const [imports, setImports] = useState<(Imported & { name: string })[]>([]);
  const megabytes = LARGEST_RECORDING_MEGABYTES;

  async function upload(file: File): Promise<Imported | Refusal> {
    if (file.size <= megabytes * 1024 * 1024) return send<Imported>("recordings", file);
    return { refused: "too-large", text: untranslated(t("transfer.too-large", { megabytes })) };
  }

  async function take({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file) return;
    await attempt(upload(file), (imported) => setImports([{ ...imported, name: file.name }, ...imports]));
    // Otherwise choosing the same file again would be no change.
    target.value = "";
  }

  return (
    <section className="card stack">
      <h2>{t("transfer.title")}</h2>
      <p className="soft">{t("transfer.hint", { megabytes })}</p>
      <label className="field file">
        {t("transfer.file")}
        <input type="file" accept={RECORDING_EXTENSION} disabled={busy} onChange={take} />
      </label>
      <Refused refusal={refusal} />
      <div className="stack" role="status">
        {busy && <p className="soft">{t("home.reading")}</p>}
        {imports.map(({ id, name, resumable }) => (
          <div key={id} className="notice good records-imported">
            <CircleCheck />
            <p>
              {t("transfer.done", { name })} {!resumable && t("transfer.not-resumable")}
            </p>
            <Link className="button" to={`/debrief/${id}`}>
              {t("debrief.open")}
            </Link>
          </div>
        ))}
      </div>
    </section>
  );
}
