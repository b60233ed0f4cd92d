import { Play } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { SeatId } from "../../../shared/audience.ts";
import type { Seat } from "../../../shared/briefing.ts";
import type { Finding, Objective } from "../../../shared/debrief.ts";
import { seatColour } from "../../components/seat-badge.tsx";
import { OutcomeMark } from "../../session/marks.tsx";
import { pathToMoment } from "../../session/moment.ts";
import { clockTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { type Origin, PlayAgain } from "../branches/play-again.tsx";
import { justBefore } from "../guided/clip-span.ts";

/** `id` is the session's. With a `seat`, the links open the replay from that seat. */
export function Objectives({ id, objectives, seat }: { id: string; objectives: Objective[]; seat?: SeatId }) {
  const words = useText();
  return (
    <ul className="debrief-list">
      {objectives.map(({ id: key, title, outcome, tick }) => (
        <li key={key}>
          <p>{words(title)}</p>
          <OutcomeMark outcome={outcome} />
          <Moment id={id} tick={tick} seat={seat} />
        </li>
      ))}
    </ul>
  );
}

/** Explains the outcomes that are neither a success nor a failure, if any occur. */
export function Legend({ objectives }: { objectives: Objective[] }) {
  const { t } = useTranslation();
  return (["by-npc", "unknown"] as const)
    .filter((outcome) => objectives.some((objective) => objective.outcome === outcome))
    .map((outcome) => (
      <p key={outcome} className="soft small">
        {t(`debrief.${outcome}`)}
      </p>
    ));
}

/** `played` are the seats that people held. A finding about one of them alone opens the replay from that seat. */
type FindingsProps = { id: string; findings: Finding[]; seats: readonly Seat[]; played: SeatId[]; retry?: Origin };

export function Findings({ id, findings, seats, played, retry }: FindingsProps) {
  const { t, i18n } = useTranslation();
  const words = useText();
  if (findings.length === 0) return <p className="soft">{t("result.no-findings")}</p>;
  return (
    <ol className="debrief-list">
      {[...findings.entries()].map(([place, { text, tick, points, seats: concerned }]) => (
        <li key={place}>
          <p>
            {words(text)}{" "}
            {seats
              .filter((seat) => concerned.includes(seat.id))
              .map((seat) => (
                <span key={seat.id} className="chip seat" style={seatColour(seat)}>
                  {words(seat.name)}
                </span>
              ))}
          </p>
          {points !== undefined && points > 0 && (
            <span className="chip danger">
              {t("debrief.points", { points: points.toLocaleString(i18n.language, { maximumFractionDigits: 1 }) })}
            </span>
          )}
          {retry && <PlayAgain {...retry} tick={justBefore(tick)} label={t("branch.retry")} quiet />}
          <Moment
            id={id}
            tick={tick}
            seat={concerned.length === 1 ? played.find((seat) => seat === concerned[0]) : undefined}
          />
        </li>
      ))}
    </ol>
  );
}

export function Moment({ id, tick, seat }: { id: string; tick: number | undefined; seat: SeatId | undefined }) {
  const { t } = useTranslation();
  if (tick === undefined) return <span className="debrief-moment" />;
  const time = clockTime(tick);
  return (
    <Link
      className="button quiet debrief-moment"
      to={pathToMoment(id, tick, seat)}
      aria-label={t("debrief.moment", { time })}
    >
      <Play className="screen-only" />
      <time>{time}</time>
    </Link>
  );
}
