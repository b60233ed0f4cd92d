import { ArrowLeft, Hourglass, WifiOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { Competition } from "../../../shared/protocol/competitions.ts";
import type { Site } from "../../../shared/protocol/http.ts";
import { isPassing } from "../../../shared/refusal.ts";
import { need } from "../../api.ts";
import { LinkField } from "../../components/form.tsx";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { linkForOthers, worksOnlyHere } from "../../links.ts";
import { useText } from "../../texts/use-text.ts";
import { nameIn } from "./bot-names.ts";
import { BotDialog, OwnBot } from "./bot-panel.tsx";
import { PhaseChip } from "./competition-list.tsx";
import { Controls } from "./controls.tsx";
import { CrossTable } from "./cross-table.tsx";
import { Entries } from "./entries.tsx";
import { Matches, type Pairing } from "./matches.tsx";
import { Standings } from "./standings.tsx";
import { duration } from "./terms.tsx";
import { useLive } from "./use-live.ts";
import "./competitions.css";

export async function loader({ params: { id = "" } }: LoaderFunctionArgs) {
  const [first, site] = await Promise.all([
    need<Competition>(`competitions/${encodeURIComponent(id)}`),
    need<Site>("site"),
  ]);
  return { first, site };
}

export function Component() {
  const loaded = useLoaderData<typeof loader>();
  return <Live key={loaded.first.id} {...loaded} />;
}

function Live({ first, site }: { first: Competition; site: Site }) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const live = useLive<Competition>(`competitions/${first.id}`, ({ phase }) => phase !== "finished", first);
  const { answer: competition = first, refusal, refresh } = live;
  const { id, name, phase, maps, seeds, turnMs, classId } = competition;
  const [managed, setManaged] = useState<number | "new">();
  const [pairing, setPairing] = useState<Pairing>({});
  const link = linkForOthers(site, `/competitions/${id}`);
  const shared = { competition, refresh, address: new URL(link).origin };
  const onManage = classId === null ? undefined : setManaged;
  const back = classId !== null && (
    <Link className="button quiet" to={`/classes/${classId}`}>
      <ArrowLeft />
      {t("competitions.back")}
    </Link>
  );
  return (
    <Page title={name} tools={back}>
      <header className="competition-heading row apart">
        <div className="stack tight">
          <div className="row">
            <h1>{name}</h1>
            <PhaseChip phase={phase} />
          </div>
          <p className="soft">
            {t("competitions.facts", { maps: maps.length, seeds, time: duration(turnMs / 1000, i18n.language) })}
          </p>
        </div>
        {classId !== null && <Controls {...shared} />}
      </header>
      {refusal && isPassing(refusal) ? (
        <p className="notice warning" role="status">
          <WifiOff />
          {t("competitions.stale")}
        </p>
      ) : (
        <Refused refusal={refusal} />
      )}
      {phase === "entries" ? (
        <div className="competition-entries">
          {classId === null ? <OwnBot {...shared} /> : <Invitation link={link} isOpen />}
          <Entries competition={competition} onManage={onManage}>
            <h3>{t("competitions.maps")}</h3>
            <ul>
              {maps.map(({ id, title }) => (
                <li key={id}>{words(title)}</li>
              ))}
            </ul>
          </Entries>
        </div>
      ) : (
        <>
          {phase === "running" && <Progress competition={competition} />}
          <Standings competition={competition} onManage={onManage} />
          <CrossTable competition={competition} onPick={setPairing} />
          {classId === null && competition.own !== null && phase === "running" && <OwnBot {...shared} />}
          <Matches competition={competition} pairing={pairing} onPick={setPairing} />
          {classId !== null && <Invitation link={link} />}
        </>
      )}
      {managed !== undefined && <BotDialog {...shared} bot={managed} onClose={() => setManaged(undefined)} />}
    </Page>
  );
}

function Invitation({ link, isOpen }: { link: string; isOpen?: boolean }) {
  const { t } = useTranslation();
  return (
    <section className="card stack">
      <h2>{t("competitions.invite")}</h2>
      <p>{t(isOpen ? "competitions.invite-hint" : "competitions.invite-later")}</p>
      <LinkField label={t("competitions.link")} link={link} />
      {worksOnlyHere(link) && <p className="soft small">{t("lobby.local")}</p>}
    </section>
  );
}

function Progress({ competition }: { competition: Competition }) {
  const { t, i18n } = useTranslation();
  const { table, entrants, waitSeconds } = competition;
  const { played, matches, standings } = table;
  const isAway = (bot: number) =>
    entrants.some(({ number, builtIn, connected }) => number === bot && builtIn === null && !connected);
  const away = standings.filter(({ bot, left }) => left > 0 && isAway(bot)).map(({ bot }) => nameIn(competition, bot));
  return (
    <section className="stack tight">
      <label className="stack tight">
        <strong>{t("competitions.progress", { played, matches })}</strong>
        <progress value={played} max={matches} />
      </label>
      {away.length > 0 && (
        <p className="notice warning">
          <Hourglass />
          {t(waitSeconds > 0 ? "competitions.waiting" : "competitions.not-waiting", {
            names: new Intl.ListFormat(i18n.language).format(away),
            time: duration(waitSeconds, i18n.language),
          })}
        </p>
      )}
    </section>
  );
}
