import { useMemo, useSyncExternalStore } from "react";
import type { SeatId, Viewer } from "../../../shared/audience.ts";
import type { Replay } from "../../../shared/protocol/http.ts";
import { entitiesAt, eventsUntil } from "../../../shared/recording/playback.ts";
import type { GameProps } from "../../games/contract.ts";
import { logOf } from "../../session/log.ts";
import { useName } from "../../texts/use-name.ts";
import type { Playhead } from "./playhead.ts";

/** Where seats are opposed, little is public, so their replay shows what any of them saw. */
export function overviewOf({ instructor, recording }: Replay) {
  return recording.header.briefing.opposed ? "gallery" : instructor ? "instructor" : "spectator";
}

/** What a game is given to draw the playhead's moment from a seat, and the whole log as that seat heard it. */
export function usePlayback(replay: Replay, playhead: Playhead, seat: SeatId | null) {
  const nameOf = useName();
  const { recording, tenures, chat } = replay;
  const { briefing, backdrop } = recording.header;
  const position = useSyncExternalStore(playhead.subscribe, playhead.position);
  const { tick } = position;

  const overview = overviewOf(replay);
  const viewer = useMemo((): Viewer => (seat === null ? overview : { seat }), [seat, overview]);
  const heard = useMemo(() => eventsUntil(recording, Infinity, viewer), [recording, viewer]);
  const listed = useMemo(() => logOf(heard, chat), [heard, chat]);
  // As in live play, a game gets a new list only when there is a new event.
  const count = heard.findLastIndex((event) => event.tick <= tick) + 1;
  const events = useMemo(() => heard.slice(0, count), [heard, count]);
  const entities = useMemo(() => entitiesAt(recording, tick, viewer), [recording, tick, viewer]);
  const cast = briefing.seats.map((role) => {
    const player = tenures.findLast((tenure) => tenure.seat === role.id && tenure.tick <= tick)?.player;
    return { ...role, player: player ? nameOf(player) : null };
  });
  const props: GameProps = { backdrop, view: { entities, events, cast, seat, tick }, now: playhead.now };
  return { position, listed, props };
}
