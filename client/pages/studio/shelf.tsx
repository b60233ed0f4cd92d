import { ArrowLeft, Copy, Download, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useLoaderData, useRevalidator } from "react-router";
import type { Briefing } from "../../../shared/briefing.ts";
import type { Shelf, WorkSummary } from "../../../shared/protocol/studio.ts";
import { ask, need } from "../../api.ts";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { GAMES } from "../../games/registry.ts";
import { dateAndTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { Irreversible } from "../records/irreversible.tsx";
import { needOwn } from "./requests.ts";
import { Starts } from "./starts.tsx";
import "../../components/session-list.css";
import "./shelf.css";

export async function loader() {
  const [shelf, scenarios] = await Promise.all([needOwn<Shelf>("studio"), need<Briefing[]>("scenarios")]);
  return { shelf, scenarios };
}

export function Component() {
  const { t } = useTranslation();
  const { shelf, scenarios } = useLoaderData<typeof loader>();
  const works = (
    <section className="stack">
      <h2>{t("studio.yours")}</h2>
      <ul className="sessions card studio-works">
        {shelf.works.map((work) => (
          <Row key={work.id} work={work} />
        ))}
      </ul>
    </section>
  );
  return (
    <Page title={t("studio.title")}>
      <div className="stack tight studio-lead">
        <Link className="button quiet" to="/instructor">
          <ArrowLeft />
          {t("classes.home")}
        </Link>
        <h1>{t("studio.title")}</h1>
        <p className="soft">{t("studio.lead")}</p>
      </div>
      {shelf.works.length > 0 && works}
      <Starts shelf={shelf} scenarios={scenarios} />
    </Page>
  );
}

function Row({ work: { id, game, title, updatedAt, offered } }: { work: WorkSummary }) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const { revalidate } = useRevalidator();
  const { busy, refusal, attempt } = useAttempt();
  const name = words(title) || t("studio.untitled");
  const about = (action: string) => t("studio.about", { action, name });
  return (
    <li>
      <img src={GAMES[game]?.cover} alt="" />
      <div>
        <strong>{name}</strong>
        <p className="soft">
          {GAMES[game] && words(GAMES[game].name)} · {dateAndTime(updatedAt, i18n.language)}
        </p>
        <Refused refusal={refusal} />
      </div>
      <span className={offered > 0 ? "chip good" : "chip"}>{t(offered > 0 ? "studio.published" : "studio.draft")}</span>
      <Link className="button primary" to={`/studio/${id}`} aria-label={about(t("studio.edit"))}>
        {t("studio.edit")}
      </Link>
      <button
        type="button"
        className="button"
        aria-label={about(t("studio.duplicate"))}
        disabled={busy}
        onClick={() => attempt(ask(`works/${id}/copies`, {}), revalidate)}
      >
        <Copy />
        {t("studio.duplicate")}
      </button>
      <a className="button" href={`/api/works/${id}/file`} download aria-label={about(t("studio.export"))}>
        <Download />
        {t("studio.export")}
      </a>
      <Irreversible
        label={about(t("records.delete"))}
        title={t("studio.delete-title", { name })}
        warning={t("studio.delete-warning")}
        confirm={t("records.delete")}
        path={`works/${id}/delete`}
        onDone={revalidate}
      >
        <Trash2 />
      </Irreversible>
    </li>
  );
}
