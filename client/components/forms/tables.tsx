import { ChevronRight, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Json } from "../../../shared/json.ts";
import { fieldsOf, isWithin, listOf, withValue } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { idFrom } from "../../../shared/script.ts";
import { useSought, useValue } from "./editing.ts";
import { TextField } from "./fields.tsx";
import type { FieldProps } from "./frame.tsx";
import { type Option, useRows } from "./names.ts";
import { ProblemCount, ProblemsAt } from "./problems.tsx";
import { useShown } from "./use-shown.ts";

type RowsProps = FieldProps & {
  /** The label of the box for a new row's name, such as "New child". */
  add: string;
  /** A new row. Its name is put in afterwards. */
  fresh(name: string, id: string): Json;
  /** Where a row has its name, `["name"]` unless told. With null it has none, and is shown by the words of its id. */
  nameAt?: Path | null;
  /** The rows to show and their labels, where that is not all of them by their names. */
  rows?: readonly Option[];
  /** Ids that a new row must avoid, beside those of the table. */
  reserved?: readonly string[];
  /** Shown beside a row's name. */
  summary?(id: string): ReactNode;
  /** The fields of the open row, after its name. */
  children(row: Path, id: string): ReactNode;
};

/** A table of rows by id, one open at a time. */
export function RowsField(props: RowsProps) {
  const { add, fresh, nameAt = ["name"], rows: listed, reserved = [], summary, children, ...field } = props;
  const { t } = useTranslation();
  const { path } = field;
  const { value, rule, set } = useValue(path);
  const all = useRows(path, nameAt ?? ["name"]);
  const rows = listed ?? all;
  const [open, setOpen] = useShown((sought) => rows.find(({ value }) => isWithin(sought, [...path, value]))?.value);
  const [name, setName] = useState("");

  function addRow() {
    const words = name.trim();
    if (!words) return;
    const id = idFrom(words, [...Object.keys(fieldsOf(value)), ...reserved]);
    const row = fresh(words, id);
    const named = (language: string, unnamed: Json) => withValue(unnamed, [...(nameAt ?? []), language], words);
    set({ ...fieldsOf(value), [id]: nameAt ? named("fr", named("en", row)) : row });
    setName("");
    setOpen(id);
  }

  return (
    <Group {...field}>
      {rows.map(({ value: id, label }) => (
        <div key={id} className="form-row">
          <div className="form-row-head">
            <button type="button" aria-expanded={id === open} onClick={() => setOpen(id === open ? undefined : id)}>
              <ChevronRight />
              <b>{label}</b>
              {summary?.(id)}
              <ProblemCount paths={[[...path, id]]} />
            </button>
            <Remove name={label} onClick={() => set(withValue(value, [id], undefined))} />
          </div>
          {id === open && (
            <Row path={[...path, id]}>
              {nameAt && <TextField path={[...path, id, ...nameAt]} label={t("forms.name")} stays />}
              {children([...path, id], id)}
            </Row>
          )}
        </div>
      ))}
      {all.length < (rule.maxProperties ?? Infinity) && (
        <div className="form-add">
          <input
            aria-label={add}
            placeholder={add}
            value={name}
            onChange={({ target }) => setName(target.value)}
            onKeyDown={({ key }) => key === "Enter" && addRow()}
          />
          <button type="button" className="button" disabled={!name.trim()} onClick={addRow}>
            <Plus />
            {t("forms.add")}
          </button>
        </div>
      )}
    </Group>
  );
}

type ListProps = FieldProps & { add: string; fresh(): Json; children(item: Path, at: number): ReactNode };

/** A list whose items are all open. `add` is the label of its button. */
export function ListField({ add, fresh, children, ...field }: ListProps) {
  const { value, rule, set } = useValue(field.path);
  const items = listOf(value);
  return (
    <Group {...field}>
      {[...items.keys()].map((at) => (
        <div key={at} className="form-row form-item">
          <Row path={[...field.path, at]}>{children([...field.path, at], at)}</Row>
          <Remove name={`${field.label} ${at + 1}`} onClick={() => set(withValue(items, [at], undefined))} />
        </div>
      ))}
      {items.length < (rule.maxItems ?? Infinity) && (
        <button type="button" className="button" onClick={() => set([...items, fresh()])}>
          <Plus />
          {add}
        </button>
      )}
    </Group>
  );
}

/** Fields under one heading, with the problems of `path` itself. */
export function Group({ path, label, hint, children }: FieldProps & { children: ReactNode }) {
  return (
    <fieldset ref={useSought<HTMLFieldSetElement>(path)} className="form-group">
      <legend>{label}</legend>
      {hint && <small>{hint}</small>}
      <ProblemsAt path={path} />
      {children}
    </fieldset>
  );
}

function Row({ path, children }: { path: Path; children: ReactNode }) {
  return (
    <div ref={useSought<HTMLDivElement>(path)} className="form-fields">
      <ProblemsAt path={path} />
      {children}
    </div>
  );
}

function Remove({ name, onClick }: { name: string; onClick(): void }) {
  const { t } = useTranslation();
  return (
    <button type="button" className="button quiet" aria-label={t("forms.remove", { name })} onClick={onClick}>
      <Trash2 />
    </button>
  );
}
