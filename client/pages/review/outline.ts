import { type Chapter, chaptersOf } from "../../../shared/observer/chapters.ts";
import type { Curve } from "../../../shared/observer/lens.ts";
import { momentsOf } from "../../../shared/observer/moments.ts";
import type { Replay } from "../../../shared/protocol/http.ts";
import { eventsUntil } from "../../../shared/recording/playback.ts";
import type { GameClient } from "../../games/contract.ts";
import { throughLens } from "../../session/lens-guard.ts";
import { clockTime } from "../../texts/time.ts";
import { overviewOf } from "./use-playback.ts";

/** What is read once from a whole recording. `timeAt` is the game's own clock, or else the time played. */
export type Outline = { chapters: Chapter[]; curves: Curve[]; timeAt(tick: number): string };

export function outlineOf(game: GameClient, replay: Replay): Outline {
  const { recording } = replay;
  const cut = () => chaptersOf(game.lens(recording.header.backdrop), recording, overviewOf(replay));
  const chapters = recording.ticks === 0 ? [] : (throughLens(cut) ?? []);
  return { chapters, curves: curvesIn(game, replay), timeAt: clockOf(game, replay) };
}

export function curvesIn(game: GameClient, replay: Replay): Curve[] {
  const { recording } = replay;
  const moments = momentsOf(recording, overviewOf(replay));
  return throughLens(() => game.lens(recording.header.backdrop).curves(recording.ticks, moments)) ?? [];
}

export function clockOf(game: GameClient, replay: Replay): Outline["timeAt"] {
  const { recording } = replay;
  return game.clock?.(recording.header.backdrop, eventsUntil(recording, Infinity, overviewOf(replay))) ?? clockTime;
}
