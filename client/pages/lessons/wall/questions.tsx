import { Zap } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { LONGEST_CHAT_LINE } from "../../../../shared/protocol/chat.ts";
import { Field } from "../../../components/form.tsx";
import { useText } from "../../../texts/use-text.ts";
import { numberIn } from "../plan-form.ts";
import { useTeamName } from "../use-team-name.ts";
import { useVariants, VariantField } from "../variant-field.tsx";
import type { Desk, Question } from "./desk.ts";
import { OrderDialog } from "./order-dialog.tsx";
import { LearnerDialog, PeopleDialog } from "./people.tsx";

export function Asking({ question, desk }: { question: Question; desk: Desk }) {
  const { t } = useTranslation();
  const teamName = useTeamName();
  const team = "team" in question ? question.team : undefined;
  const whom = team === undefined ? t("wall.all-teams") : teamName(team, null);
  switch (question.about) {
    case "people":
      return <PeopleDialog desk={desk} />;
    case "learner":
      return <LearnerDialog learner={question.learner} desk={desk} />;
    case "next":
      return <NextRound desk={desk} />;
    case "cue":
      return <Complications desk={desk} team={team} title={`${t("wall.cue")} · ${whom}`} />;
    case "message":
      return <Message desk={desk} team={team} title={`${t("wall.message")} · ${whom}`} />;
    case "end":
      return (
        <OrderDialog
          desk={desk}
          title={team === undefined ? t("wall.end-all-title") : t("wall.end-title", { number: team })}
          submit={t(team === undefined ? "step.end" : "play.end-confirm")}
          danger
          orderFrom={() => ({ type: "end", team })}
        >
          <p>{t("wall.end-text")}</p>
        </OrderDialog>
      );
    case "close":
      return (
        <OrderDialog
          desk={desk}
          title={t("wall.close-title")}
          submit={t("step.close")}
          danger
          orderFrom={() => ({ type: "close" })}
        >
          <p>{t("wall.close-text")}</p>
        </OrderDialog>
      );
  }
}

type Props = { desk: Desk; team: number | undefined; title: string };

function Message({ desk, team, title }: Props) {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <OrderDialog
      desk={desk}
      title={title}
      submit={t("play.send")}
      orderFrom={(form) => ({ type: "message", team, text: String(form.get("text")) })}
    >
      <Field
        ref={field}
        label={t("wall.message-label")}
        name="text"
        maxLength={LONGEST_CHAT_LINE}
        pattern=".*\S.*"
        autoComplete="off"
      />
    </OrderDialog>
  );
}

function Complications({ desk, team, title }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const teams = desk.wall.teams.filter(({ number, phase }) =>
    team === undefined ? phase !== "ended" : number === team,
  );
  const all = teams.flatMap(({ cues }) => cues);
  const playing = teams.filter(({ phase }) => phase === "playing");
  return (
    <OrderDialog desk={desk} title={title} orderFrom={(form) => ({ type: "cue", team, cue: String(form.get("cue")) })}>
      {playing.length === 0 ? <p className="notice warning">{t("wall.cue-paused")}</p> : <p>{t("wall.cue-hint")}</p>}
      {[...new Map(all.map((cue) => [cue.id, cue])).values()].map(({ id, name, state }) => {
        const ready = playing.filter(({ cues }) => cues.some((cue) => cue.id === id && cue.state === "ready")).length;
        return (
          <button key={id} type="submit" name="cue" value={id} className="button choice" disabled={ready === 0}>
            <Zap />
            <span>{words(name)}</span>
            {team === undefined && <small>{t("wall.cue-ready", { ready, teams: teams.length })}</small>}
            {team !== undefined && state !== "ready" && <small>{t(`play.cue-${state}`)}</small>}
          </button>
        );
      })}
    </OrderDialog>
  );
}

function NextRound({ desk }: { desk: Desk }) {
  const { t } = useTranslation();
  const { id, varies } = desk.lesson.briefing;
  const variants = useVariants(id);
  return (
    <OrderDialog
      desk={desk}
      title={t("step.next")}
      submit={t("wall.next-confirm")}
      orderFrom={(form) => ({ type: "form", seed: numberIn(form, "seed") })}
    >
      <p>{t("wall.next-text")}</p>
      {varies && <VariantField variants={variants} shared={desk.lesson.plan.seed !== null} />}
    </OrderDialog>
  );
}
