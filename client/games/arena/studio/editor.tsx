import { ChoiceField, TextField } from "../../../components/forms/fields.tsx";
import { Sections } from "../../../components/forms/sections.tsx";
import { MapPainter } from "./map-painter.tsx";
import { useBots } from "./results.tsx";
import { RulesForm } from "./rules-form.tsx";
import { Strategies } from "./strategies.tsx";
import { useLabels } from "./words.ts";
import "../parts/parts.css";
import "./editor.css";

export function Editor() {
  const { say } = useLabels();
  return (
    <div className="arena-editor">
      <Sections
        sections={[
          { id: "strategies", label: say("strategies"), fields: ["strategies"], fills: true, content: <Strategies /> },
          { id: "map", label: say("map"), fields: ["map"], fills: true, content: <MapPainter /> },
          { id: "rules", label: say("rules"), fields: ["draw", "rules", "turnSeconds"], content: <RulesForm /> },
          {
            id: "briefing",
            label: say("briefing"),
            fields: ["title", "summary", "text", "opponent"],
            content: <Briefing />,
          },
        ]}
      />
    </div>
  );
}

function Briefing() {
  const { field } = useLabels();
  return (
    <>
      <TextField {...field("title", ["title"])} />
      <TextField {...field("summary", ["summary"])} long />
      <TextField {...field("text", ["text"])} long />
      <ChoiceField {...field("opponent", ["opponent"])} options={useBots()} />
    </>
  );
}
