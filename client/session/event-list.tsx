import { Megaphone, MessageSquare, MessagesSquare, TriangleAlert } from "lucide-react";
import { memo, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { Seat } from "../../shared/briefing.ts";
import { FROM_INSTRUCTOR } from "../../shared/protocol/chat.ts";
import { seatColour } from "../components/seat-badge.tsx";
import { clockTime } from "../texts/time.ts";
import { useName } from "../texts/use-name.ts";
import { useText } from "../texts/use-text.ts";
import type { Listed } from "./log.ts";
import { widened, windowAround } from "./log-window.ts";
import "./event-list.css";

type Props = {
  events: readonly Listed[];
  seats: readonly Seat[];
  /** The last event that has happened. The list keeps it in view. */
  current: Listed | undefined;
  onPick?(tick: number): void;
  /** The time to show for a tick. By default it is the time played. */
  timeAt?: ((tick: number) => string) | undefined;
};

/** Of a long log, only the lines around the current one are rendered until the reader asks for more. */
export const EventList = memo(function EventList({ events, seats, current, onPick, timeAt = clockTime }: Props) {
  const { t } = useTranslation();
  const list = useRef<HTMLOListElement>(null);
  const near = windowAround(current ? events.lastIndexOf(current) : -1);
  const [asked, setAsked] = useState(near);
  if (asked.block !== near.block) setAsked(near);
  const currentId = current?.id;
  useEffect(() => {
    const pane = list.current?.parentElement;
    if (!currentId || !pane) return;
    // It is called at once, and again if the pane is laid out later or the tablet is turned.
    const sizes = new ResizeObserver(() =>
      pane.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    );
    sizes.observe(pane);
    return () => sizes.disconnect();
  }, [currentId]);

  function showEarlier() {
    const first = list.current?.firstElementChild;
    flushSync(() => setAsked(widened(asked, "earlier")));
    first?.scrollIntoView({ block: "nearest" });
  }

  if (events.length === 0) return <p className="soft small">{t("play.log-empty")}</p>;
  return (
    <>
      {asked.from > 0 && (
        <button type="button" className="button quiet more-lines" onClick={showEarlier}>
          {t("play.log-earlier")}
        </button>
      )}
      <ol className="events" ref={list}>
        {events.slice(asked.from, asked.to).map((event) => (
          <Line
            key={event.id}
            event={event}
            time={timeAt(event.tick)}
            seat={seats.find(({ id }) => id === event.seat)}
            isCurrent={event === current}
            onPick={onPick}
          />
        ))}
      </ol>
      {asked.to < events.length && (
        <button type="button" className="button quiet more-lines" onClick={() => setAsked(widened(asked, "later"))}>
          {t("play.log-later")}
        </button>
      )}
    </>
  );
});

type LineProps = Pick<Props, "onPick"> & { event: Listed; time: string; seat: Seat | undefined; isCurrent: boolean };

const Line = memo(function Line({ event, time, seat, isCurrent, onPick }: LineProps) {
  const { t } = useTranslation();
  const words = useText();
  const nameOf = useName();
  const fromWall = event.author?.number === FROM_INSTRUCTOR;
  const Body = onPick ? "button" : "div";
  return (
    <li className={fromWall ? "chat from-wall" : event.author ? "chat" : event.tone} aria-current={isCurrent}>
      <Body onClick={onPick && (() => onPick(event.tick))}>
        <time>{time}</time>
        <span>
          {event.author && (
            <b style={seat && seatColour(seat)}>
              {fromWall ? t("review.instructor") : nameOf(event.author)}
              {seat && <small> {words(seat.name)}</small>} {fromWall ? <Megaphone /> : <MessagesSquare />}
            </b>
          )}
          {seat && !event.author && (
            <b style={seatColour(seat)}>
              {words(seat.name)}
              {event.by === "npc" && <small> {t("site.npc")}</small>}{" "}
            </b>
          )}
          {event.tone === "speech" && <MessageSquare />}
          {event.tone === "warning" && <TriangleAlert />} {words(event.text)}
        </span>
      </Body>
    </li>
  );
});
