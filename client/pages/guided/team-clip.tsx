import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Replay } from "../../../shared/protocol/http.ts";
import type { Note } from "../../../shared/protocol/notes.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { Loading } from "../../components/loading.tsx";
import { Refused } from "../../components/refused.tsx";
import type { GameClient } from "../../games/contract.ts";
import { clockOf } from "../review/outline.ts";
import { unnamedReplay } from "./anonymity.ts";
import { replayOf } from "./class-teams.ts";
import { Clip } from "./clip.tsx";

type Props = {
  game: GameClient;
  session: string;
  /** Without one, the clip is of the session's end. */
  tick: number | undefined;
  notes: readonly Note[];
  /** Null shows names. */
  mask: ((text: string) => string) | null;
  children: ReactNode;
};

/** One team's clip. Its replay is fetched when it opens, and let go when it closes. */
export function TeamClip({ session, ...props }: Props) {
  const { t } = useTranslation();
  const [replay, setReplay] = useState<Replay | Refusal>();
  useEffect(() => {
    if (!replay) void replayOf(session).then(setReplay);
  }, [session, replay]);
  if (replay && !isRefusal(replay)) return <Loaded replay={replay} {...props} />;
  return (
    <div className="slide-clip">
      <div className="stack">
        {!replay && <Loading />}
        <Refused refusal={replay} />
        {replay && (
          <button type="button" className="button" onClick={() => setReplay(undefined)}>
            {t("site.retry")}
          </button>
        )}
      </div>
      <div className="clip-side">{props.children}</div>
    </div>
  );
}

function Loaded({ game, replay, tick, notes, mask, children }: Omit<Props, "session"> & { replay: Replay }) {
  const shown = useMemo(() => (mask ? unnamedReplay(replay, mask) : replay), [replay, mask]);
  const timeAt = useMemo(() => clockOf(game, replay), [game, replay]);
  return (
    <Clip {...{ game, notes, timeAt }} replay={shown} tick={tick ?? replay.recording.ticks}>
      {children}
    </Clip>
  );
}
