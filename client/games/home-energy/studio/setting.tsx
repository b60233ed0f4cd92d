import { SET_POINTS, VERBS } from "../../../../shared/games/home-energy/actions.ts";
import { WORDINGS } from "../../../../shared/games/home-energy/phrases/things.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, ChoicesField, NumberField, StringField, SwitchField } from "../../../components/forms/fields.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { useRows } from "../../../components/forms/names.ts";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { usePlan } from "./use-plan.ts";
import { NAMES, useLabels } from "./words.ts";

const SWITCHES = ["vents", "shopping", "laundry"] as const;
export const SETTING_FIELDS = [
  ...["home", "start", "hours", "insulation", "weather", "tariff", "manager", "heating", "clothes", "shut"],
  ...SWITCHES,
];
const DEGREES = Array.from({ length: SET_POINTS.most - SET_POINTS.least + 1 }, (_, at) => SET_POINTS.least + at);

export function Setting() {
  const { say, field, options, inWords } = useLabels();
  const heating = useValue(["heating"]);
  const clothes = VERBS.wardrobe.map((value) => ({ value, label: inWords(WORDINGS.wardrobe[value].verb) }));
  return (
    <>
      <div className="form-columns">
        <ChoiceField {...field("home", ["home"])} options={options(NAMES.home)} />
        <StringField {...field("start", ["start"])} type="time" />
        <NumberField {...field("hours", ["hours"])} />
      </div>
      <ChoicesField {...field("insulation", ["insulation"])} options={options(NAMES.insulation)} />
      <ChoicesField {...field("weather", ["weather"])} options={useRows(["weathers"])} />
      <ChoicesField {...field("tariff", ["tariff"])} options={useRows(["tariffs"])} />
      <SwitchField {...field("manager", ["manager"])} />
      <fieldset className="form-group">
        <legend>{say("opening")}</legend>
        <div className="form-columns">
          <Menu
            label={say("heating")}
            value={String(heating.value)}
            options={[0, ...DEGREES].map((value) => ({ value: `${value}`, label: value ? `${value} °C` : say("off") }))}
            onChange={(chosen) => heating.set(Number(chosen))}
          />
          <ChoiceField {...field("clothes", ["clothes"])} options={clothes} none={say("usual")} />
        </div>
        <ProblemsAt path={["heating"]} deep />
        {SWITCHES.map((name) => (
          <SwitchField key={name} {...field(name, [name])} />
        ))}
        <ChoicesField {...field("shut", ["shut"])} options={usePlan().doors} optional />
      </fieldset>
    </>
  );
}
