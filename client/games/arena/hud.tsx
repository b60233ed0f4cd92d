import { Flag, Timer } from "lucide-react";
import { SIDES, type Side } from "../../../shared/games/arena/ruleset.ts";
import { Emblem, sideColour } from "./parts/symbols.tsx";
import type { ArenaProps } from "./props.ts";
import { HURRY_SECONDS, secondsLeft } from "./turn-clock.ts";
import type { Board } from "./use-board.ts";
import { useWording } from "./words/use-wording.ts";

type Props = Pick<ArenaProps, "backdrop" | "view"> & { board: Board };

export function Hud({ board, backdrop, view }: Props) {
  const { say } = useWording();
  const { round, turn, rules, result } = board.match;
  const seconds = secondsLeft(board.match, view.tick);
  return (
    <section className="arena-hud" aria-label={say("score")}>
      {SIDES.map((side) => (
        <Score key={side} {...{ board, backdrop, view, side }} />
      ))}
      <p className="arena-turn" data-yours={board.plays} style={sideColour(result?.winner ?? turn)}>
        <b role="status">{useHeadline(board)}</b>
        <small>
          {round === rules.rounds && !result ? say("round.last") : say("round", { round, rounds: rules.rounds })}
          {!result && seconds <= HURRY_SECONDS && (
            <span>
              <Timer />
              {say("turn.left", { seconds })}
            </span>
          )}
        </small>
      </p>
    </section>
  );
}

/** Whose turn it is, or who has won. */
export function useHeadline({ match: { result, turn }, own }: Board): string {
  const { say } = useWording();
  if (!result) return turn === own?.side ? say("turn.yours") : say("turn.of", { side: say(turn) });
  if (!result.winner) return say("won.nobody");
  return result.winner === own?.side ? say("won.you") : say("won.by", { side: say(result.winner) });
}

function Score({ board: { match }, backdrop, view, side }: Props & { side: Side }) {
  const { say, words } = useWording();
  const bot = backdrop.bots.find(({ id }) => id === match.bots[side]);
  const player = view.cast.find(({ id }) => id === side)?.player ?? (bot && words(bot.name));
  return (
    <div className={`arena-score ${side}`} style={sideColour(side)}>
      <Emblem side={side} />
      <p>
        <b>{[say(side), player].filter(Boolean).join(" · ")}</b>
        <small>{say("posts", { count: match.posts.filter(({ owner }) => owner === side).length })}</small>
      </p>
      {match.flags[side].carried && (
        <span className="chip danger">
          <Flag />
          {say("flag.taken")}
        </span>
      )}
      <strong role="img" aria-label={say("points", { count: match.points[side] })} title={say("debrief.points")}>
        {match.points[side]}
      </strong>
    </div>
  );
}
