import { Swords } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Competition, MatchPage } from "../../../shared/protocol/competitions.ts";
import { Refused } from "../../components/refused.tsx";
import { useAttempt } from "../../components/use-attempt.ts";
import { useText } from "../../texts/use-text.ts";
import { MatchList } from "./matches.tsx";
import { post } from "./requests.ts";
import { useLive } from "./use-live.ts";

export function Practice({ competition, bot }: { competition: Competition; bot: Competition["entrants"][number] }) {
  const { t } = useTranslation();
  const words = useText();
  const { id, maps, entrants } = competition;
  const { busy, refusal, attempt } = useAttempt();
  const { answer, refresh } = useLive<MatchPage>(
    `competitions/${id}/matches?practice=true&bot=${bot.number}`,
    () => true,
  );
  const rivals = entrants.filter(({ builtIn }) => builtIn !== null);
  const [against, setAgainst] = useState(rivals[0]?.builtIn ?? "");
  const hint = rivals.find(({ builtIn }) => builtIn === against)?.hint;
  const matches = answer?.matches ?? [];
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(
          post(id, `bots/${bot.number}/practices`, Object.fromEntries(new FormData(event.currentTarget))),
          refresh,
        );
      }}
    >
      <h3>{t("competitions.practice")}</h3>
      <div className="practice-fields">
        <label className="field">
          {t("competitions.against")}
          <select name="against" value={against} onChange={({ target }) => setAgainst(target.value)}>
            {rivals.map(({ number, builtIn, name }) => (
              <option key={number} value={builtIn ?? ""}>
                {words(name)}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          {t("competitions.map")}
          <select name="map">
            {maps.map((map) => (
              <option key={map.id} value={map.id}>
                {words(map.title)}
              </option>
            ))}
          </select>
        </label>
      </div>
      {hint && <p className="soft small">{words(hint)}</p>}
      <button
        type="submit"
        className="button primary"
        disabled={busy || !bot.connected || matches.some(({ result }) => result === null)}
      >
        <Swords />
        {t("competitions.practise")}
      </button>
      <Refused refusal={refusal} />
      {!bot.connected && <p className="soft small">{t("competitions.connect-first")}</p>}
      <MatchList competition={competition} matches={matches} />
    </form>
  );
}
