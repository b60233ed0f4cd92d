import { Plus, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { COPINGS } from "../../../../shared/affect.ts";
import { NEEDS } from "../../../../shared/games/day-camp/entities.ts";
import { nameOfSource } from "../../../../shared/games/day-camp/goals.ts";
import { NEED_NAMES } from "../../../../shared/games/day-camp/phrases/behaviour.ts";
import {
  ACTS,
  CONDITIONS,
  ENDLESS_ACTS,
  ORDERS,
  SIGNALS,
  TIMED_ACTS,
} from "../../../../shared/games/day-camp/vocabulary.ts";
import type { Json } from "../../../../shared/json.ts";
import { fieldsOf, isWithin, valueAt, withValue } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { idFrom } from "../../../../shared/script.ts";
import { useEditing, useSought, useValue } from "../../../components/forms/editing.ts";
import { ChoicesField, NumberField, TextField } from "../../../components/forms/fields.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { useRows } from "../../../components/forms/names.ts";
import { ProblemCount, ProblemsAt } from "../../../components/forms/problems.tsx";
import { useShown } from "../../../components/forms/use-shown.ts";
import { TreeEditor } from "../../../components/trees/editor.tsx";
import type { Vocabulary } from "../../../components/trees/vocabulary.ts";
import { useText } from "../../../texts/use-text.ts";
import { useLabels } from "./words.ts";

const VOCABULARY: Vocabulary = {
  acts: Object.fromEntries(
    Object.entries(ACTS).map(([act, words]) => [
      act,
      { words, timing: ENDLESS_ACTS.includes(act) ? "endless" : TIMED_ACTS.includes(act) ? "timed" : "none" },
    ]),
  ),
  conditions: CONDITIONS,
  signals: SIGNALS,
};

const KINDS = { order: ORDERS, need: NEEDS, coping: COPINGS, when: CONDITIONS };
const SOURCES = Object.entries(KINDS).flatMap(([kind, words]) =>
  words.map((word) => ({ id: `${kind}:${word}`, kind, word, name: nameOfSource({ [kind]: word }) })),
);
const sourceOf = (goal: Json | undefined) => SOURCES.find(({ kind, word }) => valueAt(goal, [kind]) === word);

/** It works as it stands, and takes over from nothing in the shipped camp. */
const NEW_GOAL = { tier: 4, coping: "approach", tree: { sequence: [{ do: "pose", with: "cheer", seconds: 2 }] } };

/** The goals by what they arise from, and beside them the tree of one. */
export function Goals() {
  const { say, field } = useLabels();
  const words = useText();
  const { value, rule, set } = useValue(["goals"]);
  const rank = (id: string) => SOURCES.indexOf(sourceOf(valueAt(value, [id])) as (typeof SOURCES)[number]);
  const rows = useRows(["goals"]).sort((a, b) => rank(a.value) - rank(b.value));
  const [wanted, show] = useShown((sought) => rows.find((row) => isWithin(sought, ["goals", row.value]))?.value);
  const shown = rows.find((row) => row.value === wanted) ?? rows[0];

  function add() {
    const id = idFrom("goal", Object.keys(fieldsOf(value)));
    set(withValue(value, [id], { name: { en: "New goal", fr: "Nouveau but" }, ...NEW_GOAL }));
    show(id);
  }

  return (
    <div className="camp-goals">
      <nav aria-label={say("goals")}>
        <p className="soft small">{field("goals", []).hint}</p>
        {rows.map(({ value: id, label }) => {
          const source = sourceOf(valueAt(value, [id]));
          return (
            <button key={id} type="button" aria-current={id === shown?.value} onClick={() => show(id)}>
              <span>
                <b>{label}</b> <small>{source && words(source.name)}</small>
              </span>
              <Usage goal={id} />
              <ProblemCount paths={[["goals", id]]} />
            </button>
          );
        })}
        <button
          type="button"
          className="button"
          disabled={rows.length >= (rule.maxProperties ?? Infinity)}
          onClick={add}
        >
          <Plus />
          {say("new-goal")}
        </button>
      </nav>
      <div ref={useSought<HTMLDivElement>(["goals"])} className="form-fields">
        <ProblemsAt path={["goals"]} />
        {shown && <Goal key={shown.value} path={["goals", shown.value]} name={shown.label} />}
      </div>
    </div>
  );
}

/** A goal that ran at all is not shown as 0%. */
const LEAST_SHARE = 0.001;

/** How much of everyone's time a goal or a zone took in the last rehearsal. */
export function Usage({ goal }: { goal: string }) {
  const { say } = useLabels();
  const { i18n } = useTranslation();
  const { rehearsal } = useEditing();
  if (!rehearsal || rehearsal.stale || rehearsal.runs === 0) return null;
  const total = Object.values(rehearsal.done).reduce((sum, { times }) => sum + times, 0);
  const share = (Object.hasOwn(rehearsal.done, goal) ? (rehearsal.done[goal]?.times ?? 0) : 0) / total;
  const percent = (share > 0 ? Math.max(share, LEAST_SHARE) : 0).toLocaleString(i18n.language, {
    style: "percent",
    maximumFractionDigits: share < 0.1 ? 1 : 0,
  });
  return (
    <span className={share > 0 ? "chip good" : "chip"} title={say("used")}>
      {percent}
    </span>
  );
}

function Goal({ path, name }: { path: Path; name: string }) {
  const { say, field, options } = useLabels();
  const words = useText();
  const { value, set } = useValue(path);
  const source = sourceOf(value);

  function setSource(id: string) {
    const { kind, word } = SOURCES.find((each) => each.id === id) as (typeof SOURCES)[number];
    const stale = [...Object.keys(KINDS), ...(kind === "order" ? [] : ["meets"])];
    const bare = stale.reduce<Json>((goal, each) => withValue(goal, [each], undefined), value ?? {});
    set(withValue(bare, [kind], word));
  }

  return (
    <>
      <div className="row apart">
        <h2>{name}</h2>
        <button type="button" className="button quiet" onClick={() => set(undefined)}>
          <Trash2 />
          {say("remove-goal")}
        </button>
      </div>
      <TreeEditor path={[...path, "tree"]} label={say("tree")} vocabulary={VOCABULARY} />
      <div ref={useSought<HTMLDivElement>(path)} className="form-fields">
        <TextField {...field("name", path, "name")} />
        <div className="form-columns">
          <Menu
            label={say("source")}
            value={source?.id ?? ""}
            options={SOURCES.map(({ id, name }) => ({ value: id, label: words(name) }))}
            onChange={setSource}
          />
          <NumberField {...field("tier", path, "tier")} slider />
        </div>
        {[path, ...Object.keys(KINDS).map((kind) => [...path, kind])].map((at) => (
          <ProblemsAt key={at.join()} path={at} />
        ))}
        {source?.kind === "order" && (
          <ChoicesField {...field("meets", path, "meets")} options={options(NEED_NAMES)} optional />
        )}
      </div>
    </>
  );
}
