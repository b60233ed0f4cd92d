import { PATROLS, TRAITS } from "../../../../shared/games/arena/ruleset.ts";
import { NumberField } from "../../../components/forms/fields.tsx";
import { Group } from "../../../components/forms/tables.tsx";
import { ChildSketch } from "../art/sketch.tsx";
import { useWording } from "../words/use-wording.ts";
import { useLabels } from "./words.ts";

export function RulesForm() {
  const { field } = useLabels();
  const { say } = useWording();
  return (
    <>
      <Group {...field("draw", ["draw"])}>
        <div className="arena-ranges">
          {TRAITS.map((trait) => (
            <Group key={trait} path={["draw", trait]} label={say(trait)}>
              <NumberField {...field("atLeast", ["draw", trait, 0])} />
              <NumberField {...field("atMost", ["draw", trait, 1])} />
            </Group>
          ))}
        </div>
      </Group>
      <Group {...field("fixed", ["rules"])}>
        <div className="form-columns">
          <NumberField {...field("turnSeconds", ["turnSeconds"])} />
          {(["rounds", "dry", "mostChildren", "carry"] as const).map((rule) => (
            <NumberField key={rule} {...field(rule, ["rules", rule])} />
          ))}
          <NumberField {...field("tokens-red", ["rules", "tokens", "red"])} />
          <NumberField {...field("tokens-blue", ["rules", "tokens", "blue"])} />
          <NumberField {...field("income-base", ["rules", "income", "base"])} />
          <NumberField {...field("income-post", ["rules", "income", "post"])} />
          <NumberField {...field("points-post", ["rules", "points", "post"])} />
          <NumberField {...field("points-tag", ["rules", "points", "tag"])} />
        </div>
      </Group>
      <Group {...field("patrols", ["rules", "patrols"])}>
        {PATROLS.map((patrol, id) => (
          <Group key={patrol} path={["rules", "patrols", patrol]} label={say(patrol)}>
            <div className="arena-patrol">
              <ChildSketch side="red" patrol={patrol} id={id} height={68} />
              {TRAITS.map((trait) => (
                <NumberField key={trait} path={["rules", "patrols", patrol, trait]} label={say(trait)} />
              ))}
            </div>
          </Group>
        ))}
      </Group>
    </>
  );
}
