import { useId } from "react";
import type { Option } from "./names.ts";

type Props = { label: string; value: string; options: readonly Option[]; onChange(value: string): void };

/** A choice that changes more than one value, such as the kind of a goal. */
export function Menu({ label, value, options, onChange }: Props) {
  const id = useId();
  return (
    <div className="form-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {!options.some((option) => option.value === value) && (
          <option value={value} disabled>
            …
          </option>
        )}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
