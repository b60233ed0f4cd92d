import type { Path } from "../../../../../shared/problem.ts";
import { untranslated } from "../../../../../shared/text.ts";
import { ChoiceField, ChoicesField, NumberField, TextField } from "../../../../components/forms/fields.tsx";
import { RowsField } from "../../../../components/forms/tables.tsx";
import { useOptions } from "../options.ts";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import { PairsField } from "./pairs-field.tsx";

export function Outcomes() {
  const { say } = useSay();
  const { steps, others } = useOptions();
  const [end] = useCase().outline.ends;
  return (
    <>
      <RowsField
        path={["objectives"]}
        label={say("objectives")}
        hint={say("objectives.hint")}
        add={say("objectives.add")}
        fresh={() => ({ steps: [] })}
      >
        {(row) => (
          <>
            <ChoicesField path={[...row, "steps"]} label={say("objectives.steps")} options={steps} />
            <ChoicesField
              path={[...row, "spoiledBy"]}
              label={say("objectives.spoiled")}
              options={[...others, ...steps]}
              optional
            />
          </>
        )}
      </RowsField>
      <RowsField
        path={["endings"]}
        label={say("endings")}
        hint={say("endings.hint")}
        add={say("endings.add")}
        nameAt={["title"]}
        fresh={(name) => ({ at: end?.id, value: 1, text: untranslated(name) })}
      >
        {(row) => <EndingFields row={row} />}
      </RowsField>
    </>
  );
}

export function EndingFields({ row }: { row: Path }) {
  const { say } = useSay();
  const { states } = useOptions();
  const ends = useCase().outline.ends.map(({ id, name }, at) => ({
    value: id,
    label: name || `${say("kind.end")} ${at + 1}`,
  }));
  return (
    <>
      <TextField path={[...row, "text"]} label={say("endings.text")} long />
      <NumberField path={[...row, "value"]} label={say("endings.value")} hint={say("endings.value-hint")} slider />
      <ChoiceField path={[...row, "at"]} label={say("endings.at")} options={ends} none={say("endings.any-time")} />
      <PairsField path={[...row, "when"]} label={say("endings.when")} pairings={states} anyOf />
    </>
  );
}
