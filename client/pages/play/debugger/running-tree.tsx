import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Panel, Running } from "../../../../shared/inspection.ts";
import { isWithin } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { TreeDrawing } from "../../../components/trees/drawing.tsx";
import { branchesAt, keyOf } from "../../../components/trees/nodes.ts";
import { useText } from "../../../texts/use-text.ts";
import "./running-tree.css";

export function RunningTree({ title, tree, path, seconds }: Running & Pick<Panel, "title">) {
  const { t, i18n } = useTranslation();
  const words = useText();
  /** To get so far, a sequence's earlier branches must have succeeded, and those of a `first` have failed. */
  const outcomes = new Map<string, "succeeded" | "failed">();
  let running: Path = [];
  for (const taken of path) {
    const branches = branchesAt(tree, running);
    for (const earlier of branches.slice(0, taken)) {
      if (earlier.at(-2) === "sequence") outcomes.set(keyOf(earlier), "succeeded");
      if (earlier.at(-2) === "first") outcomes.set(keyOf(earlier), "failed");
    }
    running = branches[taken] ?? running;
  }
  const isLit = (at: Path) => isWithin(running, at);
  const lasted = seconds?.toLocaleString(i18n.language, { minimumFractionDigits: 1 });

  function box(at: Path, className: string, face: ReactNode) {
    const outcome = outcomes.get(keyOf(at));
    const Outcome = outcome === "succeeded" ? Check : X;
    const isRunning = keyOf(at) === keyOf(running) && branchesAt(tree, at).length === 0;
    return (
      <div className={className} data-idle={!isLit(at) || undefined} aria-current={isRunning ? "step" : undefined}>
        {face}
        {isRunning && <small>{lasted ? t("debugger.running-for", { seconds: lasted }) : t("debugger.running")}</small>}
        {outcome && (
          <Outcome className={`debugger-outcome ${outcome}`} role="img" aria-label={t(`debugger.${outcome}`)} />
        )}
      </div>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <div className="debugger-tree" tabIndex={0}>
      <TreeDrawing tree={tree} label={words(title)} box={box} isLit={isLit} />
    </div>
  );
}
