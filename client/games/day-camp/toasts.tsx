import { memo } from "react";
import type { Recorded } from "../../../shared/event.ts";
import type { CampEvent } from "../../../shared/games/day-camp/events.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { Avatar } from "./parts/avatar.tsx";
import type { CampProps } from "./props.ts";
import { useWording } from "./words/use-wording.ts";
import "./toasts.css";

/** Long enough for a toast's animation to end at the highest speed. It is the animation that takes it away. */
const KEPT_TICKS = 30 * TICKS_PER_SECOND;
const MOST_SHOWN = 2;

type News = Recorded<
  Extract<CampEvent, { kind: "discovery" | "chapter" | "outburst" | "wish" | "missing" | "recovered" }>
>;

const isNews = (event: Recorded<CampEvent>): event is News =>
  event.kind === "discovery" ||
  event.kind === "chapter" ||
  event.kind === "outburst" ||
  event.kind === "missing" ||
  event.kind === "recovered" ||
  (event.kind === "wish" && event.data.met);

export function Toasts({ view: { events, entities, tick } }: Pick<CampProps, "view">) {
  const recent = events.slice(events.findLastIndex((event) => event.tick < tick - KEPT_TICKS) + 1);
  return (
    <div className="camp-toasts" data-raised={entities.some(({ kind }) => kind === "parent")}>
      {recent
        .filter(isNews)
        .slice(-MOST_SHOWN)
        .map((news) => (
          <Toast key={news.sequence} news={news} />
        ))}
    </div>
  );
}

const Toast = memo(function Toast({ news }: { news: News }) {
  const { say, words, name } = useWording();
  const { child } = news.data;
  return (
    <div className={`camp-toast ${news.kind}`}>
      <Avatar who={child} size={40} />
      <p>
        <strong>{say(news.kind === "chapter" && news.data.last ? "toast.story" : `toast.${news.kind}`)}</strong>
        {news.kind === "wish" ? say("toast.pleased", { child: name(child) }) : news.text && words(news.text)}
      </p>
    </div>
  );
});
