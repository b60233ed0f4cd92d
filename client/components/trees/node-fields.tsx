import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Json } from "../../../shared/json.ts";
import { fieldsOf, withValue } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { useValue } from "../forms/editing.ts";
import { ChoiceField, NumberField } from "../forms/fields.tsx";
import { Menu } from "../forms/menu.tsx";
import { ICONS, useTreeWords } from "./drawing.tsx";
import { kindOf } from "./nodes.ts";
import { freshAct, freshLeaf, type Vocabulary } from "./vocabulary.ts";

type Props = { path: Path; vocabulary: Vocabulary };

/** What the selected node means, and its settings. */
export function NodeFields({ path, vocabulary, children }: Props & { children: ReactNode }) {
  const { t } = useTranslation();
  const named = useTreeWords();
  const kind = kindOf(useValue(path).value);
  const Icon = ICONS[kind];
  return (
    <section className="tree-fields form-fields" aria-label={t("tree.selected")}>
      <div>
        <strong className="row">
          <Icon />
          {t(`tree.${kind}`)}
        </strong>
        <p className="soft small">{t(`tree.${kind}-hint`)}</p>
      </div>
      {children}
      {kind === "do" && <ActFields path={path} vocabulary={vocabulary} />}
      {kind === "check" && (
        <ChoiceField
          path={[...path, "check"]}
          label={t("tree.only-if")}
          options={vocabulary.conditions.map((value) => ({ value, label: named("check", value) }))}
        />
      )}
      {(kind === "sequence" || kind === "first") && <OrderField path={path} kind={kind} />}
      {kind === "run" && <SignalFields path={path} vocabulary={vocabulary} />}
    </section>
  );
}

function ActFields({ path, vocabulary }: Props) {
  const { t } = useTranslation();
  const named = useTreeWords();
  const { value, set } = useValue(path);
  const node = fieldsOf(value);
  const act = typeof node.do === "string" ? node.do : "";
  const known = Object.hasOwn(vocabulary.acts, act) ? vocabulary.acts[act] : undefined;
  const { words = [], timing = "none" } = known ?? {};
  return (
    <>
      <Menu
        label={t("tree.what")}
        value={act}
        options={[...(known ? [] : [act]), ...Object.keys(vocabulary.acts)].map((id) => ({
          value: id,
          label: named("do", id),
        }))}
        onChange={(chosen) => set(freshAct(vocabulary, chosen, node))}
      />
      {words.length > 0 && (
        <ChoiceField
          path={[...path, "with"]}
          label={t("tree.how")}
          options={words.map((word) => ({ value: word, label: named("with", act, word) }))}
        />
      )}
      {(timing !== "none" || "seconds" in node) && (
        <NumberField
          path={[...path, "seconds"]}
          label={t("tree.seconds")}
          hint={timing === "endless" ? t("tree.endless") : undefined}
        />
      )}
    </>
  );
}

function OrderField({ path, kind }: { path: Path; kind: "sequence" | "first" }) {
  const { t } = useTranslation();
  const { value, set } = useValue(path);
  return (
    <Menu
      label={t("tree.what")}
      value={kind}
      options={(["sequence", "first"] as const).map((id) => ({ value: id, label: t(`tree.${id}`) }))}
      onChange={(chosen) => set(withValue(withValue(value, [kind], undefined), [chosen], fieldsOf(value)[kind]))}
    />
  );
}

function SignalFields({ path, vocabulary }: Props) {
  const { t } = useTranslation();
  const named = useTreeWords();
  const { value, set } = useValue([...path, "on"]);
  const answer = (signal: string, branch: Json | undefined) => set(withValue(value ?? {}, [signal], branch));
  return (
    <fieldset className="form-field">
      <legend>{t("tree.signals")}</legend>
      <div className="form-choices">
        {vocabulary.signals.map((signal) => (
          <label key={signal}>
            <input
              type="checkbox"
              checked={signal in fieldsOf(value)}
              onChange={({ target }) => answer(signal, target.checked ? freshLeaf(vocabulary, "do") : undefined)}
            />
            {named("on", signal)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
