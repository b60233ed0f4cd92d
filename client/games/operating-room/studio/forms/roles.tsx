import { Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useValue } from "../../../../components/forms/editing.ts";
import { TextField } from "../../../../components/forms/fields.tsx";
import { ProblemsAt } from "../../../../components/forms/problems.tsx";
import { Group } from "../../../../components/forms/tables.tsx";
import { useOptions } from "../options.ts";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";

export function Roles() {
  const { say } = useSay();
  return (
    <Group path={["seats"]} label={say("page.roles")} hint={say("roles.hint")}>
      {useOptions().seats.map(({ value, label }) => (
        <section key={value} className="form-row" aria-label={label}>
          <div className="form-fields">
            <SeatFields id={value} />
            <Idle id={value} name={label} />
          </div>
        </section>
      ))}
    </Group>
  );
}

export function SeatFields({ id }: { id: string }) {
  const { say } = useSay();
  return (
    <>
      <TextField path={["seats", id, "name"]} label={say("roles.name")} />
      <TextField path={["seats", id, "brief"]} label={say("roles.brief")} long />
      <ProblemsAt path={["seats", id]} />
      <ProblemsAt path={["seats", id, "lane"]} deep />
      <ProblemsAt path={["seats", id, "at"]} deep />
    </>
  );
}

/** Only a role with no step can be removed here. Any other goes with its lane. */
function Idle({ id, name }: { id: string; name: string }) {
  const { t } = useTranslation();
  const { say } = useSay();
  const lanes = [useValue(["seats", id, "lane"]).value].flat();
  const { set } = useValue(["seats", id]);
  const { steps } = useCase().outline;
  if (steps.length === 0 || steps.some(({ lane }) => lanes.includes(lane))) return null;
  return (
    <p className="notice row apart">
      {say("roles.idle")}
      <button type="button" className="button" onClick={() => set(undefined)}>
        <Trash2 />
        {t("forms.remove", { name })}
      </button>
    </p>
  );
}
