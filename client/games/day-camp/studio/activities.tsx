import { MapPinPlus } from "lucide-react";
import { valueAt } from "../../../../shared/paths.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, ChoicesField, NumberField, SwitchField, TextField } from "../../../components/forms/fields.tsx";
import { useRows } from "../../../components/forms/names.ts";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { Group, RowsField } from "../../../components/forms/tables.tsx";
import { useTakenIds } from "./ids.ts";
import { withPlace } from "./knock-ons.ts";
import { SCENERY_NAMES, useLabels } from "./words.ts";

export function Activities() {
  const { say, field } = useLabels();
  const fears = useRows(["fears"], []);
  const taken = useTakenIds();
  return (
    <>
      <RowsField
        {...field("activities", ["activities"])}
        add={say("new-activity")}
        fresh={() => ({ effort: 1, capacity: 5 })}
        reserved={taken}
      >
        {(activity, id) => (
          <>
            <div className="form-columns">
              <NumberField {...field("effort", activity, "effort")} slider />
              <NumberField {...field("capacity", activity, "capacity")} />
              <NumberField {...field("price", activity, "price")} />
            </div>
            <div className="form-columns">
              <SwitchField {...field("contest", activity, "contest")} />
              <SwitchField {...field("cooling", activity, "cooling")} />
            </div>
            <ChoicesField {...field("hazards", activity, "hazards")} options={fears} optional />
            <PlaceFields activity={id} />
          </>
        )}
      </RowsField>
      <ProblemsAt path={["places"]} deep />
      <RowsField {...field("fears", ["fears"])} add={say("new-fear")} fresh={() => ({})} nameAt={[]} reserved={taken}>
        {() => null}
      </RowsField>
    </>
  );
}

function PlaceFields({ activity }: { activity: string }) {
  const { say, field, options } = useLabels();
  const { value: script = null, set } = useValue([]);
  const place = ["places", activity];
  if (valueAt(script, place) === undefined) {
    return (
      <button type="button" className="button" onClick={() => set(withPlace(script, activity))}>
        <MapPinPlus />
        {say("give-place")}
      </button>
    );
  }
  return (
    <Group {...field("place", place)}>
      <TextField {...field("place-name", place, "name")} />
      <div className="form-columns">
        <ChoiceField {...field("scenery", place, "scenery")} options={options(SCENERY_NAMES)} />
        <SwitchField {...field("roofed", place, "roofed")} />
      </div>
    </Group>
  );
}
