import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Copy, type LucideIcon, Trash2, Ungroup } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Json } from "../../../shared/json.ts";
import { valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { ICONS } from "./drawing.tsx";
import { DIRECTIONS, duplicate, type Edited, grouped, insert, remove, shift, unwrap, wrap } from "./edits.ts";
import { GROUPS, type Group, isGroup, kindOf, LEAVES } from "./nodes.ts";
import { freshLeaf, type Vocabulary } from "./vocabulary.ts";

const ARROWS = { up: ArrowUp, down: ArrowDown, out: ArrowLeft, in: ArrowRight };

type Props = { tree: Json; at: Path; vocabulary: Vocabulary; apply(edited: Edited | undefined): void };

/** What can be done to the node at `at`. A new node goes into a group, and after anything else. */
export function TreeTools({ tree, at, vocabulary, apply }: Props) {
  const { t } = useTranslation();
  const side = isGroup(kindOf(valueAt(tree, at))) ? "inside" : "after";
  const arrangements: [label: string, LucideIcon, Edited | undefined][] = [
    ...DIRECTIONS.map((to): (typeof arrangements)[number] => [t(`tree.${to}`), ARROWS[to], shift(tree, at, to)]),
    [t("tree.copy"), Copy, duplicate(tree, at)],
    [t("tree.unwrap"), Ungroup, unwrap(tree, at)],
    [t("tree.remove"), Trash2, remove(tree, at)],
  ];
  return (
    <div className="tree-tools">
      <fieldset className="row" aria-label={t("tree.add")}>
        <b aria-hidden>{t("tree.add")}</b>
        {[...LEAVES, ...GROUPS].map((kind) => {
          const [Icon, name] = [ICONS[kind], t(`tree.${kind}`)];
          const edited = insert(tree, at, side, isGroup(kind) ? grouped(kind, []) : freshLeaf(vocabulary, kind));
          return (
            <button
              key={kind}
              type="button"
              className="button small"
              aria-label={t("tree.add-kind", { kind: name })}
              title={t(`tree.${kind}-hint`)}
              disabled={!edited}
              onClick={() => apply(edited)}
            >
              <Icon />
              {name}
            </button>
          );
        })}
      </fieldset>
      <fieldset className="row" aria-label={t("tree.arrange")}>
        {arrangements.map(([label, Icon, edited]) => (
          <button
            key={label}
            type="button"
            className="button"
            aria-label={label}
            title={label}
            disabled={!edited}
            onClick={() => apply(edited)}
          >
            <Icon />
          </button>
        ))}
        <select
          aria-label={t("tree.wrap")}
          value=""
          onChange={({ target }) => apply(wrap(tree, at, target.value as Group))}
        >
          <option value="">{t("tree.wrap")}</option>
          {GROUPS.map((kind) => (
            <option key={kind} value={kind} disabled={!wrap(tree, at, kind)}>
              {t(`tree.${kind}`)}
            </option>
          ))}
        </select>
      </fieldset>
    </div>
  );
}
