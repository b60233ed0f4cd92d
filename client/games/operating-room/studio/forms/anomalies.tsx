import { listOf, valueAt } from "../../../../../shared/paths.ts";
import type { Path } from "../../../../../shared/problem.ts";
import { untranslated } from "../../../../../shared/text.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import { ChoiceField, ChoicesField, NumberField, TextField } from "../../../../components/forms/fields.tsx";
import { useRows } from "../../../../components/forms/names.ts";
import { ListField, RowsField } from "../../../../components/forms/tables.tsx";
import { HideAnomaly } from "../hiding/hide-anomaly.tsx";
import { useOptions } from "../options.ts";
import { useSay } from "../words/use-say.ts";
import { PairsField } from "./pairs-field.tsx";

export function Anomalies() {
  const { say, percent } = useSay();
  const { script } = useEditing().work;
  const { anomalies } = useOptions();
  const variants = listOf(valueAt(script, ["variants"]));
  const weightOf = (some: typeof variants) =>
    some.reduce<number>((sum, one) => sum + (Number(valueAt(one, ["weight"])) || 0), 0);
  const shareOf = (some: typeof variants) => weightOf(some) / (weightOf(variants) || 1);
  const shareWith = (id: string) => shareOf(variants.filter((one) => listOf(valueAt(one, ["anomalies"])).includes(id)));
  const often = (share: number) => say("anomalies.share", { share: percent(share) });

  return (
    <>
      <div className="notice good row apart">
        {say("anomalies.lead")}
        <HideAnomaly primary />
      </div>
      <RowsField
        path={["anomalies"]}
        label={say("page.anomalies")}
        add={say("anomalies.add")}
        rows={anomalies.toSorted((a, b) => Number(shareWith(b.value) > 0) - Number(shareWith(a.value) > 0))}
        fresh={(name) => ({ lesson: untranslated(name) })}
        summary={(id) =>
          shareWith(id) > 0 ? (
            <span className="chip good">{often(shareWith(id))}</span>
          ) : (
            <span className="chip">{say("anomalies.unused")}</span>
          )
        }
      >
        {(row) => <AnomalyFields row={row} />}
      </RowsField>
      <ListField
        path={["variants"]}
        label={say("variants")}
        hint={say("variants.hint")}
        add={say("variants.add")}
        fresh={() => ({ weight: 1, anomalies: [] })}
      >
        {(item, at) => (
          <div className="case-variant">
            <NumberField
              path={[...item, "weight"]}
              label={say("variants.weight")}
              hint={often(shareOf(variants.slice(at, at + 1)))}
            />
            <ChoicesField
              path={[...item, "anomalies"]}
              label={say("variants.anomalies")}
              options={anomalies}
              hint={listOf(valueAt(variants[at], ["anomalies"])).length === 0 ? say("variants.clean") : undefined}
            />
          </div>
        )}
      </ListField>
      <ChoicesField path={["complications"]} label={say("complications")} options={anomalies} optional />
    </>
  );
}

function AnomalyFields({ row }: { row: Path }) {
  const { say } = useSay();
  const { lines, actions, seats } = useOptions();
  const crises = useRows(["crises"]);
  const none = say("none");
  return (
    <>
      <PairsField path={[...row, "alters"]} label={say("anomalies.alters")} pairings={lines} />
      <TextField path={[...row, "lesson"]} label={say("anomalies.lesson")} long />
      <div className="case-two">
        <ChoiceField
          path={[...row, "after"]}
          label={say("anomalies.after")}
          options={actions}
          none={say("anomalies.from-start")}
        />
        <ChoiceField path={[...row, "strikes"]} label={say("anomalies.strikes")} options={actions} none={none} />
        <ChoiceField path={[...row, "unless"]} label={say("anomalies.unless")} options={actions} none={none} />
        {crises.length > 0 && (
          <ChoiceField path={[...row, "crisis"]} label={say("anomalies.crisis")} options={crises} none={none} />
        )}
      </div>
      <ChoicesField path={[...row, "witness"]} label={say("anomalies.witness")} options={seats} optional />
    </>
  );
}
