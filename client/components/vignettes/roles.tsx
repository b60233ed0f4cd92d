import { Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { fieldsOf, valueAt, withValue } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { PULLS, ROLE_KINDS } from "../../../shared/vignettes.ts";
import { useValue } from "../forms/editing.ts";
import { ChoiceField, ChoicesField, NumberField, SwitchField } from "../forms/fields.tsx";
import { Menu } from "../forms/menu.tsx";
import { Group, RowsField } from "../forms/tables.tsx";
import { useParameters } from "./values.tsx";
import { useVocabulary } from "./vocabulary.tsx";
import { useLabels } from "./words.ts";

export function Roles({ scene }: { scene: Path }) {
  const { say, field, options } = useLabels();
  const { value: roles } = useValue([...scene, "roles"]);
  const qualities = [...options(useVocabulary().quality), ...useParameters(scene, "quality")];
  const kinds = options(ROLE_KINDS);
  const kindOf = (id: string) => kinds.find(({ value }) => value === valueAt(roles, [id, "kind"]));
  return (
    <RowsField
      {...field("roles", scene, "roles")}
      add={say("new-role")}
      fresh={() => ({ kind: Object.keys(fieldsOf(roles)).length === 0 ? "main" : "supporting" })}
      summary={(id) => <span className="chip">{kindOf(id)?.label}</span>}
    >
      {(role, id) => (
        <>
          <div className="form-columns">
            <ChoiceField {...field("kind", role, "kind")} options={kinds} />
            <NumberField {...field("count", role, "count")} />
            <NumberField {...field("distance", role, "distance")} unit="m" />
          </div>
          <ChoicesField {...field("is", role, "is")} options={qualities} optional />
          <Preferences path={[...role, "prefers"]} />
          <NumberField {...field("threshold", role, "threshold")} slider />
          <ChoicesField {...field("ignores", role, "ignores")} options={options(PULLS)} optional />
          {kindOf(id)?.value === "main" && <SwitchField {...field("recast", role, "recast")} />}
        </>
      )}
    </RowsField>
  );
}

function Preferences({ path }: { path: Path }) {
  const { t } = useTranslation();
  const { say, field, options } = useLabels();
  const { value, set } = useValue(path);
  const qualities = options(useVocabulary().quality);
  const weighed = Object.keys(fieldsOf(value));
  return (
    <Group {...field("prefers", path)}>
      {weighed.map((quality) => {
        const name = qualities.find((each) => each.value === quality)?.label ?? t("forms.gone");
        return (
          <div key={quality} className="vignette-weight">
            <NumberField path={[...path, quality]} label={name} step={0.1} slider />
            <button
              type="button"
              className="button quiet"
              aria-label={t("forms.remove", { name })}
              onClick={() => set(withValue(value, [quality], undefined))}
            >
              <Trash2 />
            </button>
          </div>
        );
      })}
      <Menu
        label={say("add-quality")}
        placeholder={say("choose")}
        options={qualities.filter((each) => !weighed.includes(each.value))}
        onChange={(quality) => quality && set(withValue(value, [quality], 1))}
      />
    </Group>
  );
}
