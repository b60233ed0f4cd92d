import { useTranslation } from "react-i18next";
import { TURN_MS } from "../../../shared/protocol/bots.ts";
import { type BuiltIn, MOST_SEEDS, type Terms } from "../../../shared/protocol/competitions.ts";
import { Field } from "../../components/form.tsx";
import { useText } from "../../texts/use-text.ts";
import "../lessons/launch.css";

const WAITS = [60, 600, 3_600, 86_400, 604_800];
const UNITS = { day: 86_400, hour: 3_600, minute: 60, second: 1 };

export function duration(seconds: number, language: string): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds >= size) ?? ["second", 1];
  return (seconds / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** Each tick is a field of its own, since a form's values are read by name. */
export const ticked = (values: Record<string, string>, group: string): string[] =>
  Object.keys(values).flatMap((name) => (name.startsWith(`${group}:`) ? name.slice(group.length + 1) : []));

export const termsFrom = (values: Record<string, string>): Terms => ({
  builtIn: ticked(values, "bot"),
  seeds: Number(values.seeds),
  turnMs: Number(values.turnMs),
  waitSeconds: Number(values.waitSeconds),
});

export function TermsFields({ bots, terms }: { bots: (Omit<BuiltIn, "hint"> & Partial<BuiltIn>)[]; terms: Terms }) {
  const { t, i18n } = useTranslation();
  const words = useText();
  return (
    <>
      <fieldset className="stack tight">
        <legend>{t("competitions.built-in-bots")}</legend>
        <div className="seat-ticks bot-ticks">
          {bots.map(({ id, name, hint }) => (
            <label key={id}>
              <input type="checkbox" name={`bot:${id}`} defaultChecked={terms.builtIn.includes(id)} />
              <span>
                <strong>{words(name)}</strong> {hint && <span className="soft small">{words(hint)}</span>}
              </span>
            </label>
          ))}
        </div>
        <p className="soft small">{t("competitions.built-in-hint")}</p>
      </fieldset>
      <div className="launch-fields">
        <Field
          label={t("competitions.seeds")}
          name="seeds"
          type="number"
          min={1}
          max={MOST_SEEDS}
          defaultValue={terms.seeds}
        />
        <Field
          label={t("competitions.turn-ms")}
          name="turnMs"
          type="number"
          min={TURN_MS.least}
          max={TURN_MS.most}
          defaultValue={terms.turnMs}
        />
        <label className="field">
          {t("competitions.wait")}
          <select name="waitSeconds" defaultValue={terms.waitSeconds}>
            {[...new Set([...WAITS, terms.waitSeconds])].map((seconds) => (
              <option key={seconds} value={seconds}>
                {duration(seconds, i18n.language)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p className="soft small">{t("competitions.seeds-hint")}</p>
    </>
  );
}
