import { REFUGE } from "../../../../shared/games/day-camp/drill.ts";
import { WEATHER_NAMES } from "../../../../shared/games/day-camp/phrases/words.ts";
import { listOf, valueAt } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, NumberField, TextField } from "../../../components/forms/fields.tsx";
import { useRows } from "../../../components/forms/names.ts";
import { Group, RowsField } from "../../../components/forms/tables.tsx";
import { withTargets } from "./knock-ons.ts";
import { OCCASION_NAMES, useLabels, WHOM_NAMES } from "./words.ts";

const NEW_DAY = {
  text: { en: "An ordinary day.", fr: "Une journée ordinaire." },
  weather: "sun",
  dilemma: { en: "How does the day begin?", fr: "Comment commencer la journée ?" },
  choices: { usual: { label: { en: "As usual", fr: "Comme d’habitude" } } },
};

export function Days() {
  const { say, field, options } = useLabels();
  const weathers = options(WEATHER_NAMES);
  const places = useRows(["places"]).filter(({ value }) => value !== REFUGE);
  return (
    <>
      <RowsField {...field("days", ["days"])} add={say("new-day")} fresh={() => NEW_DAY} nameAt={["title"]}>
        {(day) => (
          <>
            <TextField {...field("day-text", day, "text")} long />
            <div className="form-columns">
              <ChoiceField {...field("weather", day, "weather")} options={weathers} />
              <ChoiceField {...field("afternoon", day, "afternoon")} options={weathers} none={say("same")} />
              <ChoiceField
                {...field("occasion", day, "occasion")}
                options={options(OCCASION_NAMES)}
                none={say("none")}
              />
              <NumberField {...field("wishes", day, "wishes")} />
              <ChoiceField {...field("drill", day, "drill")} options={places} none={say("none")} />
              <NumberField {...field("drill-hour", day, "drillHour")} />
              <NumberField {...field("outing", day, "outing")} />
            </div>
            <TextField {...field("dilemma", day, "dilemma")} long />
            <RowsField
              {...field("choices", day, "choices")}
              add={say("new-choice")}
              fresh={() => ({})}
              nameAt={["label"]}
            >
              {(choice) => <ChoiceFields path={choice} />}
            </RowsField>
          </>
        )}
      </RowsField>
      <Targets />
    </>
  );
}

function ChoiceFields({ path }: { path: Path }) {
  const { say, field, options } = useLabels();
  return (
    <>
      <div className="form-columns">
        <NumberField {...field("money", path, "money")} />
        <NumberField {...field("desserts", path, "desserts")} />
        <NumberField {...field("tires", path, "tires")} slider />
        <ChoiceField {...field("shuts", path, "shuts")} options={useRows(["activities"])} none={say("none")} />
      </div>
      {(["pleases", "parents"] as const).map((effect) => (
        <Group key={effect} {...field(effect, path, effect)}>
          <div className="form-columns">
            {options(WHOM_NAMES).map(({ value, label }) => (
              <NumberField key={value} path={[...path, effect, value]} label={label} />
            ))}
          </div>
        </Group>
      ))}
    </>
  );
}

function Targets() {
  const { say, field } = useLabels();
  const { value: script = null, set } = useValue([]);
  const targets = listOf(valueAt(script, ["targets"]));
  const days = useRows(["days"]).length;
  return (
    <Group {...field("targets", ["targets"])}>
      <div className="form-columns">
        {[...targets.keys()].map((day) => (
          <NumberField key={day} path={["targets", day]} label={`${say("day")} ${day + 1}`} />
        ))}
      </div>
      {targets.length !== days && (
        <button type="button" className="button" onClick={() => set(withTargets(script))}>
          {say("fit-targets")}
        </button>
      )}
    </Group>
  );
}
