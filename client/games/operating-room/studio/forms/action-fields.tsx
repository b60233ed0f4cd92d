import { EQUIPMENT, GESTURES } from "../../../../../shared/games/operating-room/equipment.ts";
import { valueAt } from "../../../../../shared/paths.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import {
  ChoiceField,
  ChoicesField,
  NumberField,
  SwitchField,
  TextField,
} from "../../../../components/forms/fields.tsx";
import { ProblemsAt } from "../../../../components/forms/problems.tsx";
import { useOptions } from "../options.ts";
import { useSay } from "../words/use-say.ts";
import { PairsField } from "./pairs-field.tsx";
import { modelOf } from "./plan.tsx";

/** What a step and an action outside the diagram have in common. A `decision` is one way out of a choice. */
export function ActionFields({ id, kind }: { id: string; kind: "task" | "decision" | "other" }) {
  const { say, listed } = useSay();
  const { script } = useEditing().work;
  const { objects, states, sources, facts, topics, actions } = useOptions();
  const field = <Name extends string>(name: Name) => ({
    path: ["actions", id, name],
    label: say(`action.${name}` as Parameters<typeof say>[0]),
  });
  const model = modelOf(valueAt(script, ["objects", `${valueAt(script, ["actions", id, "where"])}`]));
  const spots = model ? (Object.keys(EQUIPMENT[model].spots) as Spot[]) : [];
  const none = say("none");

  return (
    <>
      <div className="case-two">
        <ChoiceField {...field("where")} options={objects} none={say("action.on-the-spot")} />
        <NumberField {...field("seconds")} unit="s" />
      </div>
      <PairsField {...field("needs")} pairings={states} anyOf />
      <PairsField {...field("effects")} pairings={states} />
      <ChoiceField {...field("reads")} options={sources} none={none} hint={say("action.reads-hint")} />
      {kind === "task" && (
        <ChoicesField {...field("checks")} options={facts} optional hint={say("action.checks-hint")} />
      )}
      {kind === "other" && <ChoiceField {...field("mends")} options={topics} none={none} />}
      <details>
        <summary>{say("more")}</summary>
        <div className="form-fields">
          <SwitchField {...field("flexible")} />
          <TextField {...field("says")} />
          <ChoiceField {...field("gesture")} options={listed("gesture", GESTURES)} />
          {model && <ChoiceField {...field("spot")} options={listed("spot", spots)} none={say("action.any-spot")} />}
          <ChoicesField {...field("guards")} options={topics} optional />
          <ChoicesField {...field("after")} options={actions.filter(({ value }) => value !== id)} optional />
          {kind === "decision" && (
            <>
              <ChoiceField {...field("insteadFor")} options={topics} none={none} />
              <ChoiceField {...field("vote")} options={listed("vote", ["go", "no-go"])} none={say("vote.none")} />
            </>
          )}
        </div>
      </details>
      {["drug", "measure", "choices", "right", "finds"].map((name) => (
        <ProblemsAt key={name} path={["actions", id, name]} deep />
      ))}
    </>
  );
}

type Spots<Model> = Model extends { spots: infer Named } ? keyof Named : never;
type Spot = Spots<(typeof EQUIPMENT)[keyof typeof EQUIPMENT]>;
