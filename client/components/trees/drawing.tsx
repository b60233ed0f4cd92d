import { CircleHelp, ListOrdered, type LucideIcon, Play, Repeat, Split, SquareDashed, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Json } from "../../../shared/json.ts";
import { fieldsOf, valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { useText } from "../../texts/use-text.ts";
import { branchesAt, type Kind, keyOf, kindOf, signalAt } from "./nodes.ts";
import "./drawing.css";

export const ICONS: Record<Kind, LucideIcon> = {
  do: Play,
  check: CircleHelp,
  sequence: ListOrdered,
  first: Split,
  repeat: Repeat,
  run: Zap,
  hole: SquareDashed,
};

/** A game names its words with the phrases `tree.do.<act>`, `tree.with.<act>.<word>`, `tree.check.…` and `tree.on.…`. */
export function useTreeWords(): (...parts: Json[]) => string {
  const { t, i18n } = useTranslation();
  const words = useText();
  return (...parts) => {
    const key = ["tree", ...parts.map((part) => (typeof part === "string" ? part : ""))].join(".");
    return /^[\w.-]+$/.test(key) && i18n.exists(key, { ns: "game" }) ? words({ key }) : t("tree.unknown");
  };
}

type Props = {
  tree: Json | undefined;
  label: string;
  /** Puts a node's `face` in a box of the class `className`. */
  box(at: Path, className: string, face: ReactNode): ReactNode;
  /** Whether the line that leads to a node stands out. */
  isLit?(at: Path): boolean;
};

/** A behaviour tree, from its root on the left. Branches run from top to bottom. The editor and the debugger share it. */
export function TreeDrawing({ tree, label, box, isLit }: Props) {
  const named = useTreeWords();
  function draw(at: Path): ReactNode {
    const [node, branches, signal] = [valueAt(tree, at), branchesAt(tree, at), signalAt(at)];
    return (
      <li key={keyOf(at)} data-lit={isLit?.(at) || undefined} data-signal={signal}>
        {signal !== undefined && <span className="tree-signal">{named("on", signal)}</span>}
        {box(at, `tree-node tree-${kindOf(node)}`, <Face node={node} />)}
        {branches.length > 0 && <ol>{branches.map(draw)}</ol>}
      </li>
    );
  }
  return (
    <ol className="tree" aria-label={label}>
      {draw([])}
    </ol>
  );
}

function Face({ node }: { node: Json | undefined }) {
  const { t, i18n } = useTranslation();
  const named = useTreeWords();
  const kind = kindOf(node);
  const Icon = ICONS[kind];
  const { do: act = null, with: word, seconds, check = null } = fieldsOf(node);
  const details = [
    kind === "check" && named("check", check),
    kind === "do" && word !== undefined && named("with", act, word),
    typeof seconds === "number" && t("tree.for", { seconds: seconds.toLocaleString(i18n.language) }),
  ].filter(Boolean);
  return (
    <>
      <Icon />
      <span>
        <b>{kind === "do" ? named("do", act) : t(kind === "check" ? "tree.only-if" : `tree.${kind}`)}</b>{" "}
        {details.join(", ")}
      </span>
    </>
  );
}
