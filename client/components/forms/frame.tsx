import { type ReactNode, useId } from "react";
import type { Path } from "../../../shared/problem.ts";
import { useSought, useValue } from "./editing.ts";
import { ProblemLines } from "./problems.tsx";

/** `label` and `hint` are in the reader's language already. */
export type FieldProps = { path: Path; label: string; hint?: string | undefined };

type Control = { id?: string; "aria-invalid": boolean; "aria-describedby": string };

/** A field's label, hint and problems, around its control, or around a `group` of controls with labels of their own. */
export function Frame(props: FieldProps & { group?: boolean; children(control: Control): ReactNode }) {
  const { path, label, hint, group, children } = props;
  const { problems } = useValue(path);
  const id = useId();
  const ref = useSought<HTMLDivElement & HTMLFieldSetElement>(path);
  const control = {
    "aria-invalid": problems.some(({ severity }) => severity === "error"),
    "aria-describedby": `${id}-hint ${id}-problems`,
  };
  const Box = group ? "fieldset" : "div";
  return (
    <Box ref={ref} className="form-field">
      {group ? <legend>{label}</legend> : <label htmlFor={id}>{label}</label>}
      {children(group ? control : { id, ...control })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      <ProblemLines id={`${id}-problems`} problems={problems} />
    </Box>
  );
}
