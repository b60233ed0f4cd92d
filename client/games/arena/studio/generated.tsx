import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { GOAL_NAMES } from "../../../../shared/games/arena/phrases/strategies.ts";
import { PATROLS, TRAITS } from "../../../../shared/games/arena/ruleset.ts";
import type { Generated as Found } from "../../../../shared/games/arena/strategies.ts";
import { fieldsOf, valueAt } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useEditing, useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, ChoicesField, NumberField } from "../../../components/forms/fields.tsx";
import { Group } from "../../../components/forms/tables.tsx";
import { StrategyDrawing } from "../../../components/strategies/drawing.tsx";
import { ChildSketch } from "../art/sketch.tsx";
import { TraitLine } from "../parts/symbols.tsx";
import { useWording } from "../words/use-wording.ts";
import { Ran, Results } from "./results.tsx";
import { useLabels } from "./words.ts";

/** `about` are the fields that every strategy has. */
export type StrategyProps = { id: string; path: Path; about: ReactNode };

/** A strategy that is generated for each match: what the generator is asked for, and what it makes of a few rule sets. */
export function Generated({ id, path, about }: StrategyProps) {
  const { say } = useLabels();
  const wording = useWording();
  const { language } = useTranslation().i18n;
  const { value, set } = useValue(path);
  const [picked, pick] = useState(0);
  const examples = (valueAt(useEditing().found, ["generated", id]) ?? []) as Found[string];
  const example = examples[picked];
  const { generate: _, ...named } = fieldsOf(value);
  return (
    <>
      <div className="stack">
        <Results id={id} />
        {!example && <p className="soft">{say("not-generated")}</p>}
        {example && (
          <>
            <fieldset className="row" aria-label={say("rule-set")}>
              <b aria-hidden>{say("rule-set")}</b>
              {examples.map(({ seed }, at) => (
                <button
                  key={seed}
                  type="button"
                  className="button small"
                  aria-pressed={at === picked}
                  onClick={() => pick(at)}
                >
                  {seed === null ? say("default-rules") : `${say("a-draw")} ${at}`}
                </button>
              ))}
            </fieldset>
            <ul className="arena-likings">
              {PATROLS.map((patrol, index) => {
                const { preferences } = example.graph;
                const liking = preferences[patrol] ?? 1;
                return (
                  <li key={patrol}>
                    <ChildSketch side="red" patrol={patrol} id={index} height={52} />
                    <div>
                      <b>{wording.say(patrol)}</b> {say("liking").toLowerCase()} {liking.toLocaleString(language)}
                      <progress value={liking} max={Math.max(liking, ...Object.values(preferences))} aria-hidden />
                      <TraitLine traits={example.patrols[patrol]} priced />
                    </div>
                  </li>
                );
              })}
            </ul>
            <div className="row">
              <button type="button" className="button" onClick={() => set({ ...named, graph: example.graph })}>
                <Pencil />
                {say("by-hand")}
              </button>
              <small className="soft">{say("by-hand.hint")}</small>
            </div>
            <StrategyDrawing
              graph={example.graph}
              label={say("graph")}
              head={(way, face) => (
                <div>
                  {face}
                  <Ran strategy={id} way={way} />
                </div>
              )}
            />
          </>
        )}
      </div>
      <div className="form-fields">
        <Commission path={[...path, "generate"]} />
        {about}
      </div>
    </>
  );
}

function Commission({ path }: { path: Path }) {
  const { field, options } = useLabels();
  const { say } = useWording();
  const constraints = [...path, "constraints"];
  return (
    <>
      <Group {...field("generator", path)}>
        <ChoiceField {...field("goal", path, "goal")} options={options(GOAL_NAMES)} />
      </Group>
      <Group {...field("constraints", constraints)}>
        <div className="arena-pair">
          <NumberField {...field("raidFrom", constraints, "raidFrom")} />
          <NumberField {...field("guards", constraints, "guards")} />
        </div>
        <ChoicesField
          {...field("without", constraints, "without")}
          options={PATROLS.map((value) => ({ value, label: say(value) }))}
        />
      </Group>
      <Group {...field("tastes", path, "tastes")}>
        <div className="arena-pair">
          {TRAITS.map((trait) => (
            <NumberField key={trait} path={[...path, "tastes", trait]} label={say(trait)} slider step={0.1} />
          ))}
        </div>
      </Group>
    </>
  );
}
