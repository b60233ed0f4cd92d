import { Coins } from "lucide-react";
import { useId } from "react";
import { PATROLS } from "../../../../shared/games/arena/ruleset.ts";
import type { View } from "../../../../shared/games/arena/view.ts";
import { ChildSketch } from "../art/sketch.tsx";
import { whyNotRecruit } from "../choices.ts";
import type { Board } from "../use-board.ts";
import { useWording } from "../words/use-wording.ts";
import { TraitLine } from "./symbols.tsx";

/** These stay within reach of the keyboard while they are refused, so that the focus lasts from turn to turn. */

export function RecruitCards({ board, own }: { board: Board; own: View }) {
  const { say, words } = useWording();
  const id = useId();
  return (
    <fieldset className="arena-recruits" aria-label={say("recruit")}>
      {PATROLS.map((patrol, index) => {
        const traits = own.rules.patrols[patrol];
        const refusal = board.plays ? whyNotRecruit(own, patrol) : "not-your-turn";
        return (
          <button
            key={patrol}
            type="button"
            aria-label={say("recruit.one-of", { patrol: say(patrol), price: say("tokens", { count: traits.cost }) })}
            aria-describedby={id + patrol}
            aria-keyshortcuts={String(index + 1)}
            aria-disabled={refusal !== undefined}
            title={refusal && words({ key: `refusal.${refusal}` })}
            onClick={() => board.plays && board.give({ type: "recruit", patrol })}
          >
            <ChildSketch side={own.side} patrol={patrol} id={index} height={54} />
            <b>{say(patrol)}</b>
            <span className="arena-price">
              <Coins />
              {traits.cost}
            </span>
            <span id={id + patrol}>
              <TraitLine traits={traits} />
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}

export function Purse({ own: { tokens, posts, side, rules } }: { own: View }) {
  const { say } = useWording();
  const income = rules.income.base + rules.income.post * posts.filter(({ owner }) => owner === side).length;
  return (
    <p className="arena-purse">
      <b>
        <Coins />
        {say("tokens", { count: tokens })}
      </b>
      <small>{say("income", { count: income })}</small>
    </p>
  );
}

export function EndTurn({ board: { plays, ready, recruitable, own, endTurn } }: { board: Board }) {
  const { say } = useWording();
  const isDone = plays && ready.length === 0 && (recruitable.length === 0 || own?.children.length !== 0);
  return (
    <button
      type="button"
      className={isDone ? "button primary arena-end" : "button arena-end"}
      aria-disabled={!plays}
      aria-keyshortcuts="E"
      onClick={() => plays && endTurn()}
    >
      {say("end-turn")}
      {ready.length > 0 && <small>{say("idle", { count: ready.length })}</small>}
    </button>
  );
}
