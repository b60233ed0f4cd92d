import { Flag, Hand, Hourglass, Moon, Pin, TriangleAlert, WifiOff } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Seat } from "../../../../shared/briefing.ts";
import type { Attention, Team } from "../../../../shared/protocol/wall.ts";
import type { Text } from "../../../../shared/text.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { seatColour } from "../../../components/seat-badge.tsx";
import { clockTime } from "../../../texts/time.ts";
import { useText } from "../../../texts/use-text.ts";
import { useTeamName } from "../use-team-name.ts";
import type { Desk } from "./desk.ts";
import { inSeatOrder } from "./seat-order.ts";
import "./team-card.css";

const SIGNS = { hand: Hand, away: WifiOff, idle: Moon, trouble: TriangleAlert, behind: Hourglass };

type Props = { team: Team; desk: Desk; enlarged: boolean; pinned: boolean; onPick(): void };

export function TeamCard({ team, desk: { lesson }, enlarged, pinned, onPick }: Props) {
  const { t } = useTranslation();
  const words = useText();
  const name = useTeamName()(team.number, team.name);
  const { members, attention, progress, tick, secondsLeft, phase } = team;
  const { seats } = lesson.briefing;
  const [first] = attention;
  const present = members.filter(({ connected }) => connected).length;
  const counting = secondsLeft !== null && phase !== "ended";
  return (
    <li className="team-card" aria-current={enlarged} data-attention={first?.reason}>
      <h2>
        <button type="button" aria-pressed={pinned} onClick={onPick}>
          {name}
        </button>
        {pinned && <Pin />}
      </h2>
      <div className="row apart">
        <PhaseChip team={team} />
        <time className="soft small">
          {counting ? t("class.time-left", { time: clockTime(ticksIn(secondsLeft)) }) : clockTime(tick)}
        </time>
      </div>
      {phase !== "ended" && <progress value={progress} aria-label={t("wall.progress", { team: name })} />}
      {team.tally && <b className="small">{words(team.tally)}</b>}
      <ul className="team-members">
        {inSeatOrder(members, seats).map((member) => {
          const seat = seats.find(({ id }) => id === member.seat);
          return (
            <li key={member.learner} style={seat && seatColour(seat)}>
              <strong>{member.name}</strong>
              {!member.connected && phase !== "ended" && (
                <WifiOff role="img" aria-hidden={false} aria-label={t("wall.offline")} />
              )}
              <small>{seat ? words(seat.name) : t("wall.observer")}</small>
            </li>
          );
        })}
      </ul>
      <p className="team-count soft small">{t("wall.present", { present, all: members.length })}</p>
      {first && <Alert attention={first} team={team} seats={seats} more={attention.length - 1} />}
    </li>
  );
}

export function PhaseChip({ team: { phase, held, score, speed } }: { team: Team }) {
  const { t } = useTranslation();
  if (phase === "ended")
    return (
      <span className="chip">
        <Flag />
        {score === null ? t("wall.ended") : t("sessions.score", { score })}
      </span>
    );
  return (
    <span className={phase === "paused" ? "chip warning" : "chip"}>
      {held ? t("wall.held") : t(`sessions.${phase}`)}
      {phase === "playing" && speed > 1 && ` ${speed}×`}
    </span>
  );
}

type AlertProps = { attention: Attention; team: Team; seats: readonly Seat[]; more?: number };

export function Alert({ attention, team, seats, more = 0 }: AlertProps) {
  const { t } = useTranslation();
  const Sign = SIGNS[attention.reason];
  const name = team.members.find(({ learner }) => "learner" in attention && learner === attention.learner)?.name;
  return (
    <p className={`team-alert ${attention.reason}`}>
      <Sign />
      <span>
        {attention.reason === "trouble" ? (
          <Happening text={attention.text} seat={seats.find(({ id }) => id === attention.seat)} />
        ) : (
          t(`attention.${attention.reason}`, { name })
        )}
      </span>
      {more > 0 && <b>+{more}</b>}
    </p>
  );
}

/** As in the log, the role comes first: an event's words often have no subject of their own. */
export function Happening({ text, seat }: { text: Text; seat: Seat | undefined }) {
  const words = useText();
  return (
    <>
      {seat && <b>{words(seat.name)} </b>}
      {words(text)}
    </>
  );
}
