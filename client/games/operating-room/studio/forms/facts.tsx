import { FORMS } from "../../../../../shared/games/operating-room/facts.ts";
import { fieldsOf, valueAt } from "../../../../../shared/paths.ts";
import type { Path } from "../../../../../shared/problem.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import { ChoiceField, ChoicesField, NumberField, StringField } from "../../../../components/forms/fields.tsx";
import { ListField, RowsField } from "../../../../components/forms/tables.tsx";
import { labelIn, useOptions } from "../options.ts";
import { useSay } from "../words/use-say.ts";

export function Facts() {
  const { say, listed } = useSay();
  const { script } = useEditing().work;
  const { topics, actions } = useOptions();
  const readerOf = (source: string) =>
    actions.find(({ value }) => valueAt(script, ["actions", value, "reads"]) === source)?.value;
  return (
    <>
      <RowsField
        path={["sources"]}
        label={say("sources")}
        hint={say("sources.hint")}
        add={say("sources.add")}
        fresh={() => ({ form: "label", topics: topics.slice(0, 1).map(({ value }) => value) })}
        summary={(id) => <span className="soft small">{labelIn(actions, readerOf(id)) || say("sources.unread")}</span>}
      >
        {(row) => (
          <>
            <ChoiceField path={[...row, "form"]} label={say("sources.form")} options={listed("form", FORMS)} />
            <ChoicesField path={[...row, "topics"]} label={say("sources.topics")} options={topics} />
          </>
        )}
      </RowsField>
      <RowsField
        path={["topics"]}
        label={say("topics")}
        hint={say("topics.hint")}
        add={say("topics.add")}
        fresh={() => ({})}
      >
        {(row) => <TopicFields row={row} />}
      </RowsField>
    </>
  );
}

function TopicFields({ row }: { row: Path }) {
  const { say, listed } = useSay();
  const { seats, named } = useOptions();
  const { vital, numbers } = fieldsOf(valueAt(useEditing().work.script, row));
  const values = named([...row, "values"]);
  if (vital) return <p className="soft">{say("topics.vital")}</p>;
  return (
    <>
      {(values.length > 0 || !numbers) && (
        <RowsField
          path={[...row, "values"]}
          label={say("topics.values")}
          hint={say("topics.values-hint")}
          add={say("topics.add-value")}
          nameAt={[]}
          reserved={["other", "one-fewer"]}
          fresh={() => ({})}
        >
          {() => null}
        </RowsField>
      )}
      {values.length > 1 && (
        <ChoicesField path={[...row, "alarming"]} label={say("topics.alarming")} options={values.slice(1)} optional />
      )}
      {(values.length === 0 || numbers) && (
        <ListField
          path={[...row, "numbers"]}
          label={say("topics.numbers")}
          add={say("topics.add-number")}
          fresh={() => 10}
        >
          {(item) => <NumberField path={item} label={say("topics.number")} />}
        </ListField>
      )}
      <div className="form-columns">
        {numbers && <StringField path={[...row, "unit"]} label={say("topics.unit")} />}
        <ChoiceField
          path={[...row, "answer"]}
          label={say("topics.answer")}
          options={listed("answer", ["no-go", "mend", "heed"])}
          none={say("answer.none")}
        />
        <ChoiceField path={[...row, "for"]} label={say("topics.for")} options={seats} none={say("nobody")} />
      </div>
    </>
  );
}
