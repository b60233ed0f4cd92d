import { Eye } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { SeatId } from "../../../shared/audience.ts";
import type { LessonBadge } from "../../../shared/protocol/lessons.ts";
import { SeatBadge, seatColour } from "../../components/seat-badge.tsx";
import { useName } from "../../texts/use-name.ts";
import { useText } from "../../texts/use-text.ts";
import { useTeamName } from "../lessons/use-team-name.ts";
import type { Context } from "./context.ts";
import { watchLines } from "./watch-lines.ts";
import "./team-sheet.css";

/** A learner's lobby in a lesson: their team, their role and the briefing, with nothing to choose. */
export function TeamSheet({ context: { briefing, status, me }, lesson }: { context: Context; lesson: LessonBadge }) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const teamName = useTeamName();
  const own = briefing.seats.find(({ id }) => id === me.seat);
  const holderOf = (seat: SeatId) => status.people.find((person) => person.seat === seat);
  const observers = status.people.filter(({ seat, instructor }) => seat === null && !instructor);
  return (
    <div className="team-sheet stack">
      <div className="own-role" style={own && seatColour(own)}>
        {own ? <SeatBadge seat={own} npc={false} /> : <Eye />}
        <div>
          <p className="caption">
            {teamName(lesson.team, lesson.teamName)} · {t("lessons.round", { round: lesson.round })}
          </p>
          <h2>{own ? t("play.you-are", { role: words(own.name) }) : t("class.observing")}</h2>
          <p>{own ? words(own.brief) : t("class.observing-hint")}</p>
          {!own && (
            <ul className="points">
              {watchLines(lesson).map(({ topic, text }) => (
                <li key={topic}>{words(text)}</li>
              ))}
            </ul>
          )}
        </div>
      </div>
      <p>{words(briefing.text)}</p>
      <h2>{t("class.your-team")}</h2>
      <ul className="teammates">
        {briefing.seats.map((seat) => {
          const holder = holderOf(seat.id);
          const name = holder ? nameOf(holder) : t("site.npc");
          return (
            <li key={seat.id}>
              <SeatBadge seat={seat} npc={!holder} />
              <p>
                <strong>{holder && !holder.present ? t("lobby.away", { name }) : name}</strong>
                <span className="soft small">{words(seat.name)}</span>
              </p>
            </li>
          );
        })}
      </ul>
      {briefing.seats.some(({ id }) => !holderOf(id)) && <p className="soft small">{t("class.stand-ins")}</p>}
      {observers.length > 0 && (
        <p className="soft small">{t("lobby.watching", { names: observers.map(nameOf).join(", ") })}</p>
      )}
    </div>
  );
}
