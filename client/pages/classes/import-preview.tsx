import { useTranslation } from "react-i18next";
import type { RosterChange } from "../../../shared/protocol/classes.ts";
import { DETAILS } from "./person.ts";

const CHIPS = { changed: "chip warning", new: "chip good", unchanged: "chip" };
const KINDS = ["changed", "new", "unchanged"] as const;

/** Those who change come first, with what they had before. */
export function ImportPreview({ changes }: { changes: RosterChange[] }) {
  const { t } = useTranslation();
  const columns = ["name" as const, ...DETAILS.filter((detail) => changes.some(({ person }) => person[detail]))];
  const rows = changes.map((change, place) => ({ ...change, place }));
  const ofKind = (kind: RosterChange["kind"]) => rows.filter((row) => row.kind === kind);
  return (
    <>
      <p className="row" role="status">
        {KINDS.filter((kind) => ofKind(kind).length > 0).map((kind) => (
          <span key={kind} className={CHIPS[kind]}>
            {t(`import.total-${kind}`, { total: ofKind(kind).length })}
          </span>
        ))}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must be possible by keyboard. */}
      <section className="roster preview" tabIndex={0} aria-label={t("import.preview")}>
        <table>
          <thead>
            <tr>
              {[...columns, "effect" as const].map((column) => (
                <th key={column} scope="col">
                  {t(`roster.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {KINDS.flatMap(ofKind).map((row) => (
              <tr key={row.place}>
                {columns.map((column) => {
                  const [now, before] = [row.person[column], row.kind === "changed" && row.before[column]];
                  return (
                    <td key={column}>
                      {before && before !== now && <del className="soft">{before}</del>}{" "}
                      {before !== false && before !== now ? <ins>{now}</ins> : now}
                    </td>
                  );
                })}
                <td>
                  <span className={CHIPS[row.kind]}>{t(`import.${row.kind}`)}</span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
