import { useTranslation } from "react-i18next";
import type { Competition } from "../../../shared/protocol/competitions.ts";
import { nameIn } from "./bot-names.ts";
import { MATCHES_ID, type Pairing } from "./matches.tsx";

/** Each cell leads to the matches that it counts. */
export function CrossTable({ competition, onPick }: { competition: Competition; onPick(pairing: Pairing): void }) {
  const { t } = useTranslation();
  const { standings, played } = competition.table;
  if (played === 0) return null;
  function pick(pairing: Pairing) {
    onPick(pairing);
    document.getElementById(MATCHES_ID)?.focus();
  }
  return (
    <section className="card stack">
      <h2>{t("competitions.cross")}</h2>
      <div className="competition-table">
        <table className="cross">
          <thead>
            <tr>
              <td />
              {standings.map(({ bot }) => (
                <th key={bot} scope="col" title={nameIn(competition, bot)}>
                  {nameIn(competition, bot)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ bot, against }) => (
              <tr key={bot}>
                <th scope="row">{nameIn(competition, bot)}</th>
                {standings.map(({ bot: other }) => {
                  const tally = against[other];
                  if (!tally) return <td key={other} className={other === bot ? "self" : undefined} />;
                  const { won, drawn, lost } = tally;
                  const names = { one: nameIn(competition, bot), other: nameIn(competition, other) };
                  const figures = `${won}–${drawn}–${lost}`;
                  return (
                    <td key={other}>
                      <button
                        type="button"
                        className={won > lost ? "ahead" : won < lost ? "behind" : undefined}
                        aria-label={t("competitions.cell", { ...names, figures })}
                        onClick={() => pick({ bot, against: other })}
                      >
                        {figures}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="soft small">{t("competitions.cross-hint")}</p>
    </section>
  );
}
