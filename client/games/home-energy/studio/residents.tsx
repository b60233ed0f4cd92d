import { CHORES } from "../../../../shared/games/home-energy/actions.ts";
import { MANAGER } from "../../../../shared/games/home-energy/backdrop.ts";
import { ADVICE_WORDS } from "../../../../shared/games/home-energy/phrases/housemates.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useValue } from "../../../components/forms/editing.ts";
import {
  ChoiceField,
  ChoicesField,
  NumberField,
  StringField,
  SwitchField,
  TextField,
} from "../../../components/forms/fields.tsx";
import { ListField, RowsField } from "../../../components/forms/tables.tsx";
import { useText } from "../../../texts/use-text.ts";
import { usePlan } from "./use-plan.ts";
import { NAMES, useLabels } from "./words.ts";

const NEW_RESIDENT = {
  brief: { en: "Has just moved in.", fr: "Vient d’emménager." },
  colour: "#7a3fa0",
  skin: "#d9a273",
  hair: "#4a2c1a",
  routine: [
    ["07:00", "read"],
    ["20:30", "television"],
    ["22:30", "sleep"],
  ],
};

export function Residents() {
  const { say, field } = useLabels();
  return (
    <RowsField
      {...field("residents", ["residents"])}
      add={say("new-resident")}
      fresh={() => NEW_RESIDENT}
      reserved={[MANAGER]}
    >
      {(resident) => <Resident path={resident} />}
    </RowsField>
  );
}

function Resident({ path }: { path: Path }) {
  const { say, field, options, inWords } = useLabels();
  const words = useText();
  const { bedrooms } = usePlan();
  const bedroom = String(useValue([...path, "bedroom"]).value);
  // The rules find a bed for someone whose bedroom this home lacks.
  const beds = bedrooms.some(({ value }) => value === bedroom)
    ? bedrooms
    : [{ value: bedroom, label: say("any-bed") }, ...bedrooms];
  const habits = Object.entries(ADVICE_WORDS).map(([value, { habit }]) => ({ value, label: inWords(habit) }));
  const chores = CHORES.map((value) => ({ value, label: words({ key: `chore.${value}` }) }));
  return (
    <>
      <TextField {...field("brief", path, "brief")} />
      <div className="form-columns">
        {(["colour", "skin", "hair"] as const).map((part) => (
          <StringField key={part} {...field(part, path, part)} type="color" />
        ))}
        <SwitchField {...field("longHair", path, "longHair")} />
      </div>
      <div className="form-columns">
        {(["likes_C", "thrift", "altruism"] as const).map((trait) => (
          <NumberField key={trait} {...field(trait, path, trait)} slider />
        ))}
        <ChoiceField {...field("outlook", path, "outlook")} options={options(NAMES.outlook)} />
        <ChoiceField {...field("bedroom", path, "bedroom")} options={beds} />
      </div>
      <ChoicesField {...field("habits", path, "habits")} options={habits} optional />
      <ListField {...field("routine", path, "routine")} add={say("new-chore")} fresh={() => ["18:00", "tea"]}>
        {(step) => (
          <div className="form-columns">
            <StringField {...field("at", step, 0)} type="time" />
            <ChoiceField {...field("chore", step, 1)} options={chores} />
          </div>
        )}
      </ListField>
      <ListField {...field("away", path, "away")} add={say("new-absence")} fresh={() => ["08:30", "17:00"]}>
        {(absence) => (
          <div className="form-columns">
            <StringField {...field("leaves", absence, 0)} type="time" />
            <StringField {...field("returns", absence, 1)} type="time" />
          </div>
        )}
      </ListField>
    </>
  );
}
