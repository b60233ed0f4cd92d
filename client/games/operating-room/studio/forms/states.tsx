import { EQUIPMENT, FIGURE_LOOKS } from "../../../../../shared/games/operating-room/equipment.ts";
import { valueAt } from "../../../../../shared/paths.ts";
import { untranslated } from "../../../../../shared/text.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import { ChoiceField, ChoicesField } from "../../../../components/forms/fields.tsx";
import { RowsField } from "../../../../components/forms/tables.tsx";
import { useOptions } from "../options.ts";
import { useSay } from "../words/use-say.ts";
import { modelOf } from "./plan.tsx";

/** A property has no name of its own: it is known by its holder and its values. */
export function States() {
  const { say, listed } = useSay();
  const { script } = useEditing().work;
  const { states, holders } = useOptions();
  const looksOf = (id: string) => {
    const model = modelOf(valueAt(script, ["objects", `${valueAt(script, ["properties", id, "of"])}`]));
    return listed("look", model ? EQUIPMENT[model].looks : FIGURE_LOOKS);
  };
  const holder = holders.find(({ value }) => value === "patient") ?? holders[0];
  return (
    <RowsField
      path={["properties"]}
      label={say("page.states")}
      hint={say("states.hint")}
      add={say("states.add")}
      nameAt={null}
      rows={states.map(({ key, group, values }) => ({
        value: key,
        label: say("fact", { source: group, topic: values.map(({ label }) => label).join(" → ") }),
      }))}
      fresh={(name) => ({ of: holder?.value, values: { first: untranslated(name) } })}
    >
      {(row, id) => (
        <>
          <ChoiceField path={[...row, "of"]} label={say("states.of")} options={holders} />
          <RowsField
            path={[...row, "values"]}
            label={say("states.values")}
            hint={say("states.values-hint")}
            add={say("states.add-value")}
            nameAt={[]}
            fresh={() => ({})}
          >
            {(value) => (
              <ChoicesField path={[...value, "looks"]} label={say("states.looks")} options={looksOf(id)} optional />
            )}
          </RowsField>
        </>
      )}
    </RowsField>
  );
}
