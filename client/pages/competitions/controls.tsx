import { CircleStop, FastForward, Play, SlidersHorizontal, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { type Competition, MOST_MATCHES, matchCount } from "../../../shared/protocol/competitions.ts";
import { Dialog } from "../../components/dialog.tsx";
import { Form } from "../../components/form.tsx";
import { Irreversible } from "../records/irreversible.tsx";
import { nameOfBot } from "./bot-names.ts";
import { post } from "./requests.ts";
import { TermsFields, termsFrom } from "./terms.tsx";

export function plannedOf({ entrants, maps, seeds }: Competition): { bots: number; matches: number } {
  const bots = entrants.filter(({ competes }) => competes).length;
  return { bots, matches: Math.max(0, matchCount(bots, maps.length, seeds)) };
}

/** An instructor's buttons. */
export function Controls({ competition, refresh }: { competition: Competition; refresh(): Promise<void> }) {
  const { t, i18n } = useTranslation();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<"terms" | "start" | "hurry">();
  const { id, phase, entrants, waitSeconds, classId } = competition;
  const { bots, matches } = plannedOf(competition);
  const close = () => setAsking(undefined);
  const onDone = () => refresh().then(close);
  const away = entrants.filter(({ builtIn, competes, connected }) => builtIn === null && competes && !connected);
  const names = new Intl.ListFormat(i18n.language).format(away.map(nameOfBot));
  const builtIn = entrants.flatMap(({ builtIn: id, ...bot }) => (id === null ? [] : { id, ...bot }));
  const terms = { ...competition, builtIn: builtIn.filter(({ competes }) => competes).map(({ id }) => id) };
  return (
    <div className="row screen-only">
      {phase === "entries" && (
        <>
          <button
            type="button"
            className="button primary"
            disabled={bots < 2 || matches > MOST_MATCHES}
            onClick={() => setAsking("start")}
          >
            <Play />
            {t("competitions.start")}
          </button>
          <button type="button" className="button" onClick={() => setAsking("terms")}>
            <SlidersHorizontal />
            {t("competitions.terms")}
          </button>
        </>
      )}
      {phase === "running" && away.length > 0 && waitSeconds > 0 && (
        <button type="button" className="button" onClick={() => setAsking("hurry")}>
          <FastForward />
          {t("competitions.hurry")}
        </button>
      )}
      {phase === "running" && (
        <Irreversible
          title={t("competitions.end")}
          warning={t("competitions.end-warning")}
          confirm={t("competitions.end")}
          path={`competitions/${id}/end`}
          onDone={refresh}
        >
          <CircleStop />
          {t("competitions.end")}
        </Irreversible>
      )}
      <Irreversible
        title={t("competitions.delete")}
        warning={t("competitions.delete-warning")}
        confirm={t("records.delete")}
        path={`competitions/${id}/delete`}
        onDone={() => navigate(`/classes/${classId}`, { replace: true })}
      >
        <Trash2 />
        {t("records.delete")}
      </Irreversible>
      {asking === "terms" && (
        <Dialog wide title={t("competitions.terms")} onClose={close}>
          <div className="competition-form">
            <Form submit={t("classes.save")} send={(values) => post(id, "terms", termsFrom(values))} onDone={onDone}>
              <TermsFields bots={builtIn} terms={terms} />
            </Form>
          </div>
        </Dialog>
      )}
      {asking === "start" && (
        <Dialog title={t("competitions.start")} onClose={close}>
          <Form submit={t("competitions.start-now")} send={() => post(id, "start")} onDone={onDone}>
            <p>{t("competitions.start-warning", { bots, matches })}</p>
            {away.length > 0 && <p className="notice warning">{t("competitions.start-away", { names })}</p>}
          </Form>
        </Dialog>
      )}
      {asking === "hurry" && (
        <Dialog title={t("competitions.hurry")} onClose={close}>
          <Form submit={t("competitions.hurry")} send={() => post(id, "terms", { waitSeconds: 0 })} onDone={onDone}>
            <p>{t("competitions.hurry-warning")}</p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
