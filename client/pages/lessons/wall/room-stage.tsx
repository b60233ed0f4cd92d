import { Suspense, useCallback, useEffect, useRef, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import type { Seat } from "../../../../shared/briefing.ts";
import type { Team } from "../../../../shared/protocol/wall.ts";
import { Loading } from "../../../components/loading.tsx";
import type { GameClient } from "../../../games/contract.ts";
import { DirectedStage } from "../../../session/directed-stage.tsx";
import type { WallLink } from "../wall-link.ts";

/** Over a longer gap between two scenes, figures wait rather than crawl. */
const LONGEST_GLIDE_MS = 1_000;

type Props = { link: WallLink; game: GameClient; team: Team; seats: readonly Seat[] };

/**
 * A team's room as its instructor sees it. It listens by itself, so that the rest of the wall is not redrawn. A lesson's
 * rooms share a backdrop, so one stage serves them all: to it, another team is no more than a seek.
 */
export function RoomStage({ link, game, team: { session, members }, seats }: Props) {
  const { t } = useTranslation();
  const sight = useSyncExternalStore(link.subscribe, link.sight);
  const now = useGlide(sight?.session, sight?.tick ?? 0);
  useEffect(() => {
    link.enlarge(session);
    return () => link.enlarge(null);
  }, [link, session]);

  const loading = <Loading label={t("stage.loading")} />;
  if (!sight) return loading;
  const { backdrop, entities, events, tick } = sight;
  const cast = seats.map((seat) => ({ ...seat, player: members.find((each) => each.seat === seat.id)?.name ?? null }));
  return (
    <div className="room-stage" aria-busy={sight.session !== session}>
      <Suspense fallback={loading}>
        <DirectedStage
          bare
          game={game}
          backdrop={backdrop}
          view={{ entities, events, cast, seat: null, tick }}
          now={now}
        />
      </Suspense>
    </div>
  );
}

/** Goes from the tick before to the latest in the time that the latest took to come, so it never runs ahead. */
function useGlide(session: string | undefined, tick: number): () => number {
  const glide = useRef({ session, from: tick, to: tick, at: 0, lasts: 1 });
  useEffect(() => {
    const [last, at] = [glide.current, performance.now()];
    const from = last.session === session ? last.to : tick;
    glide.current = { session, from, to: tick, at, lasts: Math.max(1, Math.min(LONGEST_GLIDE_MS, at - last.at)) };
  }, [session, tick]);
  return useCallback(() => {
    const { from, to, at, lasts } = glide.current;
    return from + (to - from) * Math.min(1, (performance.now() - at) / lasts);
  }, []);
}
