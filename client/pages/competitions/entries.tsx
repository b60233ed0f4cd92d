import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Competition, MOST_MATCHES } from "../../../shared/protocol/competitions.ts";
import { BotName, Manage, Presence } from "./bot-marks.tsx";
import { plannedOf } from "./controls.tsx";

type Props = { competition: Competition; onManage?: (bot: number | "new") => void; children: ReactNode };

/** Who will play, before the start. */
export function Entries({ competition, onManage, children }: Props) {
  const { t } = useTranslation();
  const { bots, matches } = plannedOf(competition);
  const entrants = competition.entrants.filter(({ competes }) => competes);
  const students = entrants.filter(({ builtIn }) => builtIn === null);
  return (
    <section className="card stack">
      <div className="row apart">
        <h2>{t("competitions.entrants")}</h2>
        {onManage && (
          <button type="button" className="button" onClick={() => onManage("new")}>
            <Plus />
            {t("competitions.add")}
          </button>
        )}
      </div>
      {students.length === 0 && <p className="soft">{t("competitions.no-entrants")}</p>}
      <ul className="entrants">
        {[...students, ...entrants.filter(({ builtIn }) => builtIn !== null)].map((bot) => (
          <li key={bot.number}>
            <BotName bot={bot} own={competition.own} />
            <Manage bot={bot} onManage={onManage} />
            <Presence bot={bot} />
          </li>
        ))}
      </ul>
      {matches > MOST_MATCHES ? (
        <p className="notice warning">{t("competitions.too-many", { matches, most: MOST_MATCHES })}</p>
      ) : (
        <p className="notice">{bots < 2 ? t("competitions.too-few") : t("competitions.planned", { bots, matches })}</p>
      )}
      {children}
    </section>
  );
}
