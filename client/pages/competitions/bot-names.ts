import i18next from "i18next";
import type { Competition, Entrant } from "../../../shared/protocol/competitions.ts";
import type { Replay, Report } from "../../../shared/protocol/http.ts";
import type { Header } from "../../../shared/recording/format.ts";
import type { Language } from "../../../shared/text.ts";

/** In the reader's language. A bot that was erased goes by its number. */
export const nameOfBot = ({ name, number }: Pick<Entrant, "name" | "number">): string =>
  name[i18next.resolvedLanguage as Language] || i18next.t("competitions.erased", { number });

export function nameIn({ entrants }: Competition, bot: number): string {
  return nameOfBot(entrants.find(({ number }) => number === bot) ?? { number: bot, name: { en: "", fr: "" } });
}

/** A match has no players, so its pages show its bots in their place. */
export function withBots<Shown extends Replay | Report>(shown: Shown, { briefing }: Header): Shown {
  const bots = shown.session.match?.bots;
  if (!bots) return shown;
  const tenures = bots.map((bot, at) => ({
    ...{ tick: 0, seat: briefing.seats[at]?.id ?? "" },
    player: { number: bot.number, name: nameOfBot(bot) },
  }));
  return { ...shown, tenures, session: { ...shown.session, names: bots.map(nameOfBot) } };
}
