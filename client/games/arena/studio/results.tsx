import { useTranslation } from "react-i18next";
import { BUILT_IN_BOTS } from "../../../../shared/games/arena/backdrop.ts";
import { BOT_NAMES } from "../../../../shared/games/arena/phrases/words.ts";
import { useEditing, useValue } from "../../../components/forms/editing.ts";
import { type Option, useRows } from "../../../components/forms/names.ts";
import { useLabels } from "./words.ts";

export function useBots(): Option[] {
  const { inWords } = useLabels();
  return [...useRows(["strategies"]), ...BUILT_IN_BOTS.map((value) => ({ value, label: inWords(BOT_NAMES[value]) }))];
}

/** How the strategy on test fared against each other bot in the last rehearsal, a draw counting half. */
export function Results({ id }: { id: string }) {
  const { say } = useLabels();
  const { language } = useTranslation().i18n;
  const { rehearsal } = useEditing();
  const bots = useBots();
  const countOf = (what: string, bot: string) => rehearsal?.done[`${what}:${bot}`]?.times ?? 0;
  // A rehearsal in which it was met as a rival was of another bot.
  if (useValue(["opponent"]).value !== id || !rehearsal || countOf("played", id) > 0) return null;
  return (
    <section className="stack tight" aria-label={say("results")}>
      <h3>{say(rehearsal.stale ? "results.stale" : "results")}</h3>
      <ul className="arena-results">
        {bots.map(({ value, label }) => {
          const [played, scored] = [countOf("played", value), countOf("won", value) + countOf("drawn", value) / 2];
          return (
            played > 0 && (
              <li key={value}>
                {label}
                <b>
                  {scored.toLocaleString(language)} / {played}
                </b>
                <progress value={scored} max={played} aria-hidden />
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
