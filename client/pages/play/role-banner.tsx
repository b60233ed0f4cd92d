import { Eye } from "lucide-react";
import { useTranslation } from "react-i18next";
import { SeatBadge, seatColour } from "../../components/seat-badge.tsx";
import { useText } from "../../texts/use-text.ts";
import type { Context } from "./context.ts";

/** Who the player is. Someone without a seat is offered those that NPCs hold. */
export function RoleBanner({ context: { briefing, lesson, status, me, request } }: { context: Context }) {
  const { t } = useTranslation();
  const words = useText();
  const own = briefing.seats.find(({ id }) => id === me.seat);
  if (own) {
    return (
      <div className="role-banner" style={seatColour(own)}>
        <SeatBadge seat={own} npc={false} />
        <div>
          <h2>{t("play.you-are", { role: words(own.name) })}</h2>
          <p className="small brief">{words(own.brief)}</p>
        </div>
      </div>
    );
  }

  if (lesson && !me.instructor) {
    return (
      <div className="role-banner">
        <Eye />
        <div>
          <h2>{t("class.observing")}</h2>
          <p className="small brief">{t("class.observing-hint")}</p>
        </div>
      </div>
    );
  }

  if (briefing.opposed) {
    return (
      <div className="role-banner">
        <Eye />
        <h2>{t("play.watching")}</h2>
      </div>
    );
  }

  const free = briefing.seats.filter(({ id }) => status.people.every(({ seat }) => seat !== id));
  return (
    <div className="role-banner">
      <div className="stack tight">
        <h2 className="row">
          <Eye />
          {t("play.watching")}
        </h2>
        <p className="small">{t(free.length > 0 ? "play.take" : "play.full")}</p>
        <div className="row">
          {free.map((seat) => (
            <button
              key={seat.id}
              type="button"
              className="button small"
              onClick={() => request("sit", { seat: seat.id })}
            >
              {words(seat.name)}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
