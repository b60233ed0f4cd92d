import { useTranslation } from "react-i18next";
import { LAPSE_REASONS } from "../../../shared/protocol/bots.ts";
import type { Competition, Standing } from "../../../shared/protocol/competitions.ts";
import { BotName, Manage, Presence } from "./bot-marks.tsx";

export const percent = (share: number, language: string) => share.toLocaleString(language, { style: "percent" });

const COLUMNS = ["rank", "bot", "rate", "interval", "won", "drawn", "lost"] as const;

export function Standings({ competition, onManage }: { competition: Competition; onManage?: (bot: number) => void }) {
  const { t, i18n } = useTranslation();
  const { table, entrants, own, phase } = competition;
  const { standings, voided } = table;
  const hasLapses = standings.some(({ lostTurns, forfeits }) => Object.keys({ ...lostTurns, ...forfeits }).length > 0);
  return (
    <section className="card stack">
      <h2>{t("competitions.standings")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section className="competition-table" aria-label={t("competitions.standings")} tabIndex={0}>
        <table className="standings">
          <thead>
            <tr>
              {[...COLUMNS, ...(hasLapses ? (["lapses"] as const) : [])].map((column) => (
                <th key={column} scope="col" className={column}>
                  {t(`competitions.column-${column}`)}
                </th>
              ))}
              {onManage && <td />}
            </tr>
          </thead>
          <tbody>
            {standings.map((standing) => {
              const { rate, interval, won, drawn, lost } = standing;
              const bot = entrants.find(({ number }) => number === standing.bot);
              if (!bot) return null;
              return (
                <tr key={bot.number} className={bot.number === own ? "own" : undefined}>
                  <td className="rank">
                    {rate === null ? "–" : 1 + standings.findIndex((other) => other.rate === rate)}
                  </td>
                  <th scope="row" className="bot">
                    <div className="row">
                      <BotName bot={bot} own={own} />
                      {(bot.builtIn !== null || (phase === "running" && !bot.connected)) && <Presence bot={bot} />}
                    </div>
                  </th>
                  <td className="rate">{rate === null ? "–" : percent(rate, i18n.language)}</td>
                  <td className="interval">
                    {interval ? (
                      <Interval rate={rate ?? 0} interval={interval} />
                    ) : (
                      <span className="soft">{t("competitions.unplayed")}</span>
                    )}
                  </td>
                  <td className="won">{won}</td>
                  <td className="drawn">{drawn}</td>
                  <td className="lost">{lost}</td>
                  {hasLapses && (
                    <td>
                      <Lapses standing={standing} />
                    </td>
                  )}
                  {onManage && (
                    <td className="manage">
                      <Manage bot={bot} onManage={onManage} />
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      <p className="soft small">{t("competitions.method")}</p>
      {voided > 0 && <p className="notice warning">{t("competitions.voided", { voided })}</p>}
    </section>
  );
}

function Interval({ rate, interval: [low, high] }: { rate: number; interval: [number, number] }) {
  const { t, i18n } = useTranslation();
  return (
    <div className="interval-figure">
      <span className="interval-track" aria-hidden>
        <span className="interval-range" style={{ left: `${100 * low}%`, right: `${100 * (1 - high)}%` }} />
        <span className="interval-point" style={{ left: `${100 * rate}%` }} />
      </span>
      <span>{t("competitions.range", { low: percent(low, i18n.language), high: percent(high, i18n.language) })}</span>
    </div>
  );
}

function Lapses({ standing }: { standing: Standing }) {
  const { t } = useTranslation();
  return (
    <ul className="penalties">
      {(["forfeits", "lostTurns"] as const).flatMap((kind) =>
        LAPSE_REASONS.filter((reason) => standing[kind][reason]).map((reason) => (
          <li key={kind + reason} className={kind}>
            {t(`competitions.${kind}`, { number: standing[kind][reason], reason: t(`competitions.reason-${reason}`) })}
          </li>
        )),
      )}
    </ul>
  );
}
