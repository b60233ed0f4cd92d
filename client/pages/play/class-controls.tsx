import { Hand, LayoutGrid, Megaphone, Timer, X } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { type ChatLine, FROM_INSTRUCTOR } from "../../../shared/protocol/chat.ts";
import { ticksIn } from "../../../shared/time.ts";
import { clockTime } from "../../texts/time.ts";
import type { Context } from "./context.ts";
import "./class-controls.css";

const LAST_SECONDS = 60;

/** In a lesson's room, a learner can call the instructor, and an instructor can go back to the wall. */
export function ClassButton({ context: { lesson, status, me, request } }: { context: Context }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  if (!lesson) return null;
  const ended = status.phase === "ended";
  if (me.instructor) {
    async function leave(id: string) {
      // Otherwise the team would wait for its seat until an NPC stood in.
      if (me.seat !== null && !ended) await request("sit", { seat: null });
      await navigate(`/lessons/${id}`);
    }
    return (
      <button type="button" className="button" onClick={() => leave(lesson.id)}>
        <LayoutGrid />
        {t("wall.back")}
      </button>
    );
  }
  if (ended) return null;
  return (
    <button
      type="button"
      className={me.hand ? "button hand-up" : "button quiet"}
      onClick={() => request("hand", { raised: !me.hand })}
    >
      <Hand />
      <span className="wide-only">{t(me.hand ? "class.lower-hand" : "class.raise-hand")}</span>
    </button>
  );
}

export function TimeLeft({ seconds }: { seconds: number }) {
  const { t } = useTranslation();
  return (
    <span className={seconds <= LAST_SECONDS ? "chip danger time-left" : "chip time-left"} role="timer">
      <Timer />
      {t("class.time-left", { time: clockTime(ticksIn(seconds)) })}
    </span>
  );
}

/** The instructor's latest message, until it is put away. */
export function Announcement({ chat }: { chat: readonly ChatLine[] }) {
  const { t } = useTranslation();
  const [read, setRead] = useState<number>();
  const line = chat.findLast(({ player }) => player.number === FROM_INSTRUCTOR);
  if (!line || line.sequence === read) return null;
  return (
    <div key={line.sequence} className="notice announcement" role="alert">
      <Megaphone />
      <p>
        <small>{t("class.instructor")}</small>
        {line.text}
      </p>
      <button type="button" className="button" aria-label={t("site.close")} onClick={() => setRead(line.sequence)}>
        <X />
      </button>
    </div>
  );
}
