import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { fieldsOf, valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import type { Vocabulary } from "../../../shared/vignettes.ts";
import { useEditing, useValue } from "../forms/editing.ts";
import { ChoiceField, ChoicesField, NumberField, StringField, TextField } from "../forms/fields.tsx";
import { type Option, useRows } from "../forms/names.ts";
import { Group, RowsField } from "../forms/tables.tsx";
import { lenderTo } from "./lender.ts";
import { parameterKindOf } from "./scenes.tsx";
import { ValueField } from "./values.tsx";
import { Speaking, useVocabulary } from "./vocabulary.tsx";
import { useLabels } from "./words.ts";

type Props = {
  vocabulary: Vocabulary;
  /** A new zone starts at the first. */
  places: readonly Option[];
  /** Shown in the open zone, in a game that has a map. Only there can a zone be shifted from its place. */
  map?(zone: string): ReactNode;
  summary?(zone: string): ReactNode;
};

/** The page that places a game's scenes. */
export function Zones({ vocabulary, places, map, summary }: Props) {
  const { say, field } = useLabels();
  const scenes = useRows(["scenes"]);
  const { value: zones } = useValue(["zones"]);
  function outlineOf(zone: string): string {
    const given = (...path: string[]) => valueAt(zones, [zone, ...path]);
    const scene = scenes.find(({ value }) => value === given("scene"))?.label;
    const place = given("place") ? places.find(({ value }) => value === given("place"))?.label : say("anywhere");
    const [from, until] = [given("trigger", "from"), given("trigger", "until")];
    const hours =
      from && until ? `${from}–${until}` : from ? `${say("from")} ${from}` : until && `${say("until")} ${until}`;
    return [scene, place, hours].filter(Boolean).join(" · ");
  }
  if (scenes.length === 0 && Object.keys(fieldsOf(zones)).length === 0)
    return <p className="soft">{say("no-scene")}</p>;
  return (
    <Speaking vocabulary={vocabulary}>
      <RowsField
        {...field("zones", ["zones"])}
        add={say("new-zone")}
        fresh={() => ({ scene: scenes.at(-1)?.value, place: places[0]?.value })}
        summary={(id) => (
          <>
            <small className="soft">{outlineOf(id)}</small>
            {summary?.(id)}
          </>
        )}
      >
        {(zone, id) => (
          <>
            <div className="form-columns">
              <ChoiceField {...field("scene", zone, "scene")} options={scenes} />
              <ChoiceField {...field("place", zone, "place")} options={places} none={say("anywhere")} />
              <NumberField {...field("priority", zone, "priority")} slider />
            </div>
            <Borrow zone={id} />
            {map?.(id)}
            <div className="form-columns">
              {map && valueAt(zones, [id, "place"]) && (
                <>
                  <NumberField {...field("across", zone, "offset", 0)} unit="m" />
                  <NumberField {...field("deep", zone, "offset", 1)} unit="m" />
                </>
              )}
              <NumberField {...field("radius", zone, "radius")} unit="m" />
              <NumberField {...field("reach", zone, "reach")} unit="m" />
              <NumberField {...field("pause", zone, "pause")} unit="s" />
            </div>
            <Trigger path={[...zone, "trigger"]} />
            <Values zone={zone} />
            <TextField {...field("hint", zone, "hint")} long />
          </>
        )}
      </RowsField>
    </Speaking>
  );
}

/** A scene may need a dozen values, and another zone's are the quickest start. */
function Borrow({ zone }: { zone: string }) {
  const { say } = useLabels();
  const { value, set } = useValue(["zones", zone, "with"]);
  const zones = useRows(["zones"]);
  const lender = lenderTo(useEditing().work.script, zone);
  if (!lender) return null;
  return (
    <div className="vignette-borrow">
      <small>{say("borrow.why")}</small>
      <button type="button" className="button" onClick={() => set({ ...fieldsOf(value), ...lender.values })}>
        <Copy />
        {say("borrow")} {zones.find(({ value: id }) => id === lender.zone)?.label}
      </button>
    </div>
  );
}

function Trigger({ path }: { path: Path }) {
  const { field, options } = useLabels();
  return (
    <Group {...field("trigger", path)}>
      <div className="form-columns">
        <StringField {...field("from", path, "from")} type="time" />
        <StringField {...field("until", path, "until")} type="time" />
        <NumberField {...field("near", path, "near")} />
      </div>
      <ChoicesField {...field("when", path, "when")} options={options(useVocabulary().state)} optional />
    </Group>
  );
}

function Values({ zone }: { zone: Path }) {
  const { say, field } = useLabels();
  const table = ["scenes", String(useValue([...zone, "scene"]).value), "parameters"];
  const { value: parameters } = useValue(table);
  const rows = useRows(table);
  if (rows.length === 0) return null;
  return (
    <Group {...field("values", zone, "with")}>
      {rows.map(({ value: id, label }) => {
        const kind = parameterKindOf(valueAt(parameters, [id]));
        const none = (valueAt(parameters, [id, "default"]) ?? null) === null ? undefined : say("usual");
        return kind && <ValueField key={id} path={[...zone, "with", id]} label={label} kind={kind} none={none} />;
      })}
    </Group>
  );
}
