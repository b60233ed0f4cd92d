import { Download } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Scope } from "../../../shared/protocol/records.ts";

export function DownloadLink({ path, children }: { path: string; children: string }) {
  return (
    <a className="button" href={`/api/${path}`} download>
      <Download />
      {children}
    </a>
  );
}

/** The results, in the reader's language and time zone, and the statements. */
export function Downloads({ kind, id }: Scope) {
  const { t, i18n } = useTranslation();
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const reader = new URLSearchParams({ language: i18n.resolvedLanguage ?? "en", timeZone });
  return (
    <div className="row">
      <DownloadLink path={`${kind}/${id}/results.xlsx?${reader}`}>{t("records.xlsx")}</DownloadLink>
      <DownloadLink path={`${kind}/${id}/results.csv?${reader}`}>{t("records.csv")}</DownloadLink>
      <DownloadLink path={`${kind}/${id}/statements.json`}>{t("records.statements")}</DownloadLink>
    </div>
  );
}
