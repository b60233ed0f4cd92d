import { ArrowLeft, Sparkles, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { fieldsOf, isWithin, withValue } from "../../../../shared/paths.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField } from "../../../components/forms/fields.tsx";
import { ProblemCount } from "../../../components/forms/problems.tsx";
import { useShown } from "../../../components/forms/use-shown.ts";
import { StrategyDrawing } from "../../../components/strategies/drawing.tsx";
import { behaviourIn, graphOf, reachedFrom } from "../../../components/strategies/graph.ts";
import { useStrategyWords } from "../../../components/strategies/words.ts";
import { BehaviourFields, Preferences } from "./behaviour-fields.tsx";
import type { StrategyProps } from "./generated.tsx";
import { Ran, Results } from "./results.tsx";
import { useLabels } from "./words.ts";

/** Stands for the strategy itself, where a behaviour could be selected. No id is empty. */
const WHOLE = "";

/** A strategy whose graph is the author's own: the graph, and beside it the fields of what is selected. */
export function HandMade({ id: strategy, path, about }: StrategyProps) {
  const { say, field } = useLabels();
  const { named } = useStrategyWords();
  const row = useValue(path);
  const graphPath = [...path, "graph"];
  const { value, set } = useValue(graphPath);
  const graph = graphOf(value);
  const ids = Object.keys(graph.behaviours);
  const pathOf = (id: string) => [...graphPath, "behaviours", id];
  const [shown, select] = useShown((sought) =>
    isWithin(sought, path) ? (ids.find((id) => isWithin(sought, pathOf(id))) ?? WHOLE) : undefined,
  );
  const selected = shown !== undefined && behaviourIn(graph, shown) ? shown : undefined;
  const reached = reachedFrom(graph, graph.root);
  const loose = ids.filter((id) => !reached.has(id));
  const { graph: _, ...rest } = fieldsOf(row.value);

  function head(way: string[], face: ReactNode) {
    const id = way.at(-1) as string;
    return (
      <button type="button" aria-current={id === selected} onClick={() => select(id)}>
        {face}
        <Ran strategy={strategy} way={way} />
        <ProblemCount paths={[pathOf(id)]} />
      </button>
    );
  }
  return (
    <>
      <div className="stack">
        <Results id={strategy} />
        <p className="soft small">{say("graph.hint")}</p>
        <StrategyDrawing graph={graph} label={say("graph")} head={head} />
        {loose.length > 0 && <h3>{say("loose")}</h3>}
        <div className="row">
          {loose.map((id) => (
            <button key={id} type="button" className="button" aria-pressed={id === selected} onClick={() => select(id)}>
              {named("behaviour", id)}
            </button>
          ))}
        </div>
      </div>
      <div className="form-fields" key={selected}>
        {selected === undefined ? (
          <>
            <Preferences {...field("preferences", graphPath, "preferences")} />
            {about}
            <ChoiceField
              {...field("root", graphPath, "root")}
              options={ids.map((id) => ({ value: id, label: named("behaviour", id) }))}
            />
            <button type="button" className="button" onClick={() => row.set({ ...rest, generate: { goal: "posts" } })}>
              <Sparkles />
              {say("generate-instead")}
            </button>
          </>
        ) : (
          <>
            <button type="button" className="button quiet arena-back" onClick={() => select(WHOLE)}>
              <ArrowLeft />
              {say("back")}
            </button>
            <BehaviourFields graph={graph} id={selected} path={pathOf(selected)} onChange={set} onSelect={select} />
            {loose.includes(selected) && (
              <button
                type="button"
                className="button"
                onClick={() => set(withValue(value, ["behaviours", selected], undefined))}
              >
                <Trash2 />
                {say("remove-loose")}
              </button>
            )}
          </>
        )}
      </div>
    </>
  );
}
