import type { ReactNode } from "react";
import type { Panel, Strategic } from "../../../../shared/inspection.ts";
import { StrategyDrawing } from "../../../components/strategies/drawing.tsx";
import { runningWays } from "../../../components/strategies/graph.ts";
import { useStrategyWords } from "../../../components/strategies/words.ts";
import { useText } from "../../../texts/use-text.ts";

/** A strategy's graph, in which each running behaviour has its share of the resources, and each task what it was given. */
export function RunningStrategy({ title, strategy, running }: Strategic & Pick<Panel, "title">) {
  const words = useText();
  const { say, percent } = useStrategyWords();
  const ways = runningWays(strategy, running);

  function head(way: string[], face: ReactNode) {
    const { share, resources } = ways.get(String(way)) ?? {};
    const isTask = strategy.behaviours[way.at(-1) as string]?.kind === "task";
    return (
      <div>
        {face}
        {share !== undefined && (
          <span className="chip good" title={say("share")}>
            {say("running")} · {percent(share)}
          </span>
        )}
        {isTask && resources && (
          <p className="strategy-given">{resources.length > 0 ? resources.map(words).join(", ") : say("nothing")}</p>
        )}
      </div>
    );
  }
  return (
    <StrategyDrawing graph={strategy} label={words(title)} head={head} isRunning={(way) => ways.has(String(way))} />
  );
}
