import { useId } from "react";
import type { Option } from "./names.ts";
import "./forms.css";

type Props = {
  label: string;
  value?: string | undefined;
  /** Stands for no choice. */
  placeholder?: string;
  /** Those of one `group` are listed under its name. */
  options: readonly (Option & { group?: string })[];
  hint?: string | undefined;
  onChange(value: string): void;
};

/** A choice that is bound to no one value of the script, such as the kind of a goal. */
export function Menu({ label, value = "", placeholder, options, hint, onChange }: Props) {
  const id = useId();
  const listed = (group: string | undefined) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  return (
    <div className="form-field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        required={placeholder !== undefined}
        aria-describedby={`${id}-hint`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {!(value === "" && placeholder !== undefined) && !options.some((option) => option.value === value) && (
          <option value={value} disabled>
            …
          </option>
        )}
        {listed(undefined)}
        {[...new Set(options.flatMap(({ group }) => group ?? []))].map((group) => (
          <optgroup key={group} label={group}>
            {listed(group)}
          </optgroup>
        ))}
      </select>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
