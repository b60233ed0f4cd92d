import { Play } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Briefing } from "../../../shared/briefing.ts";
import { StartButton } from "../../components/start-button.tsx";
import { useText } from "../../texts/use-text.ts";
import "./new-session.css";

/** `name` is the instructor's. */
export function NewSession({ scenarios, name }: { scenarios: Briefing[]; name: string }) {
  const { t } = useTranslation();
  const words = useText();
  const [picked, setPicked] = useState<string>();
  const scenario = scenarios.find(({ id }) => id === picked) ?? scenarios[0];
  if (!scenario) return null;
  return (
    <section className="new-session card stack">
      <h3>{t("instructor.start")}</h3>
      <div className="row">
        <select
          aria-label={t("instructor.scenario")}
          value={scenario.id}
          onChange={(event) => setPicked(event.currentTarget.value)}
        >
          {scenarios.map(({ id, title }) => (
            <option key={id} value={id}>
              {words(title)}
            </option>
          ))}
        </select>
        <StartButton scenario={scenario.id} name={name}>
          <Play />
          {t("instructor.open")}
        </StartButton>
      </div>
      <p className="soft">
        <strong>{t("home.facts", { minutes: scenario.minutes })}</strong> · {words(scenario.summary)}
      </p>
    </section>
  );
}
