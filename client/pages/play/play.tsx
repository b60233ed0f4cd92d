import { WifiOff } from "lucide-react";
import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { type LoaderFunctionArgs, Navigate, replace, useLoaderData } from "react-router";
import type { Json } from "../../../shared/json.ts";
import type { Door, Joined, Site } from "../../../shared/protocol/http.ts";
import type { Reply } from "../../../shared/protocol/messages.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask, need } from "../../api.ts";
import { Loading } from "../../components/loading.tsx";
import { Page } from "../../components/page.tsx";
import { Refused } from "../../components/refused.tsx";
import { enter, mayStart, playerAt } from "../../identity.ts";
import { linkForOthers } from "../../links.ts";
import { loadGame } from "../../session/load-game.ts";
import { useEscort } from "../lessons/use-escort.ts";
import { Announcement } from "./class-controls.tsx";
import type { Context } from "./context.ts";
import { Live } from "./live.ts";
import { Lobby } from "./lobby.tsx";
import { Playing } from "./playing.tsx";
import "./play.css";

const REFUSAL_SHOWN_MS = 4_000;

export async function loader({ params: { code = "" } }: LoaderFunctionArgs) {
  const [door, site] = await Promise.all([need<Door>(`codes/${encodeURIComponent(code)}`), need<Site>("site")]);
  const player = playerAt(door) ?? (await visit(door, site));
  if (player === undefined) throw replace(door.lesson ? `/class/${door.lesson.code}` : `/join/${door.code}`);
  if (door.phase === "ended") throw replace(pathOnceEnded(door, site));
  return { door, site, live: new Live(door.code, player), game: await loadGame(door.briefing.game) };
}

/** An instructor needs no name to enter a room of their own class. */
async function visit({ id, lesson }: Door, { account }: Site): Promise<number | undefined> {
  const joined = lesson && account ? await ask<Joined>(`sessions/${id}/visits`, {}) : undefined;
  if (!joined || isRefusal(joined)) return undefined;
  enter(joined);
  return joined.player;
}

/** A learner's class may have gone on to another round. */
const pathOnceEnded = ({ id, lesson }: Door, { account }: Site) =>
  lesson && !account ? `/class/${lesson.code}` : `/debrief/${id}`;

export function Component() {
  const { t } = useTranslation();
  const { door, site, live, game } = useLoaderData<typeof loader>();
  const snapshot = useSyncExternalStore(live.subscribe, live.snapshot);
  const [refusal, report] = usePassingRefusal();
  const act = useCallback((action: Json) => void live.act(action).then(report), [live, report]);
  const { link, status } = snapshot;
  const { lesson } = door;
  const me = status?.people.find(({ number }) => number === live.player);
  useEscort(me && !me.instructor && link !== "replaced" ? lesson?.code : undefined, door.id);

  if (isRefusal(link) && link.refused === "ended") return <Navigate replace to={pathOnceEnded(door, site)} />;
  if (isRefusal(link) && link.refused === "removed" && lesson) return <Navigate replace to={`/class/${lesson.code}`} />;
  if (isRefusal(link)) throw link;
  if (link === "replaced") return <Replaced onReturn={() => live.connect()} />;
  if (!status || !me) return <Loading label={link === "lost" ? t("refusal.unreachable") : undefined} />;

  const context: Context = {
    code: door.code,
    joinLink: linkForOthers(site, `/join/${door.code}`),
    briefing: door.briefing,
    lesson,
    mayStart: mayStart(site),
    status,
    me,
    leader: status.people.find(({ number }) => number === status.leader) ?? me,
    async request(type, message) {
      const reply = await live.request(type, message);
      report(reply);
      return reply;
    },
  };
  const notices = (
    <>
      {link === "lost" && (
        <p className="notice warning" role="alert">
          <WifiOff />
          {t(me.seat === null ? "play.lost-watching" : "play.lost")}
        </p>
      )}
      {!me.instructor && <Announcement key={door.id} chat={snapshot.chat} />}
      <Refused refusal={refusal} />
    </>
  );
  if (status.phase === "lobby") return <Lobby context={context} notices={notices} />;
  return (
    <Playing
      key={door.id}
      id={door.id}
      {...{ context, game, snapshot, act, notices }}
      now={live.now}
      inspect={live.inspect}
    />
  );
}

/** The last refusal, for a few seconds. */
function usePassingRefusal(): [Refusal | undefined, (reply: Reply) => void] {
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    const timer = refusal && setTimeout(() => setRefusal(undefined), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return [refusal, useCallback((reply) => setRefusal(isRefusal(reply) ? reply : undefined), [])];
}

function Replaced({ onReturn }: { onReturn(): void }) {
  const { t } = useTranslation();
  return (
    <Page narrow>
      <h1>{t("play.replaced")}</h1>
      <button type="button" className="button primary" onClick={onReturn}>
        {t("play.here")}
      </button>
    </Page>
  );
}
