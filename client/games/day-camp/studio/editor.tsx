import { useMemo } from "react";
import { Editing } from "../../../components/forms/editing.ts";
import { ChoiceField, NumberField, TextField } from "../../../components/forms/fields.tsx";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { Sections } from "../../../components/forms/sections.tsx";
import { Group } from "../../../components/forms/tables.tsx";
import type { EditorProps } from "../../contract.ts";
import { Activities } from "./activities.tsx";
import { Children, Counsellors } from "./cast.tsx";
import { Days } from "./days.tsx";
import { Goals } from "./goals.tsx";
import { withKnockOns } from "./knock-ons.ts";
import { Maze } from "./maze.tsx";
import { Town } from "./town.tsx";
import { ALONE_NAMES, NORM_NAMES, useLabels } from "./words.ts";
import { useSceneSections } from "./zones.tsx";
import "./editor.css";

/** These have no form. They are kept as they are, and only a new activity adds to them. */
const GROUNDS = ["size", "paths", "hideouts"];

export function Editor(props: EditorProps) {
  const { say } = useLabels();
  const scenes = useSceneSections();
  const editing = useMemo(
    (): EditorProps => ({
      ...props,
      change: (update, gesture) =>
        props.change((before) => {
          const after = update(before);
          return { ...after, script: withKnockOns(before.script, after.script) };
        }, gesture),
    }),
    [props],
  );
  return (
    <Editing value={editing}>
      <Sections
        sections={[
          { id: "behaviour", label: say("behaviour"), fields: ["goals"], fills: true, content: <Goals /> },
          { id: "children", label: say("children"), fields: ["children"], content: <Children /> },
          { id: "staff", label: say("counsellors"), fields: ["counsellors", "director"], content: <Counsellors /> },
          {
            id: "activities",
            label: say("activities"),
            fields: ["activities", "places", "fears"],
            content: <Activities />,
          },
          ...scenes,
          { id: "days", label: say("days"), fields: ["days", "targets"], content: <Days /> },
          { id: "maze", label: say("maze"), fields: ["hideAndSeek"], content: <Maze /> },
          { id: "town", label: say("town"), fields: ["town"], content: <Town /> },
          {
            id: "camp",
            label: say("camp"),
            fields: ["title", "summary", "text", "money", "cookPrice", "norms", "alone", ...GROUNDS],
            content: <Camp />,
          },
        ]}
      />
    </Editing>
  );
}

function Camp() {
  const { say, field, options } = useLabels();
  return (
    <>
      <TextField {...field("title", ["title"])} />
      <TextField {...field("summary", ["summary"])} long />
      <TextField {...field("text", ["text"])} long />
      <div className="form-columns">
        <NumberField {...field("purse", ["money"])} />
        <NumberField {...field("cook", ["cookPrice"])} />
      </div>
      <ChoiceField {...field("alone", ["alone"])} options={options(ALONE_NAMES)} none={say("whole-camp")} />
      <Group {...field("norms", ["norms"])}>
        <div className="form-columns">
          {options(NORM_NAMES).map(({ value, label }) => (
            <NumberField key={value} path={["norms", value]} label={label} slider />
          ))}
        </div>
      </Group>
      {GROUNDS.map((part) => (
        <ProblemsAt key={part} path={[part]} deep />
      ))}
    </>
  );
}
