import { Cpu, Plug, Settings2, Unplug } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Competition } from "../../../shared/protocol/competitions.ts";
import { nameOfBot } from "./bot-names.ts";

type Entrant = Competition["entrants"][number];

export function Presence({ bot: { builtIn, connected } }: { bot: Entrant }) {
  const { t } = useTranslation();
  const [Icon, look, key] =
    builtIn !== null
      ? ([Cpu, "chip", "competitions.built-in"] as const)
      : connected
        ? ([Plug, "chip good", "competitions.connected"] as const)
        : ([Unplug, "chip warning", "competitions.away"] as const);
  return (
    <span className={look}>
      <Icon />
      {t(key)}
    </span>
  );
}

export function BotName({ bot, own }: { bot: Entrant; own: number | null }) {
  const { t } = useTranslation();
  return (
    <span className="bot-name">
      <strong>{nameOfBot(bot)}</strong>{" "}
      {bot.number === own && <span className="chip good">{t("competitions.yours")}</span>}
    </span>
  );
}

/** For an instructor, on a student's bot that has not been erased. */
export function Manage({ bot, onManage }: { bot: Entrant; onManage?: (bot: number) => void }) {
  const { t } = useTranslation();
  if (!onManage || bot.builtIn !== null || bot.name.en === "") return null;
  const label = t("competitions.manage", { name: nameOfBot(bot) });
  return (
    <button
      type="button"
      className="button quiet screen-only"
      aria-label={label}
      title={label}
      onClick={() => onManage(bot.number)}
    >
      <Settings2 />
    </button>
  );
}
