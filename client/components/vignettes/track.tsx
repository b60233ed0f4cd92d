import type { Json } from "../../../shared/json.ts";
import { fieldsOf } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { localisedOf } from "../../../shared/script.ts";
import { parameterIn, STEP_KINDS, type StepKind, TAKES } from "../../../shared/vignettes.ts";
import { useText } from "../../texts/use-text.ts";
import { useValue } from "../forms/editing.ts";
import { Menu } from "../forms/menu.tsx";
import { ProblemsAt } from "../forms/problems.tsx";
import { ListField } from "../forms/tables.tsx";
import { SceneField, useParameters } from "./values.tsx";
import { useVocabulary } from "./vocabulary.tsx";
import { useLabels } from "./words.ts";

const kindOf = (step: Json | undefined) =>
  Object.keys(STEP_KINDS).find((kind) => kind === fieldsOf(step).do) as StepKind | undefined;

/** One role's steps in one beat. */
export function Track({ path, label }: { path: Path; label: string }) {
  const { say } = useLabels();
  return (
    <ListField path={path} label={label} add={say("new-step")} fresh={() => ({ do: "walk" })}>
      {(step) => <Step path={step} />}
    </ListField>
  );
}

function Step({ path }: { path: Path }) {
  const { say, field, options } = useLabels();
  const vocabulary = useVocabulary();
  const { value, set } = useValue(path);
  const kind = kindOf(value);
  const taken = kind && TAKES[kind];

  function setKind(picked: string) {
    const word = TAKES[picked as StepKind];
    set({ do: picked, seconds: fieldsOf(value).seconds ?? 0, ...(word && { with: Object.keys(vocabulary[word])[0] }) });
  }

  return (
    <>
      <div className="form-columns">
        <Menu label={say("do")} value={kind} options={options(STEP_KINDS)} onChange={setKind} />
        {taken && <SceneField {...field(taken, path, "with")} kind={taken} />}
        <SceneField {...field("seconds", path, "seconds")} kind="seconds" />
      </div>
      {kind === "say" && <SceneField {...field("words", path, "words")} kind="words" />}
      {["do", ...(taken ? [] : ["with"]), ...(kind === "say" ? [] : ["words"])].map((unshown) => (
        <ProblemsAt key={unshown} path={[...path, unshown]} deep />
      ))}
    </>
  );
}

/** A step in a few words, for the timeline of the scene at `path`. */
export function useSummary(path: Path): (step: Json) => string {
  const { inWords } = useLabels();
  const words = useText();
  const vocabulary = useVocabulary();
  const parameters = useParameters(path);
  return (step) => {
    const kind = kindOf(step);
    if (!kind) return "…";
    const taken = TAKES[kind];
    const given = fieldsOf(step)[kind === "say" ? "words" : "with"];
    const parameter = parameters.find(({ value }) => value === `$${parameterIn(given)}`);
    if (parameter) return parameter.label;
    if (kind === "say") return `“${words(localisedOf(given))}”`;
    const isNamed = taken && kind !== "carry-on" && Object.hasOwn(vocabulary[taken], String(given));
    return inWords((isNamed && vocabulary[taken][String(given)]) || STEP_KINDS[kind]);
  };
}
