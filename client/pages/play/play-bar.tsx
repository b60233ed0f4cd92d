import { Flag, Pause, Play, ScanSearch, Shuffle, UsersRound } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { SPEEDS } from "../../../shared/protocol/session.ts";
import { Dialog } from "../../components/dialog.tsx";
import { TopBar } from "../../components/page.tsx";
import { StartButton } from "../../components/start-button.tsx";
import { SpeedControl } from "../../session/speed-control.tsx";
import { clockTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { useTeamName } from "../lessons/use-team-name.ts";
import { ClassButton, TimeLeft } from "./class-controls.tsx";
import { type Context, sameAgain } from "./context.ts";
import type { Debugging } from "./debugger/use-debugger.ts";
import { Gathering } from "./gathering.tsx";
import { TeamSheet } from "./team-sheet.tsx";
import { useKey } from "./use-key.ts";

const TEAM_WORDS = { group: "play.team", title: "play.team-title", end: "play.end-text" } as const;
const DUEL_WORDS = { group: "play.match", title: "play.match-title", end: "play.match-end-text" } as const;

type Props = { context: Context; tick: number; secondsLeft: number | null; debugging: Debugging };

export function PlayBar({ context, tick, secondsLeft, debugging }: Props) {
  const title = useText()(context.briefing.title);
  const { phase, speed } = context.status;
  const heading = (
    <>
      <span>{title}</span>
      <time>
        {clockTime(tick)}
        {speed > 1 && phase !== "ended" && ` (${speed}×)`}
      </time>
    </>
  );
  return (
    <TopBar title={title} heading={heading}>
      {phase !== "ended" && secondsLeft !== null && <TimeLeft seconds={secondsLeft} />}
      <ClassButton context={context} />
      {phase !== "ended" && context.me.instructor && <DebuggerButton {...debugging} />}
      {phase !== "ended" && <Controls context={context} />}
    </TopBar>
  );
}

function DebuggerButton({ open, setOpen }: Debugging) {
  const { t } = useTranslation();
  return (
    <button type="button" className="button quiet" aria-pressed={open} onClick={() => setOpen(!open)}>
      <ScanSearch />
      <span className="wide-only">{t("debugger.title")}</span>
    </button>
  );
}

function Controls({ context }: { context: Context }) {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<"team" | "variant" | "end">();
  const close = () => setDialog(undefined);
  const teamName = useTeamName();
  const { code, briefing, lesson, status, me, leader, request } = context;
  const toggle = status.phase === "paused" ? "resume" : "pause";
  const mayVary = context.mayStart && !lesson && briefing.varies && status.people.length === 1;
  const pupil = lesson !== undefined && !me.instructor;
  const setsPace = me === leader && !(pupil && status.held);
  const words = briefing.opposed ? DUEL_WORDS : TEAM_WORDS;
  // Between two people, a higher speed would only run the rival's clock down.
  const facesPerson =
    briefing.opposed && me.seat !== null && status.people.some((other) => other !== me && other.seat !== null);
  useKey(" ", setsPace ? () => request(toggle) : undefined);
  return (
    <>
      <button type="button" className="button quiet" onClick={() => setDialog("team")}>
        <UsersRound />
        <span className="wide-only">{lesson ? teamName(lesson.team, null) : `${t(words.group)} · ${code}`}</span>
      </button>
      {mayVary && (
        <button type="button" className="button quiet" onClick={() => setDialog("variant")}>
          <Shuffle />
          <span className="wide-only">{t("play.variant")}</span>
        </button>
      )}
      {setsPace && (
        <>
          <button type="button" className="button quiet" aria-keyshortcuts="Space" onClick={() => request(toggle)}>
            {toggle === "pause" ? <Pause /> : <Play />}
            <span className="wide-only">{t(`play.${toggle}`)}</span>
          </button>
          {(!facesPerson || status.speed > 1) && (
            <SpeedControl speeds={SPEEDS} speed={status.speed} onChange={(speed) => request("speed", { speed })} />
          )}
        </>
      )}
      {me === leader && !pupil && (
        <button type="button" className="button quiet" onClick={() => setDialog("end")}>
          <Flag />
          <span className="wide-only">{t("play.end")}</span>
        </button>
      )}
      {dialog === "team" && (
        <Dialog wide title={t(words.title)} onClose={close}>
          {pupil ? <TeamSheet context={context} lesson={lesson} /> : <Gathering context={context} />}
        </Dialog>
      )}
      {dialog === "variant" && mayVary && (
        <Dialog title={t("play.variant-title")} onClose={close}>
          <p>{t("play.variant-text")}</p>
          <div className="row">
            <StartButton {...sameAgain(context)} start primary onLeave={() => request("end")}>
              {t("play.variant-confirm")}
            </StartButton>
            <button type="button" className="button" onClick={close}>
              {t("site.cancel")}
            </button>
          </div>
        </Dialog>
      )}
      {dialog === "end" && (
        <Dialog title={t("play.end-title")} onClose={close}>
          <p>{t(words.end)}</p>
          <div className="row">
            <button type="button" className="button danger" onClick={() => request("end")}>
              {t("play.end-confirm")}
            </button>
            <button type="button" className="button" onClick={close}>
              {t("site.cancel")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
