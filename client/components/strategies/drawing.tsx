import { Columns3, CornerDownRight, type LucideIcon, Target, Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { type Behaviour, childrenOf, type Need, type Strategy } from "../../../shared/strategy.ts";
import { behaviourIn } from "./graph.ts";
import { useStrategyWords } from "./words.ts";
import "./drawing.css";

export const KIND_ICONS: Record<Behaviour["kind"], LucideIcon> = {
  task: Target,
  logical: Workflow,
  parallel: Columns3,
};

type Props = {
  graph: Strategy;
  label: string;
  /** Makes the head of a behaviour's box from its `face`. `way` is the ids that lead to it, its own last. */
  head(way: string[], face: ReactNode): ReactNode;
  /** In a strategy that runs, whether the behaviour at the end of a way does. */
  isRunning?(way: string[]): boolean;
};

/**
 * A strategy as boxes within boxes, each under the conditions or the importance that lead to it. The editor and the
 * debugger share it. In one that runs, only what runs is opened. In any other, a behaviour with several parents is
 * opened once, so that a draft's cycles end too.
 */
export function StrategyDrawing({ graph, label, head, isRunning }: Props) {
  const { say } = useStrategyWords();
  const opened = new Set<string>();
  function draw(way: string[], lead?: ReactNode): ReactNode {
    const id = way.at(-1) as string;
    const behaviour = behaviourIn(graph, id);
    const children = behaviour ? childrenOf(behaviour) : [];
    const runs = isRunning?.(way);
    const isOpen = runs ?? !opened.has(id);
    const showsChildren = isOpen && children.length > 0;
    if (showsChildren) opened.add(id);
    return (
      <>
        {lead}
        <div className={`strategy-box ${behaviour?.kind ?? "gone"}`} data-running={runs}>
          {head(
            way,
            <Face
              id={id}
              behaviour={behaviour}
              note={runs === undefined && !isOpen && children.length > 0 && say("repeated")}
            />,
          )}
          {showsChildren && behaviour && (
            <ol>
              {[...children.entries()].map(([at, child]) => (
                <li key={at}>{draw([...way, child], <Lead parent={behaviour} at={at} />)}</li>
              ))}
            </ol>
          )}
        </div>
      </>
    );
  }
  return (
    <section className="strategy" aria-label={label}>
      {draw([graph.root])}
    </section>
  );
}

function Face({ id, behaviour, note }: { id: string; behaviour: Behaviour | undefined; note: string | false }) {
  const { say, named, need } = useStrategyWords();
  const Icon = KIND_ICONS[behaviour?.kind ?? "task"];
  const listed = (verb: "needs" | "takes", needs: Need[]) =>
    needs.length > 0 && `${say(verb)} ${needs.map(need).join(", ")}`;
  const details =
    behaviour?.kind === "task"
      ? [
          named("task", behaviour.task),
          listed("needs", behaviour.indispensable),
          listed("takes", behaviour.reinforcing),
        ]
      : [say(behaviour?.kind ?? "gone"), note];
  const name = named("behaviour", id);
  return (
    <>
      <Icon />
      <span>
        <b>{name}</b> <small>{details.filter((detail) => detail && detail !== name).join(" · ")}</small>
      </span>
    </>
  );
}

/** What leads a behaviour to one of its children. */
function Lead({ parent, at }: { parent: Behaviour; at: number }) {
  const { say, named, condition, percent } = useStrategyWords();
  if (parent.kind === "task") return null;
  let lines: string[];
  if (parent.kind === "parallel") {
    const own = parent.children[at]?.importance ?? 0;
    const total = parent.children.reduce((sum, { importance }) => sum + importance, 0);
    lines = [`${say("importance")} ${own} (${percent(total > 0 ? own / total : 0)})`];
  } else {
    const ways = parent.transitions.filter(({ to }) => to === parent.states[at]);
    lines = ways.map(({ from, when }) => {
      const conditions =
        when.length > 0 ? `${say("if")} ${when.map(condition).join(`\n${say("and")} `)}` : say("otherwise");
      return from === undefined ? conditions : `${say("from")} ${named("behaviour", from)} · ${conditions}`;
    });
    if (at === 0 || lines.length === 0) lines.unshift(say(at === 0 ? "first" : "never"));
  }
  return [...lines.entries()].map(([line, words]) => (
    <p key={line} className="strategy-lead">
      {parent.kind === "logical" && <CornerDownRight />}
      {words}
    </p>
  ));
}
