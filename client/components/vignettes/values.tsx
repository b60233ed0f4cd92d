import { valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { type ParameterKind, parameterIn } from "../../../shared/vignettes.ts";
import { useValue } from "../forms/editing.ts";
import { ChoiceField, NumberField, TextField } from "../forms/fields.tsx";
import type { FieldProps } from "../forms/frame.tsx";
import { Menu } from "../forms/menu.tsx";
import { type Option, useRows } from "../forms/names.ts";
import { ProblemsAt } from "../forms/problems.tsx";
import { useVocabulary } from "./vocabulary.tsx";
import { useLabels } from "./words.ts";

type Props = FieldProps & { kind: ParameterKind; none?: string };

/** The parameters of the scene that `path` is in, as `$name`. */
export function useParameters(path: Path, kind?: ParameterKind): Option[] {
  const { say } = useLabels();
  const table = [...path.slice(0, 2), "parameters"];
  const { value: parameters } = useValue(table);
  return useRows(table)
    .filter(({ value }) => kind === undefined || valueAt(parameters, [value, "kind"]) === kind)
    .map(({ value, label }) => ({ value: `$${value}`, label: `${say("parameter")} · ${label}` }));
}

/** A value of one kind. `also` are further choices of a word. */
export function ValueField({ kind, none, also = [], ...field }: Props & { also?: Option[] }) {
  const { options } = useLabels();
  const vocabulary = useVocabulary();
  if (kind === "words") return <TextField {...field} />;
  if (kind === "seconds") return <NumberField {...field} unit="s" />;
  return <ChoiceField {...field} options={[...options(vocabulary[kind]), ...also]} none={none} />;
}

/** A value within a scene, for which one of the scene's parameters may stand. */
export function SceneField(props: Props) {
  const { say } = useLabels();
  const { kind, path, label } = props;
  const { value, set } = useValue(path);
  const parameters = useParameters(path, kind);
  if (kind !== "words" && kind !== "seconds") return <ValueField {...props} also={parameters} />;
  const name = parameterIn(value);
  if (name === undefined && parameters.length === 0) return <ValueField {...props} />;
  return (
    <>
      {name === undefined && <ValueField {...props} />}
      <div>
        <Menu
          label={name === undefined ? `${label} · ${say("source")}` : label}
          value={name === undefined ? "" : `$${name}`}
          options={[{ value: "", label: say("fixed") }, ...parameters]}
          onChange={(picked) => set(picked || undefined)}
        />
        {name !== undefined && <ProblemsAt path={path} deep />}
      </div>
    </>
  );
}
