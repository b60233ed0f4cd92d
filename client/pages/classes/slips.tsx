import { Printer } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useLoaderData } from "react-router";
import { Page } from "../../components/page.tsx";
import { linkForOthers, worksOnlyHere } from "../../links.ts";
import { loadClass } from "./load-class.ts";
import { LinkCode, personalLink } from "./personal-link.tsx";
import "./classes.css";

export const loader = loadClass;

/** One slip for each learner, to print and cut out. */
export function Component() {
  const { t } = useTranslation();
  const { site, taught } = useLoaderData<typeof loader>();
  return (
    <Page title={`${t("links.title")} · ${taught.name}`}>
      <div className="stack screen-only">
        <div className="row apart">
          <h1>{t("links.title")}</h1>
          <div className="row">
            <button type="button" className="button primary" onClick={() => print()}>
              <Printer />
              {t("links.print")}
            </button>
            <Link className="button" to={`/classes/${taught.id}`}>
              {t("links.back")}
            </Link>
          </div>
        </div>
        <p className="soft">{t(taught.learners.length > 0 ? "links.sheet-hint" : "roster.none")}</p>
        {worksOnlyHere(linkForOthers(site, "/")) && <p className="notice warning">{t("lobby.local")}</p>}
      </div>
      <ul className="slips">
        {taught.learners.map((learner) => (
          <li key={learner.id}>
            <LinkCode link={personalLink(site, learner)} name={learner.name} />
            <div className="stack tight">
              <strong>{learner.name}</strong>
              <p>{[taught.name, learner.group].filter(Boolean).join(" · ")}</p>
              <p className="soft small">{t("links.slip")}</p>
              <code>{personalLink(site, learner)}</code>
            </div>
          </li>
        ))}
      </ul>
    </Page>
  );
}
