import { Plus, Swords, Trash2 } from "lucide-react";
import { BUILT_IN_BOTS } from "../../../../shared/games/arena/backdrop.ts";
import type { Json } from "../../../../shared/json.ts";
import { fieldsOf, isWithin, valueAt, withValue } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { idFrom } from "../../../../shared/script.ts";
import { useEditing, useValue } from "../../../components/forms/editing.ts";
import { TextField } from "../../../components/forms/fields.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { useRows } from "../../../components/forms/names.ts";
import { ProblemCount, ProblemsAt } from "../../../components/forms/problems.tsx";
import { useShown } from "../../../components/forms/use-shown.ts";
import { Generated } from "./generated.tsx";
import { HandMade } from "./hand-made.tsx";
import { NEW_STRATEGY, useLabels } from "./words.ts";

const TABLE = ["strategies"];

export function Strategies() {
  const { say } = useLabels();
  const { change } = useEditing();
  const rows = useRows(TABLE);
  const { value: table, rule, set } = useValue(TABLE);
  const opponent = useValue(["opponent"]);
  const [shown, show] = useShown(
    (sought) => rows.find(({ value }) => isWithin(sought, [...TABLE, value]))?.value,
    String(opponent.value),
  );
  const id = (rows.find(({ value }) => value === shown) ?? rows[0])?.value;

  function add() {
    const fresh = idFrom(NEW_STRATEGY.name.en, [...Object.keys(fieldsOf(table)), ...BUILT_IN_BOTS]);
    set({ ...fieldsOf(table), [fresh]: { ...NEW_STRATEGY, generate: { goal: "posts" } } });
    show(fresh);
  }
  /** Another bot takes the place of one that was on test. */
  function remove(gone: string) {
    const heir = rows.find(({ value }) => value !== gone)?.value ?? BUILT_IN_BOTS[0];
    const tested = (script: Json) => (opponent.value === gone ? withValue(script, ["opponent"], heir) : script);
    change((work) => ({ ...work, script: tested(withValue(work.script, [...TABLE, gone], undefined)) }));
  }

  const Shown = valueAt(table, [id ?? "", "graph"]) === undefined ? Generated : HandMade;
  return (
    <div className="arena-strategies">
      <header>
        {id !== undefined && <Menu label={say("strategy")} value={id} options={rows} onChange={show} />}
        <ProblemCount paths={[TABLE]} />
        {rows.length < (rule.maxProperties ?? Infinity) && (
          <button type="button" className="button" onClick={add}>
            <Plus />
            {say("new-strategy")}
          </button>
        )}
        {id !== undefined && (
          <>
            <button
              type="button"
              className="button quiet"
              aria-label={say("remove-strategy")}
              title={say("remove-strategy")}
              onClick={() => remove(id)}
            >
              <Trash2 />
            </button>
            {opponent.value === id ? (
              <p className="notice good small">
                <Swords />
                {say("tested")}
              </p>
            ) : (
              <button type="button" className="button" onClick={() => opponent.set(id)}>
                <Swords />
                {say("test")}
              </button>
            )}
          </>
        )}
      </header>
      {id === undefined ? (
        <p className="soft">{say("no-strategy")}</p>
      ) : (
        <Shown key={id} id={id} path={[...TABLE, id]} about={<About path={[...TABLE, id]} />} />
      )}
    </div>
  );
}

function About({ path }: { path: Path }) {
  const { field } = useLabels();
  return (
    <>
      <ProblemsAt path={path} />
      <TextField {...field("name", path, "name")} stays />
      <TextField {...field("hint", path, "hint")} long />
    </>
  );
}
