import { NumberField, TextField } from "../../../../components/forms/fields.tsx";
import { useSay } from "../words/use-say.ts";

export function About() {
  const { say } = useSay();
  return (
    <>
      <TextField path={["title"]} label={say("about.title")} />
      <TextField path={["summary"]} label={say("about.summary")} hint={say("about.summary-hint")} long />
      <TextField path={["briefing"]} label={say("about.briefing")} hint={say("about.briefing-hint")} long />
      <TextField path={["guideline"]} label={say("about.guideline")} hint={say("about.guideline-hint")} />
      <div className="form-columns">
        <NumberField path={["minutes"]} label={say("about.minutes")} unit="min" />
        <NumberField path={["limitMinutes"]} label={say("about.limit")} unit="min" />
      </div>
    </>
  );
}
