import { Bookmark, Clapperboard, Hand, LogIn, Megaphone, Pin, PinOff, WifiOff, Zap } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link, useNavigate } from "react-router";
import type { Joined } from "../../../../shared/protocol/http.ts";
import type { Team } from "../../../../shared/protocol/wall.ts";
import { ask } from "../../../api.ts";
import { Refused } from "../../../components/refused.tsx";
import { useAttempt } from "../../../components/use-attempt.ts";
import type { GameClient } from "../../../games/contract.ts";
import { enter } from "../../../identity.ts";
import { Score } from "../../../session/marks.tsx";
import { clockTime } from "../../../texts/time.ts";
import { useBookmarks } from "../bookmarks.tsx";
import { useTeamName } from "../use-team-name.ts";
import type { WallLink } from "../wall-link.ts";
import type { Desk } from "./desk.ts";
import { RoomStage } from "./room-stage.tsx";
import { inSeatOrder } from "./seat-order.ts";
import { ICONS } from "./step-bar.tsx";
import { orderOf, ordersFor } from "./steps.ts";
import { Alert, Happening } from "./team-card.tsx";
import "./enlarged.css";

type Props = {
  team: Team;
  desk: Desk;
  link: WallLink;
  game: GameClient;
  pinned: boolean;
  onPin(): void;
  /** Whether the pointer is over it: the spotlight must not change the team under a button about to be pressed. */
  onHover(over: boolean): void;
};

export function Enlarged({ team, desk, link, game, pinned, onPin, onHover }: Props) {
  const { t } = useTranslation();
  const label = useTeamName()(team.number, team.name);
  const { session, phase, tick, latest, latestBy, branchTick, attention, members } = team;
  const { seats } = desk.lesson.briefing;
  const underWay = phase === "playing" || phase === "paused";
  // Who is away is already marked on their name.
  const alerts = attention.filter(({ reason }) => reason !== "away");
  const bookmarks = useBookmarks(underWay ? { session, tick, label } : undefined);
  return (
    <section
      className="enlarged"
      aria-label={t("wall.enlarged")}
      onPointerEnter={() => onHover(true)}
      onPointerLeave={() => onHover(false)}
    >
      <header>
        <h2>{label}</h2>
        {branchTick !== null && <span className="chip">{t("wall.branch", { time: clockTime(branchTick) })}</span>}
        <button type="button" className="button quiet" onClick={onPin}>
          {pinned ? <PinOff /> : <Pin />}
          {t(pinned ? "wall.unpin" : "wall.pin")}
        </button>
      </header>
      <div className="enlarged-stage">
        {phase === "ended" ? (
          <Outcome score={team.score} />
        ) : (
          <RoomStage link={link} game={game} team={team} seats={seats} />
        )}
        <div className="enlarged-receipt">{bookmarks.receipt}</div>
      </div>
      <p className="enlarged-latest soft small">
        {latest ? (
          <Happening text={latest} seat={seats.find(({ id }) => id === latestBy)} />
        ) : (
          t(phase === "ended" ? "wall.ended" : "play.log-empty")
        )}
      </p>
      <div className="enlarged-orders">
        {underWay && (
          <button type="button" className="button" aria-keyshortcuts="B" onClick={() => bookmarks.drop()}>
            <Bookmark />
            {t("wall.bookmark")}
          </button>
        )}
        {phase === "ended" ? <Afterwards session={session} /> : <TeamOrders team={team} desk={desk} />}
      </div>
      <div className="enlarged-people">
        <div className="row">
          {inSeatOrder(members, seats).map(({ learner, name, connected }) => (
            <button
              key={learner}
              type="button"
              className="button quiet"
              onClick={() => desk.open({ about: "learner", learner })}
            >
              {!connected && phase !== "ended" && (
                <WifiOff role="img" aria-hidden={false} aria-label={t("wall.offline")} />
              )}
              {name}
            </button>
          ))}
        </div>
        {alerts.map((each) => (
          <div key={JSON.stringify(each)} className="row">
            <Alert attention={each} team={team} seats={seats} />
            {each.reason === "hand" && (
              <button
                type="button"
                className="button"
                onClick={() => desk.order({ type: "answer", learner: each.learner })}
              >
                <Hand />
                {t("wall.answer")}
              </button>
            )}
          </div>
        ))}
      </div>
    </section>
  );
}

function TeamOrders({ team, desk }: { team: Team; desk: Desk }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { busy, refusal, attempt } = useAttempt();
  const { number, session, phase, cues } = team;
  const visit = () => attempt(ask<Joined>(`sessions/${session}/visits`, {}), (joined) => navigate(enter(joined)));
  return (
    <>
      <button type="button" className="button" onClick={() => desk.open({ about: "message", team: number })}>
        <Megaphone />
        {t("wall.message")}
      </button>
      {phase !== "lobby" && cues.length > 0 && (
        <button type="button" className="button" onClick={() => desk.open({ about: "cue", team: number })}>
          <Zap />
          {t("wall.cue")}
        </button>
      )}
      <button type="button" className="button" disabled={busy} onClick={visit}>
        <LogIn />
        {t("wall.visit")}
      </button>
      {ordersFor(team).map((type) => {
        const Icon = ICONS[type];
        const give = () =>
          type === "end" ? desk.open({ about: type, team: number }) : desk.order({ type: orderOf(type), team: number });
        return (
          <button key={type} type="button" className="button" onClick={give}>
            <Icon />
            {t(type === "start" ? "lobby.start" : type === "hold" ? "step.hold" : `play.${type}`)}
          </button>
        );
      })}
      <Refused refusal={refusal} />
    </>
  );
}

/** In the place of the room, which soon leaves the server's memory once it has ended. */
function Outcome({ score }: Pick<Team, "score">) {
  const { t } = useTranslation();
  return (
    <div className="enlarged-outcome">
      {score !== null && <Score score={score} />}
      <p>{t("wall.ended-hint")}</p>
    </div>
  );
}

function Afterwards({ session }: { session: string }) {
  const { t } = useTranslation();
  return (
    <>
      <Link className="button" to={`/guided/${session}`}>
        <ICONS.debrief />
        {t("wall.guided")}
      </Link>
      <Link className="button" to={`/debrief/${session}`}>
        <ICONS.report />
        {t("result.title")}
      </Link>
      <Link className="button" to={`/review/${session}`}>
        <Clapperboard />
        {t("sessions.replay")}
      </Link>
    </>
  );
}
