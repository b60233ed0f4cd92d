import { Download, Rocket, Send } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { ClassSummary } from "../../../shared/protocol/classes.ts";
import { VERSION, type VersionSummary, type Work } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { Menu } from "../../components/forms/menu.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { dateAndTime } from "../../texts/time.ts";
import { Irreversible } from "../records/irreversible.tsx";
import type { Draft } from "./draft/draft.ts";

type Lists = { classes: ClassSummary[]; versions: VersionSummary[] };

export function Publishing({ id, draft, isBlocked }: { id: string; draft: Draft; isBlocked: boolean }) {
  const { t } = useTranslation();
  const { busy, refusal, attempt } = useAttempt();
  const [lists, setLists] = useState<Lists | Refusal>();
  const [picked, setPicked] = useState<string>();
  const [news, setNews] = useState<{ words: string; about: Work }>();
  const present = () => draft.get().history.present;
  const announce = (words: string) => setNews({ words, about: present() });
  const load = useCallback(async () => {
    const answers = await Promise.all([ask("classes"), ask(`works/${id}/versions`)]);
    setLists(answers.find(isRefusal) ?? (Object.assign({}, ...answers) as Lists));
  }, [id]);
  useEffect(() => void load(), [load]);
  if (!lists) return <p className="soft">{t("site.loading")}</p>;
  if (isRefusal(lists)) return <Refused refusal={lists} />;

  const { classes, versions } = lists;
  const lastUsed = picked ?? versions[0]?.class?.id;
  const group = classes.find(({ id }) => id === lastUsed) ?? classes[0];

  async function publish(to: string) {
    setNews(undefined);
    const saved = await draft.flush();
    return isRefusal(saved) ? saved : ask<{ number: number }>(`works/${id}/versions`, { class: to, ...saved });
  }
  const published = ({ number }: { number: number }) =>
    load().then(() => announce(t("studio.is-published", { number })));
  const restore = ({ id, number }: VersionSummary) =>
    attempt(ask<{ work: Work }>(`versions/${id}`), ({ work }) => {
      draft.change(() => work);
      announce(t("studio.is-restored", { number }));
    });
  const saveFile = () =>
    Object.assign(document.createElement("a"), { href: `/api/works/${id}/file`, download: "" }).click();

  return (
    <>
      <p className="soft">{t(group ? "studio.publish-hint" : "studio.no-class")}</p>
      {group ? (
        <>
          <Menu
            label={t("studio.class")}
            value={group.id}
            options={classes.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={setPicked}
          />
          <button
            type="button"
            className="button primary"
            disabled={busy || isBlocked}
            onClick={() => attempt(publish(group.id), published)}
          >
            <Send />
            {t("studio.publish-now")}
          </button>
        </>
      ) : (
        <Link className="button primary" to="/instructor">
          {t("classes.home")}
        </Link>
      )}
      <Refused refusal={refusal ?? (isBlocked ? refuse("unplayable") : undefined)} />
      <div role="status">{news?.about === present() && <p className="notice good">{news.words}</p>}</div>
      {versions.length > 0 && <h3>{t("studio.versions")}</h3>}
      <ul className="studio-versions">
        {versions.map((version) => (
          <Version key={version.id} version={version} onRestore={() => restore(version)} onWithdrawn={load} />
        ))}
      </ul>
      <h3>{t("studio.as-file")}</h3>
      <p className="soft">{t("studio.export-hint")}</p>
      <button type="button" className="button" disabled={busy} onClick={() => attempt(draft.flush(), saveFile)}>
        <Download />
        {t("studio.export")}
      </button>
    </>
  );
}

type VersionProps = { version: VersionSummary; onRestore(): void; onWithdrawn(): unknown };

function Version({
  version: { id, number, class: group, withdrawn, createdAt },
  onRestore,
  onWithdrawn,
}: VersionProps) {
  const { t, i18n } = useTranslation();
  const name = t("studio.version", { number });
  const about = (action: string) => t("studio.about", { action, name });
  const offeredTo = withdrawn ? null : group;
  return (
    <li className="stack tight">
      <div className="row apart">
        <b>{name}</b>
        {!offeredTo && <span className="chip">{t("studio.withdrawn")}</span>}
      </div>
      <p className="soft small">{[group?.name, dateAndTime(createdAt, i18n.language)].filter(Boolean).join(" · ")}</p>
      {offeredTo && (
        <Link className="button" to={`/classes/${offeredTo.id}/launch?scenario=${VERSION}${id}`}>
          <Rocket />
          {t("launch.title")}
        </Link>
      )}
      <div className="row">
        <button type="button" className="button" aria-label={about(t("studio.restore"))} onClick={onRestore}>
          {t("studio.restore")}
        </button>
        {offeredTo && (
          <Irreversible
            label={about(t("studio.withdraw"))}
            title={t("studio.withdraw-title", { number })}
            warning={t("studio.withdraw-warning")}
            confirm={t("studio.withdraw")}
            path={`versions/${id}/withdraw`}
            onDone={onWithdrawn}
          >
            {t("studio.withdraw")}
          </Irreversible>
        )}
      </div>
    </li>
  );
}
