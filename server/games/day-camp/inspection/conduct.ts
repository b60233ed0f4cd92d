import { NEEDS } from "../../../../shared/games/day-camp/entities.ts";
import { HIGHEST_TIER, nameOfSource } from "../../../../shared/games/day-camp/goals.ts";
import { NEED_NAMES } from "../../../../shared/games/day-camp/phrases/behaviour.ts";
import type { Inspection, Panel } from "../../../../shared/inspection.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { PRESSING } from "../../../ai/behaviour/needs.ts";
import { unit } from "../../../ai/range.ts";
import { say } from "../../guide-words.ts";
import { factsPanel, figure, percent } from "../../inspection.ts";
import { goalsOf } from "../life/thinking.ts";
import type { Script } from "../script/script.ts";
import type { Person, World } from "../state.ts";
import { WORDS } from "./words.ts";

/** What am I doing, and why that? */
export function conductTab(world: World, person: Person): Inspection["tabs"][number] {
  const needs: Panel = {
    kind: "gauges",
    title: say(WORDS.needs),
    note: say(WORDS.needsNote, { level: percent(PRESSING) }),
    gauges: NEEDS.map((need) => {
      const share = person.needs[need];
      return { name: say(NEED_NAMES[need]), share, reading: percent(share), pressing: share > PRESSING };
    }),
  };
  return { title: say(WORDS.conduct), panels: [treePanel(world, person), goalsPanel(world, person), needs] };
}

function treePanel({ script, state }: World, { goal, cursor: { path, since } }: Person): Panel {
  const tree = state.day.phase === "day" ? script.goals[goal ?? ""]?.tree : undefined;
  if (!tree) return factsPanel(say(WORDS.tree), [], say(WORDS.noTree));
  const seconds = since === null ? null : (state.tick - since) / TICKS_PER_SECOND;
  return { kind: "tree", title: say(WORDS.tree), tree, path: [...path], seconds };
}

function goalsPanel(world: World, person: Person): Panel {
  const { chosen, order } = goalsOf(world, person);
  const rivals = world.state.day.phase === "day" ? [...chosen, ...(order ? [order] : [])] : [];
  const rows = rivals
    .sort((a, b) => b.tier - a.tier || b.urge - a.urge)
    .map(({ id, tier, urge }) => {
      const goal = world.script.goals[id] as Script["goals"][string];
      const verdict = id === person.goal ? WORDS.inHand : id === person.thwarted ? WORDS.thwarted : undefined;
      return {
        name: goal.name,
        detail: nameOfSource(goal),
        share: (tier + unit(urge)) / (HIGHEST_TIER + 1),
        figures: [figure(tier), figure(urge, 2)],
        ...(verdict && { verdict: say(verdict) }),
      };
    });
  const columns = [say(WORDS.tier), say(WORDS.urge)];
  return {
    kind: "ranking",
    title: say(WORDS.goals),
    note: say(WORDS.goalsNote),
    columns,
    rows,
    empty: say(WORDS.noGoal),
  };
}
