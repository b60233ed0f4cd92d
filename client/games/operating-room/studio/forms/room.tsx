import { Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EQUIPMENT, type ModelName } from "../../../../../shared/games/operating-room/equipment.ts";
import { fieldsOf } from "../../../../../shared/paths.ts";
import { idFrom } from "../../../../../shared/script.ts";
import { useValue } from "../../../../components/forms/editing.ts";
import { ChoiceField, NumberField, TextField } from "../../../../components/forms/fields.tsx";
import { Menu } from "../../../../components/forms/menu.tsx";
import { ProblemsAt } from "../../../../components/forms/problems.tsx";
import { useShown } from "../../../../components/forms/use-shown.ts";
import { labelIn, useOptions } from "../options.ts";
import { inBoth, useSay } from "../words/use-say.ts";
import { Plan, type Thing } from "./plan.tsx";

const MODELS = Object.keys(EQUIPMENT) as ModelName[];
/** Clear of the table, on the side that is nearest to the viewer. */
const NEW_PLACE = [1.5, 1.8];

export function Room() {
  const { t } = useTranslation();
  const { say, listed } = useSay();
  const { objects, seats, holders } = useOptions();
  const { value: rows, set } = useValue(["objects"]);
  const [id, pick] = useShown(([table, row]) => (table === "objects" && row !== undefined ? `${row}` : undefined));
  const table = objects.some(({ value }) => value === id) ? "objects" : "seats";
  const picked: Thing | undefined = id && holders.some(({ value }) => value === id) ? { table, id } : undefined;

  function add(model: ModelName) {
    const added = idFrom(
      model,
      holders.map(({ value }) => value),
    );
    set({ ...fieldsOf(rows), [added]: { model, name: inBoth(`model.${model}`), at: NEW_PLACE } });
    pick(added);
  }

  return (
    <div className="case-room">
      <div className="stack tight">
        <Plan picked={picked} onPick={(thing) => pick(thing.id)} />
        <ol className="case-legend" aria-hidden>
          {objects.map(({ value, label }) => (
            <li key={value}>{label}</li>
          ))}
        </ol>
      </div>
      <div className="form-fields">
        <Menu
          label={say("room.thing")}
          value={picked?.id}
          placeholder={t("forms.choose")}
          hint={say("room.hint")}
          options={[...objects.map(({ value, label }, at) => ({ value, label: `${at + 1}. ${label}` })), ...seats]}
          onChange={pick}
        />
        {picked && <ThingFields key={id} {...picked} name={labelIn(holders, id)} />}
        <Menu
          label={say("room.add")}
          placeholder={t("forms.add-one")}
          options={listed("model", MODELS)}
          onChange={(model) => add(model as ModelName)}
        />
        <div className="case-two">
          <NumberField path={["room", "width"]} label={say("room.width")} unit="m" />
          <NumberField path={["room", "depth"]} label={say("room.depth")} unit="m" />
        </div>
        <ProblemsAt path={["objects"]} />
      </div>
    </div>
  );
}

function ThingFields({ table, id, name }: Thing & { name: string }) {
  const { t } = useTranslation();
  const { say, listed } = useSay();
  const { set } = useValue([table, id]);
  const isObject = table === "objects";
  return (
    <div className="form-row">
      <div className="form-fields">
        {isObject && <TextField path={[table, id, "name"]} label={t("forms.name")} />}
        <div className="case-two">
          <NumberField path={[table, id, "at", 0]} label={say("room.x")} unit="m" step={0.1} />
          <NumberField path={[table, id, "at", 1]} label={say("room.z")} unit="m" step={0.1} />
          {isObject && <NumberField path={[table, id, "turn"]} label={say("room.turn")} unit="°" step={15} />}
          {isObject && (
            <ChoiceField path={[table, id, "model"]} label={say("room.model")} options={listed("model", MODELS)} />
          )}
        </div>
        <ProblemsAt path={[table, id]} />
        <ProblemsAt path={[table, id, "at"]} />
        {isObject && (
          <button type="button" className="button" onClick={() => set(undefined)}>
            <Trash2 />
            {t("forms.remove", { name })}
          </button>
        )}
      </div>
    </div>
  );
}
