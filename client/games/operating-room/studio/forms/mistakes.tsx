import { valueAt } from "../../../../../shared/paths.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import { ChoicesField, TextField } from "../../../../components/forms/fields.tsx";
import { RowsField } from "../../../../components/forms/tables.tsx";
import { useOptions } from "../options.ts";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import { ActionFields } from "./action-fields.tsx";

const OBJECTION = { en: "That is not how we do it.", fr: "On ne fait pas comme cela." };

/** The actions outside the diagram. An objection is what makes one a mistake. */
export function Mistakes() {
  const { say } = useSay();
  const { work, rehearsal } = useEditing();
  const { others, seats } = useOptions();
  const { elements } = useCase().outline;
  const at = (id: string, field: string) => valueAt(work.script, ["actions", id, field]);
  const who = seats.map(({ value }) => value);

  function summary(id: string) {
    const kind = at(id, "objection") ? "mistake" : at(id, "reads") ? "look" : at(id, "mends") ? "remedy" : "other";
    const runs = rehearsal?.done[id]?.runs;
    return (
      <>
        <span className={kind === "mistake" ? "chip warning" : "chip"}>{say(`other.${kind}`)}</span>
        {runs && <span className="soft small">{say("rehearsal.done", { runs, all: rehearsal.runs })}</span>}
      </>
    );
  }

  return (
    <RowsField
      path={["actions"]}
      label={say("mistakes")}
      hint={say("mistakes.hint")}
      add={say("mistakes.add")}
      rows={others}
      reserved={elements}
      summary={summary}
      fresh={() => ({ who, seconds: 3, objection: OBJECTION })}
    >
      {(row, id) => (
        <>
          <ChoicesField path={[...row, "who"]} label={say("mistakes.who")} options={seats} />
          <TextField
            path={[...row, "objection"]}
            label={say("mistakes.objection")}
            hint={say("mistakes.objection-hint")}
          />
          {at(id, "objection") && !at(id, "effects") && !at(id, "flexible") && (
            <p className="notice warning">{say("mistakes.idle")}</p>
          )}
          <ActionFields id={id} kind="other" />
        </>
      )}
    </RowsField>
  );
}
