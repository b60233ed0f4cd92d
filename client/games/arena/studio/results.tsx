import { useTranslation } from "react-i18next";
import { BUILT_IN_BOTS } from "../../../../shared/games/arena/backdrop.ts";
import { BOT_NAMES } from "../../../../shared/games/arena/phrases/words.ts";
import { useEditing, useValue } from "../../../components/forms/editing.ts";
import { type Option, useRows } from "../../../components/forms/names.ts";
import { useStrategyWords } from "../../../components/strategies/words.ts";
import { useLabels } from "./words.ts";

export function useBots(): Option[] {
  const { inWords } = useLabels();
  return [...useRows(["strategies"]), ...BUILT_IN_BOTS.map((value) => ({ value, label: inWords(BOT_NAMES[value]) }))];
}

/** The last rehearsal, if it was of this strategy. One in which it was met as a rival was of another. */
function useRehearsalOf(strategy: string) {
  const { rehearsal } = useEditing();
  return useValue(["opponent"]).value === strategy && !rehearsal?.done[`played:${strategy}`] ? rehearsal : undefined;
}

/** In what share of the last rehearsal's turns the behaviour at the end of a way ran. The root runs in all. */
export function Ran({ strategy, way }: { strategy: string; way: string[] }) {
  const { say } = useLabels();
  const { percent } = useStrategyWords();
  const rehearsal = useRehearsalOf(strategy);
  const [all = 0, own = 0] = [way[0], way.at(-1)].map((id) => rehearsal?.done[`behaviour:${id}`]?.times);
  if (rehearsal?.stale !== false || all === 0 || way.length === 1) return null;
  if (own === 0) return <span className="chip warning">{say("never-ran")}</span>;
  return (
    <span className="chip good">
      {percent(Math.max(0.01, own / all))} {say("of-turns")}
    </span>
  );
}

/** How the strategy on test fared against each other bot in the last rehearsal, a draw counting half. */
export function Results({ id }: { id: string }) {
  const { say } = useLabels();
  const { language } = useTranslation().i18n;
  const rehearsal = useRehearsalOf(id);
  const bots = useBots();
  const countOf = (what: string, bot: string) => rehearsal?.done[`${what}:${bot}`]?.times ?? 0;
  if (!rehearsal) return null;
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
      {!rehearsal.stale && <p className="soft small">{say("shared-turns")}</p>}
    </section>
  );
}
