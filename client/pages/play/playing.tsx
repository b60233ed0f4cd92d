import { Pause, Play } from "lucide-react";
import { lazy, type ReactNode, Suspense, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Json } from "../../../shared/json.ts";
import { takesActions } from "../../../shared/protocol/session.ts";
import type { GameClient, GameProps } from "../../games/contract.ts";
import { DirectedStage } from "../../session/directed-stage.tsx";
import { EventList } from "../../session/event-list.tsx";
import { logOf } from "../../session/log.ts";
import { Screen } from "../../session/screen.tsx";
import { Picking } from "../../stage/picking.ts";
import { useName } from "../../texts/use-name.ts";
import { useBookmarks } from "../lessons/bookmarks.tsx";
import { ChatInput } from "./chat-input.tsx";
import type { Context } from "./context.ts";
import { CueButtons } from "./cue-buttons.tsx";
import { type Ask, useDebugger } from "./debugger/use-debugger.ts";
import { Ending } from "./ending.tsx";
import { Failure } from "./failure.tsx";
import type { Snapshot } from "./live.ts";
import { PlayBar } from "./play-bar.tsx";
import { RoleBanner } from "./role-banner.tsx";
import { WatchList } from "./watch-list.tsx";

const Debugger = lazy(() => import("./debugger/debugger.tsx"));

type Props = {
  id: string;
  context: Context;
  game: GameClient;
  snapshot: Snapshot;
  now(): number;
  act(action: Json): void;
  inspect: Ask;
  notices: ReactNode;
};

export function Playing({ id, context, game, snapshot, now, act, inspect, notices }: Props) {
  const { t } = useTranslation();
  const nameOf = useName();
  const { Stage, Panel, Portrait, clock } = game;
  const { briefing, lesson, status, me } = context;
  const { backdrop, entities, events, chat, tick, secondsLeft, link } = snapshot;
  const listed = useMemo(() => logOf(events, chat), [events, chat]);
  const observes = me.seat === null && (me.instructor || lesson !== undefined);
  const moment = { session: id, tick, ...(!me.instructor && { player: me.number }) };
  const bookmarks = useBookmarks((observes || me.instructor) && status.phase !== "ended" ? moment : undefined);
  const timeAt = useMemo(() => clock?.(backdrop, events), [clock, backdrop, events]);
  const debugging = useDebugger(
    inspect,
    me.instructor && status.phase !== "ended",
    status.phase === "paused" ? tick : undefined,
  );

  const cast = briefing.seats.map((seat) => {
    const holder = status.people.find((person) => person.seat === seat.id);
    if (!holder) return { ...seat, player: null };
    return { ...seat, player: holder.present ? nameOf(holder) : t("lobby.away", { name: nameOf(holder) }) };
  });
  const mayAct = me.seat !== null && takesActions(status.phase, briefing) && link === "open";
  const props: GameProps = {
    backdrop,
    view: { entities, events, cast, seat: me.seat, tick },
    now,
    act: mayAct ? act : undefined,
  };

  return (
    <Screen
      bar={<PlayBar context={context} tick={tick} secondsLeft={secondsLeft} debugging={debugging} />}
      stage={
        <Picking value={debugging.open ? debugging.picking : undefined}>
          {me.seat === null ? <DirectedStage game={game} {...props} /> : <Stage {...props} />}
        </Picking>
      }
      notices={
        <>
          {status.phase === "paused" && <Paused context={context} />}
          {status.failure !== undefined && <Failure cause={status.failure} />}
          {notices}
          {bookmarks.receipt}
        </>
      }
    >
      {debugging.open && (
        <Suspense>
          <Debugger
            {...{ context, debugging, tick }}
            portrait={(entity) => Portrait && <Portrait {...props} entity={entity} />}
          />
        </Suspense>
      )}
      {status.phase === "ended" ? (
        <Ending id={id} context={context} />
      ) : (
        <>
          <RoleBanner context={context} />
          <div className="scrolls">
            {observes && (
              <WatchList
                lesson={me.instructor ? undefined : lesson}
                counts={bookmarks.counts}
                onSeen={bookmarks.drop}
              />
            )}
            <CueButtons context={context} entities={entities} />
            <Panel {...props} />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
          <section className="live-log" role="log" aria-label={t("play.log")} tabIndex={0}>
            <EventList events={listed} seats={briefing.seats} current={listed.at(-1)} timeAt={timeAt} />
          </section>
          {status.people.length > 1 && <ChatInput context={context} />}
        </>
      )}
    </Screen>
  );
}

function Paused({ context: { briefing, status, me, leader, request } }: { context: Context }) {
  const { t } = useTranslation();
  const nameOf = useName();
  if (status.stopped === "database" || (status.held && !me.instructor)) {
    return (
      <p className="notice warning" role="status">
        <Pause />
        {t(status.stopped === "database" ? "play.stopped-database" : "refusal.held")}
      </p>
    );
  }
  // A game may play down a pause that its players chose, but not one that took them by surprise.
  const slim = briefing.ordersInPause && status.stopped !== "restart";
  return (
    <p className={slim ? "notice warning slim" : "notice warning"} role="status">
      <Pause />
      {status.stopped === "restart" && <span>{t("play.stopped-restart")}</span>}
      {me === leader ? t("play.paused") : t("play.paused-by", { name: nameOf(leader) })}
      {slim && me.seat !== null && <span>{t("play.orders")}</span>}
      {me === leader && (
        <button type="button" className={slim ? "button quiet" : "button primary"} onClick={() => request("resume")}>
          <Play />
          {t("play.resume")}
        </button>
      )}
    </p>
  );
}
