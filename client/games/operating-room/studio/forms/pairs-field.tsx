import { X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { fieldsOf, withValue } from "../../../../../shared/paths.ts";
import { useValue } from "../../../../components/forms/editing.ts";
import { type FieldProps, Frame } from "../../../../components/forms/frame.tsx";
import { labelIn, type Pairing } from "../options.ts";
import { useSay } from "../words/use-say.ts";

type Props = FieldProps & {
  pairings: readonly Pairing[];
  /** A key may have several values, any of which will do. */
  anyOf?: boolean;
};

/** A table from keys to values, such as a condition, as one list of statements. It is taken out when it is empty. */
export function PairsField({ pairings, anyOf = false, ...field }: Props) {
  const { t } = useTranslation();
  const { say } = useSay();
  const { value, set } = useValue(field.path);
  const chosen = (key: string) => [fieldsOf(value)[key] ?? []].flat().map(String);

  function put(key: string, values: string[]) {
    const pairs = withValue(fieldsOf(value), [key], values.length > 1 ? values : values[0]);
    set(Object.keys(fieldsOf(pairs)).length > 0 ? pairs : undefined);
  }

  function statement(key: string): string {
    const { group, values = [] } = pairings.find((pairing) => pairing.key === key) ?? {};
    const either = chosen(key).map((id) => labelIn(values, id) || t("forms.gone"));
    return group ? say("fact", { source: group, topic: either.join(` ${say("or")} `) }) : t("forms.gone");
  }

  return (
    <Frame {...field} group>
      {(control) => (
        <div className="case-pairs">
          {Object.keys(fieldsOf(value)).map((key) => (
            <Statement key={key} removal={t("forms.remove", { name: statement(key) })} onRemove={() => put(key, [])}>
              {statement(key)}
            </Statement>
          ))}
          <select
            {...control}
            aria-label={t("forms.add-to", { label: field.label })}
            value=""
            onChange={({ target }) => {
              const [key = "", id = ""] = target.value.split(" ");
              put(key, anyOf ? [...new Set([...chosen(key), id])] : [id]);
            }}
          >
            <option value="">{t("forms.add-one")}</option>
            {[...new Set(pairings.map(({ group }) => group))].map((group) => (
              <optgroup key={group} label={group}>
                {pairings
                  .filter((pairing) => pairing.group === group)
                  .flatMap(({ key, values }) =>
                    values.map(({ value: id, label }) => (
                      <option key={`${key} ${id}`} value={`${key} ${id}`}>
                        {label}
                      </option>
                    )),
                  )}
              </optgroup>
            ))}
          </select>
        </div>
      )}
    </Frame>
  );
}

export function Statement({ removal, onRemove, children }: { removal: string; onRemove(): void; children: string }) {
  return (
    <p>
      {children}
      <button type="button" className="button quiet" aria-label={removal} onClick={onRemove}>
        <X />
      </button>
    </p>
  );
}
