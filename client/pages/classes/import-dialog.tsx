import { CircleAlert, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { LARGEST_ROSTER_MEGABYTES, type RosterImport } from "../../../shared/protocol/classes.ts";
import { refuse } from "../../../shared/refusal.ts";
import { send } from "../../api.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Field } from "../../components/form.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { useText } from "../../texts/use-text.ts";
import { ImportPreview } from "./import-preview.tsx";
import { reword } from "./reword.ts";

type Props = { classId: string; onDone(): unknown; onClose(): void };

/** Nothing is stored until the preview is confirmed, which sends the same bytes again. */
export function ImportDialog({ classId, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const { busy, refusal, attempt } = useAttempt();
  const [pasted, setPasted] = useState("");
  const [read, setRead] = useState<RosterImport & { source: Blob }>();

  const post = (source: Blob, mode: "preview" | "merge") =>
    reword(
      source.size > LARGEST_ROSTER_MEGABYTES * 1024 * 1024
        ? Promise.resolve(refuse("too-large"))
        : send<RosterImport>(`classes/${classId}/roster?mode=${mode}`, source),
      { "too-large": "import.too-large", "limit-reached": "import.full" },
    );
  function preview(source: Blob) {
    setRead(undefined);
    void attempt(post(source, "preview"), (answer) => setRead({ ...answer, source }));
  }

  const problems = read?.problems.map(({ severity, text }) => (
    <p key={text.en} className={severity === "error" ? "notice danger" : "notice warning"} role="alert">
      {severity === "error" ? <CircleAlert /> : <TriangleAlert />}
      {words(text)}
    </p>
  ));
  return (
    <Dialog wide title={t("roster.import")} onClose={onClose}>
      {read && read.changes.length > 0 ? (
        <>
          {problems}
          <ImportPreview changes={read.changes} />
          <Refused refusal={refusal} />
          <div className="row">
            <button
              type="button"
              className="button primary"
              disabled={busy}
              onClick={() => attempt(post(read.source, "merge"), onDone)}
            >
              {t("import.confirm")}
            </button>
            <button type="button" className="button" onClick={() => setRead(undefined)}>
              {t("import.back")}
            </button>
            <span className="soft">{t("import.kept")}</span>
          </div>
        </>
      ) : (
        <>
          <p className="soft">{t("import.hint")}</p>
          <div className="roster-file">
            <Field
              label={t("import.file")}
              type="file"
              accept=".csv,.tsv,.txt,.xlsx"
              required={false}
              disabled={busy}
              onChange={({ currentTarget }) => {
                const [file] = currentTarget.files ?? [];
                if (file) preview(file);
                // So that the same file, once mended, can be chosen again.
                currentTarget.value = "";
              }}
            />
          </div>
          <label className="field roster-paste">
            {t("import.paste")}
            <textarea
              rows={7}
              value={pasted}
              spellCheck={false}
              placeholder={t("import.example")}
              onChange={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          {problems}
          <Refused refusal={refusal} />
          <div className="row">
            <button
              type="button"
              className="button primary"
              disabled={busy}
              onClick={() => preview(new Blob([pasted]))}
            >
              {t(busy ? "import.reading" : "import.preview")}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
