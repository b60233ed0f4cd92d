import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Json } from "../../../shared/json.ts";
import { fieldsOf, listOf } from "../../../shared/paths.ts";
import { LANGUAGES, type Language } from "../../../shared/text.ts";
import { useValue } from "./editing.ts";
import { type FieldProps, Frame } from "./frame.tsx";
import { localisedOf, type Option } from "./names.ts";

/**
 * Words in both languages. One that is left empty takes the other's, so an author may write in one alone. An empty text
 * is taken out of the script, unless it `stays`, as one must that is a whole row.
 */
export function TextField({ long = false, stays = false, ...field }: FieldProps & { long?: boolean; stays?: boolean }) {
  const { t, i18n } = useTranslation();
  const { value, set } = useValue(field.path);
  const [lead, setLead] = useState(i18n.resolvedLanguage as Language);
  const [typedIn, setTypedIn] = useState<Partial<Record<Language, boolean>>>({});
  const words = localisedOf(value);
  const shown = (language: Language) =>
    words.en === words.fr && language !== lead && !typedIn[language] ? "" : words[language];

  function type(language: Language, typed: string) {
    const other = language === "en" ? "fr" : "en";
    const kept = shown(other);
    setTypedIn({ [language]: typed !== "", [other]: kept !== "" });
    if (!kept || !typed) setLead(kept ? other : language);
    // A text may share its table with other fields.
    const { en: _en, fr: _fr, ...beside } = fieldsOf(value);
    const isEmpty = !stays && !typed && !kept && Object.keys(beside).length === 0;
    set(isEmpty ? undefined : { en: "", fr: "", ...beside, [language]: typed || kept, [other]: kept || typed }, true);
  }

  const Box = long ? "textarea" : "input";
  return (
    <Frame {...field} group>
      {(control) => (
        <div className="form-languages">
          {LANGUAGES.map((language) => (
            <div key={language}>
              <span aria-hidden>{language.toUpperCase()}</span>
              <Box
                {...control}
                lang={language}
                aria-label={t(`forms.in-${language}`, { label: field.label })}
                value={shown(language)}
                placeholder={words[language]}
                onChange={({ target }) => type(language, target.value)}
              />
            </div>
          ))}
        </div>
      )}
    </Frame>
  );
}

/** One string, the same in every language. */
export function StringField({ type = "text", ...field }: FieldProps & { type?: "text" | "time" | "color" }) {
  const { value, set } = useValue(field.path);
  const given = typeof value === "string" ? value : "";
  // A script may write 7:30 or 7h30, which a time input would show as empty.
  const shown = type === "time" && given ? given.replace("h", ":").padStart(5, "0") : given;
  return (
    <Frame {...field}>
      {(control) => (
        <input
          {...control}
          type={type}
          value={shown}
          onChange={({ target }) => set(target.value || (typeof field.path.at(-1) === "number" ? "" : undefined), true)}
        />
      )}
    </Frame>
  );
}

/** Its bounds and its default come from the schema. A `slider` needs both bounds. */
export function NumberField(props: FieldProps & { unit?: string; step?: number; slider?: boolean }) {
  const { unit, step, slider, ...field } = props;
  const { i18n } = useTranslation();
  const { value, rule, set } = useValue(field.path);
  // While the box is empty or holds half a number, the default must not come back into it.
  const [isBlank, setBlank] = useState(false);
  const number = typeof value === "number" && !isBlank ? value : "";
  // A slider that has no value stands in its middle.
  const slid = number === "" ? ((rule.minimum ?? 0) + (rule.maximum ?? 0)) / 2 : number;
  const inList = typeof field.path.at(-1) === "number";
  return (
    <Frame {...field}>
      {(control) => (
        <div className="form-number">
          <input
            {...control}
            type={slider ? "range" : "number"}
            min={rule.minimum ?? rule.exclusiveMinimum}
            max={rule.maximum}
            step={step ?? (rule.type === "integer" ? 1 : slider ? 0.05 : "any")}
            value={number}
            onBlur={() => setBlank(false)}
            onChange={({ target: { valueAsNumber } }) => {
              const isNumber = Number.isFinite(valueAsNumber);
              setBlank(!isNumber);
              set(isNumber ? valueAsNumber : inList ? null : undefined, true);
            }}
          />
          {slider && <span aria-hidden>{slid.toLocaleString(i18n.language)}</span>}
          {unit}
        </div>
      )}
    </Frame>
  );
}

export function SwitchField(field: FieldProps) {
  const { value, set } = useValue(field.path);
  return (
    <div className="form-switch">
      <Frame {...field}>
        {(control) => (
          <input {...control} type="checkbox" checked={value === true} onChange={({ target }) => set(target.checked)} />
        )}
      </Frame>
    </div>
  );
}

/** `none` is the label of choosing nothing, which takes the value out, or writes `noneAs` in its place. */
export function ChoiceField(props: FieldProps & { options: readonly Option[]; none?: string; noneAs?: Json }) {
  const { options, none, noneAs, ...field } = props;
  const { t } = useTranslation();
  const { value, set } = useValue(field.path);
  const chosen = typeof value === "string" ? value : "";
  const isListed = options.some((option) => option.value === chosen);
  return (
    <Frame {...field}>
      {(control) => (
        <select {...control} value={chosen} onChange={({ target }) => set(target.value || noneAs)}>
          {(none !== undefined || !chosen) && <option value="">{none ?? t("forms.choose")}</option>}
          {chosen && !isListed && <option value={chosen}>{t("forms.gone")}</option>}
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

/** Past this, ticking boxes takes too much room, and the options that are not chosen go into a menu. */
const MOST_BOXES = 12;

/** A list of choices, in the order picked. An `optional` one is taken out of the script when it is empty. */
export function ChoicesField(props: FieldProps & { options: readonly Option[]; optional?: boolean }) {
  const { options, optional, ...field } = props;
  const { t } = useTranslation();
  const { value, set } = useValue(field.path);
  const chosen = typeof value === "string" ? [value] : listOf(value).map(String);
  const gone = chosen.filter((each) => !options.some((option) => option.value === each));
  const all = [...options, ...gone.map((value) => ({ value, label: t("forms.gone") }))];
  const inMenu = options.length > MOST_BOXES ? options.filter((option) => !chosen.includes(option.value)) : [];

  function toggle(picked: string) {
    const next = chosen.includes(picked) ? chosen.filter((each) => each !== picked) : [...chosen, picked];
    set(optional && next.length === 0 ? undefined : next);
  }

  return (
    <Frame {...field} group>
      {(control) => (
        <div className="form-choices">
          {all.length === 0 && <small>{t("forms.no-options")}</small>}
          {all
            .filter((option) => !inMenu.includes(option))
            .map(({ value, label }) => (
              <label key={value}>
                <input {...control} type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
                {label}
              </label>
            ))}
          {inMenu.length > 0 && (
            <select
              {...control}
              aria-label={t("forms.add-to", { label: field.label })}
              value=""
              onChange={({ target }) => toggle(target.value)}
            >
              <option value="">{t("forms.add-one")}</option>
              {inMenu.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </div>
      )}
    </Frame>
  );
}
