import {
  ClipboardList,
  DoorClosed,
  Flag,
  Lock,
  type LucideIcon,
  Megaphone,
  MessagesSquare,
  Pause,
  Play,
  Presentation,
  RefreshCw,
  UsersRound,
  Zap,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Desk } from "./desk.ts";
import { orderOf, type Step, stepsOf } from "./steps.ts";

export const ICONS: Record<Step, LucideIcon> = {
  code: Presentation,
  form: UsersRound,
  start: Play,
  pause: Pause,
  resume: Play,
  hold: Lock,
  end: Flag,
  debrief: MessagesSquare,
  next: RefreshCw,
  report: ClipboardList,
  close: DoorClosed,
};

/** Where the class stands, and what to do next. */
export function StepBar({ desk }: { desk: Desk }) {
  const { t } = useTranslation();
  const { open, round, teams, waiting } = desk.wall;
  const running = teams.filter(({ phase }) => phase !== "ended");
  const needy = running.filter(({ attention }) => attention.length > 0).map(({ number }) => number);
  const halted = running.length > 0 && running.every(({ phase }) => phase === "paused");
  const stopped = running.find((team) => team.stopped)?.stopped;

  function standing(): string {
    if (!open) return t("door.closed");
    if (round === 0) return t(waiting.length > 0 ? "wall.form-hint" : "wall.code-hint");
    if (running.length === 0) return t("wall.over-hint");
    if (stopped) return t(`wall.stopped-${stopped}`);
    if (halted) return t("wall.paused-hint");
    if (needy.length > 0) return t("wall.needy", { teams: needy.join(", ") });
    if (running.every(({ phase }) => phase === "lobby")) return t("wall.start-hint");
    return t("wall.finished", { ended: teams.length - running.length, teams: teams.length });
  }
  return (
    <section className="step-bar" aria-label={t("wall.all-teams")}>
      <div>
        <h2>{round > 0 ? t("lessons.round", { round }) : t("wall.joined", { joined: waiting.length })}</h2>
        <p className={halted || stopped ? "chip warning" : "soft small"}>{standing()}</p>
      </div>
      {running.length > 0 && (
        <button type="button" className="button" onClick={() => desk.open({ about: "message" })}>
          <Megaphone />
          {t("wall.message")}
        </button>
      )}
      {running.some(({ phase, cues }) => phase !== "lobby" && cues.length > 0) && (
        <button type="button" className="button" onClick={() => desk.open({ about: "cue" })}>
          <Zap />
          {t("wall.cue")}
        </button>
      )}
      {stepsOf(desk.wall)
        .map((step, rank) => <StepButton key={step} step={step} primary={rank === 0} desk={desk} />)
        .reverse()}
    </section>
  );
}

function StepButton({ step, primary, desk }: { step: Step; primary: boolean; desk: Desk }) {
  const { t } = useTranslation();
  const Icon = ICONS[step];
  const className = primary ? "button primary" : "button";
  const label = (
    <>
      <Icon />
      {t(`step.${step}`)}
    </>
  );
  if (step === "code" || step === "debrief" || step === "report") {
    return (
      <Link
        className={className}
        to={`/lessons/${desk.lesson.id}/${step}`}
        target={step === "code" ? "projector" : undefined}
      >
        {label}
      </Link>
    );
  }
  const take = () =>
    step === "end" || step === "next" || step === "close"
      ? desk.open({ about: step })
      : desk.order({ type: orderOf(step) });
  return (
    <button type="button" className={className} disabled={desk.busy} onClick={take}>
      {label}
    </button>
  );
}
