import { CircleAlert, TriangleAlert } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { isWithin, valueAt } from "../../../shared/paths.ts";
import type { Path, Problem } from "../../../shared/problem.ts";
import { useEditing, useSought, useValue } from "../forms/editing.ts";
import { ProblemLines } from "../forms/problems.tsx";
import { useShown } from "../forms/use-shown.ts";
import { TreeDrawing } from "./drawing.tsx";
import { type Direction, type Edited, HOLE, move, remove, shift } from "./edits.ts";
import { NodeFields } from "./node-fields.tsx";
import { addressesIn, branchesAt, isGroup, keyOf, kindOf, parentOf } from "./nodes.ts";
import { TreeTools } from "./tools.tsx";
import { useDragging } from "./use-dragging.ts";
import type { Vocabulary } from "./vocabulary.ts";
import "./editor.css";

const ARROWS: Record<string, Direction> = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "out", ArrowRight: "in" };

/** Edits the behaviour tree at `path` in a work's script. */
export function TreeEditor({ path, label, vocabulary }: { path: Path; label: string; vocabulary: Vocabulary }) {
  const { t } = useTranslation();
  const { value, problems, set } = useValue(path);
  const tree = value ?? HOLE;
  const addresses = addressesIn(tree);
  /** The deepest node that a path in the tree leads through. */
  const nodeAt = (inner: Path) => addresses.findLast((at) => isWithin(inner, at)) ?? [];
  const [chosen, choose] = useShown((sought) =>
    isWithin(sought, path) ? keyOf(nodeAt(sought.slice(path.length))) : undefined,
  );
  const selected = nodeAt(JSON.parse(chosen ?? "[]"));
  const problemsOf = (at: Path) =>
    problems.filter((each) => keyOf(nodeAt(each.path?.slice(path.length) ?? [])) === keyOf(at));

  const keys = useId();
  const frame = useSought<HTMLDivElement>(path);
  const wantsFocus = useRef(false);
  const { sought } = useEditing();
  const answered = useRef<typeof sought>(undefined);
  useEffect(() => {
    const isSought = sought !== answered.current && isWithin(sought?.path, path);
    answered.current = sought;
    if (wantsFocus.current || isSought) frame.current?.querySelector<HTMLElement>(".tree [aria-pressed=true]")?.focus();
    wantsFocus.current = false;
  });

  function select(at: Path | undefined) {
    if (!at) return;
    wantsFocus.current = true;
    choose(keyOf(at));
  }

  function apply(edited: Edited | undefined) {
    if (edited) set(edited.tree);
    select(edited?.at);
  }

  function neighbour(direction: Direction): Path | undefined {
    if (direction === "out") return parentOf(selected);
    if (direction === "in") return branchesAt(tree, selected)[0];
    return addresses[addresses.indexOf(selected) + (direction === "up" ? -1 : 1)];
  }

  function onKeyDown(event: KeyboardEvent) {
    const direction = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction && event.shiftKey) apply(shift(tree, selected, direction));
    else if (direction) select(neighbour(direction));
    else if (event.key === "Delete" || event.key === "Backspace") apply(remove(tree, selected));
    else if (event.key === "Enter")
      frame.current?.querySelector<HTMLElement>(".tree-fields :is(select, input)")?.focus();
    else return;
    event.preventDefault();
  }

  const { drag, handlersOf } = useDragging(
    (from, { at, side }) => move(tree, from, at, side) !== undefined,
    (from, { at, side }) => apply(move(tree, from, at, side)),
  );

  function box(at: Path, className: string, face: ReactNode) {
    const [key, kind] = [keyOf(at), kindOf(valueAt(tree, at))];
    const isSelected = key === keyOf(selected);
    const dragged = drag && keyOf(drag.from) === key ? drag : undefined;
    const handlers = handlersOf(at);
    return (
      <button
        type="button"
        className={className}
        style={dragged && { translate: `${dragged.by[0]}px ${dragged.by[1]}px` }}
        data-at={key}
        data-holds={isGroup(kind) || kind === "hole" || undefined}
        data-dragged={dragged && true}
        data-drop={drag?.drop && keyOf(drag.drop.at) === key ? drag.drop.side : undefined}
        aria-pressed={isSelected}
        aria-describedby={isSelected ? keys : undefined}
        tabIndex={isSelected ? 0 : -1}
        {...handlers}
        onPointerDown={(event) => {
          select(at);
          handlers.onPointerDown(event);
        }}
        // Assistive tools click without a pointer. A pointer's own click may follow a drop, and must not undo its selection.
        onClick={({ detail }) => detail === 0 && select(at)}
        onKeyDown={onKeyDown}
      >
        {face}
        <Trouble problems={problemsOf(at)} inFull={!isGroup(kind)} />
      </button>
    );
  }

  return (
    <div ref={frame} className="tree-editor">
      <TreeTools {...{ tree, vocabulary, apply }} at={selected} />
      <div className="tree-canvas">
        <TreeDrawing tree={tree} label={label} box={box} />
      </div>
      <NodeFields key={keyOf(selected)} path={[...path, ...selected]} vocabulary={vocabulary}>
        <ProblemLines
          problems={problemsOf(selected).filter(({ path: at = [] }) => !OWN_FIELDS.includes(`${at.at(-1)}`))}
        />
      </NodeFields>
      <p id={keys} className="soft small">
        {t("tree.keys")}
      </p>
    </div>
  );
}

/** These have a field that shows their problems. */
const OWN_FIELDS = ["with", "seconds", "check"];

/** A group's box is too small for words. Its problems are spelt out once it is selected. */
function Trouble({ problems, inFull }: { problems: Problem[]; inFull: boolean }) {
  const { t } = useTranslation();
  if (problems.length === 0) return null;
  const isError = problems.some(({ severity }) => severity === "error");
  const Icon = isError ? CircleAlert : TriangleAlert;
  return (
    <span className="tree-trouble" data-error={isError}>
      {inFull ? <ProblemLines problems={problems} /> : <Icon role="img" aria-label={t("forms.problems")} />}
    </span>
  );
}
