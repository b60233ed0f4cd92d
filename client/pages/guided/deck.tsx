import { ChevronLeft, ChevronRight, Eye, EyeOff, Maximize, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { ticksIn } from "../../../shared/time.ts";
import { TopBar } from "../../components/page.tsx";
import { useKeys } from "../../session/use-keys.ts";
import { clockTime } from "../../texts/time.ts";
import { dueBy, MINUTES, PHASES, type Phase } from "./pearls.ts";
import "./deck.css";

export type Slide = { phase: Phase; content: ReactNode };

type Props = {
  title: string;
  exit: string;
  slides: Slide[];
  named: boolean;
  onNamed(named: boolean): void;
  tools?: ReactNode;
};

const minutes = (count: number) => clockTime(ticksIn(count * 60));

/** A clicker sends Page Up and Page Down, or the arrows. The address keeps the slide, so Back and a reload return to it. */
export function Deck({ title, exit, slides, named, onNamed, tools }: Props) {
  const { t } = useTranslation();
  const within = (place: number) => Math.max(0, Math.min(slides.length - 1, place));
  const [place, setPlace] = useState(() => within(Number.parseInt(location.hash.slice(1), 10) - 1 || 0));
  const { phase, content } = slides[within(place)] as Slide;

  function go(wanted: number) {
    setPlace(within(wanted));
    history.replaceState(history.state, "", `#${within(wanted) + 1}`);
  }
  const [back, on] = [() => go(place - 1), () => go(place + 1)];
  useKeys({ ArrowLeft: back, ArrowUp: back, PageUp: back, ArrowRight: on, ArrowDown: on, PageDown: on });

  return (
    <div className="deck">
      <TopBar title={`${t("guided.title")} · ${title}`} heading={<span>{title}</span>}>
        {tools}
        <button type="button" className="button quiet" onClick={() => onNamed(!named)}>
          {named ? <EyeOff /> : <Eye />}
          <span className="wide-only">{t(named ? "guided.hide-names" : "guided.show-names")}</span>
        </button>
        {document.fullscreenEnabled && (
          <button
            type="button"
            className="button quiet"
            aria-label={t("guided.full-screen")}
            onClick={toggleFullScreen}
          >
            <Maximize />
          </button>
        )}
        <Link className="button quiet" to={exit} aria-label={t("site.close")}>
          <X />
        </Link>
      </TopBar>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <main tabIndex={0}>{content}</main>
      <nav aria-label={t("guided.phases")}>
        <button type="button" className="button" aria-label={t("guided.back")} disabled={place === 0} onClick={back}>
          <ChevronLeft />
        </button>
        <ol>
          {PHASES.map((name) => {
            const own = slides.flatMap((slide, index) => (slide.phase === name ? index : []));
            return (
              <li key={name}>
                <button type="button" aria-current={name === phase && "step"} onClick={() => go(own[0] ?? place)}>
                  <b>
                    {t(`guided.${name}`)}{" "}
                    {name === phase && own.length > 1 && `${own.indexOf(place) + 1}/${own.length}`}
                  </b>
                  <time>{minutes(MINUTES[name])}</time>
                </button>
              </li>
            );
          })}
        </ol>
        <Stopwatch due={dueBy(phase)} />
        <button
          type="button"
          className="button primary"
          aria-label={t("guided.on")}
          disabled={place === slides.length - 1}
          onClick={on}
        >
          <ChevronRight />
        </button>
      </nav>
    </div>
  );
}

function toggleFullScreen() {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** Runs from the opening of the page. A press starts it again, for a page that was opened ahead of time. */
function Stopwatch({ due }: { due: number }) {
  const { t } = useTranslation();
  const [start, setStart] = useState(() => performance.now());
  const [now, setNow] = useState(start);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const spent = Math.max(0, now - start) / 60_000;
  return (
    <button
      type="button"
      className={spent > due ? "deck-watch late" : "deck-watch"}
      title={t("guided.restart")}
      onClick={() => setStart(performance.now())}
    >
      <b>
        <time>{minutes(spent)}</time> / {minutes(dueBy("summary"))}
      </b>
      {spent > due ? t("guided.late") : t("guided.due", { time: minutes(due) })}
    </button>
  );
}
