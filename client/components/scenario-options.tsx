import type { Briefing } from "../../shared/briefing.ts";
import { GAMES } from "../games/registry.ts";
import { useText } from "../texts/use-text.ts";

/** The options of a `select`, grouped by game. */
export function ScenarioOptions({ scenarios }: { scenarios: readonly Briefing[] }) {
  const words = useText();
  return [...new Set(scenarios.map(({ game }) => game))].map((game) => (
    <optgroup key={game} label={GAMES[game] && words(GAMES[game].name)}>
      {scenarios
        .filter((each) => each.game === game)
        .map(({ id, title }) => (
          <option key={id} value={id}>
            {words(title)}
          </option>
        ))}
    </optgroup>
  ));
}
