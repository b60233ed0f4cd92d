import { fieldsOf } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, NumberField, TextField } from "../../../components/forms/fields.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { Group, RowsField } from "../../../components/forms/tables.tsx";
import { NAMES, useLabels } from "./words.ts";

const NEW_WEATHER = { climate: "temperate", day: 20 };
const NEW_TARIFF = { hint: { en: "Cheaper by night.", fr: "Moins cher la nuit." }, prices: { peak: 20, offPeak: 15 } };
const USUAL_SPELL_K = 5;

export function Tables() {
  const { say, field } = useLabels();
  return (
    <>
      <RowsField {...field("weathers", ["weathers"])} add={say("new-weather")} fresh={() => NEW_WEATHER}>
        {(weather) => <Weather path={weather} />}
      </RowsField>
      <RowsField {...field("tariffs", ["tariffs"])} add={say("new-tariff")} fresh={() => NEW_TARIFF}>
        {(tariff) => <Tariff path={tariff} />}
      </RowsField>
    </>
  );
}

function Weather({ path }: { path: Path }) {
  const { say, field, options } = useLabels();
  const { value, set } = useValue([...path, "spell"]);
  const { kind = "none", by_K = USUAL_SPELL_K } = fieldsOf(value);
  return (
    <div className="form-columns">
      <ChoiceField {...field("climate", path, "climate")} options={options(NAMES.climate)} />
      <NumberField {...field("day", path, "day")} />
      <NumberField {...field("seed", path, "seed")} />
      <ChoiceField {...field("tempo", path, "tempo")} options={options(NAMES.tempo)} />
      <Menu
        label={say("spell")}
        value={String(kind)}
        options={options(NAMES.spell)}
        onChange={(chosen) => set(chosen === "none" ? undefined : { kind: chosen, by_K })}
      />
      {kind !== "none" && <NumberField {...field("by_K", path, "spell", "by_K")} />}
    </div>
  );
}

function Tariff({ path }: { path: Path }) {
  const { field, options } = useLabels();
  const prices = [...path, "prices"];
  const given = fieldsOf(useValue(prices).value);
  const colours = options(NAMES.tempo);
  const pair = (at: Path) => (
    <div className="form-columns">
      <NumberField {...field("peak", at, "peak")} />
      <NumberField {...field("offPeak", at, "offPeak")} />
    </div>
  );
  return (
    <>
      <TextField {...field("brief", path, "hint")} />
      <Group {...field("prices", prices)}>
        {colours.some(({ value }) => value in given)
          ? colours.map(({ value, label }) => (
              <Group key={value} path={[...prices, value]} label={label}>
                {pair([...prices, value])}
              </Group>
            ))
          : pair(prices)}
      </Group>
    </>
  );
}
