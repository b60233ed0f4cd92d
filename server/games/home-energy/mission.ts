import type { Goal, Totals } from "../../../shared/games/home-energy/entities.ts";
import { untranslated } from "../../../shared/text.ts";
import { round } from "./house/meter.ts";
import type { GoalScript, LIMITS } from "./script/script.ts";
import { secondOf, type View, type World } from "./state.ts";

const GAUGES: Record<
  (typeof LIMITS)[number],
  { total: keyof Totals; unit: NonNullable<Goal["gauge"]>["unit"]; decimals: number }
> = {
  cost: { total: "cost_eur", unit: "eur", decimals: 2 },
  energy: { total: "kWh", unit: "kWh", decimals: 2 },
  discomfort: { total: "discomfort_Kh", unit: "Kh", decimals: 1 },
  stuffiness: { total: "stuffiness_ppmh", unit: "ppmh", decimals: 0 },
  peak: { total: "peak_W", unit: "W", decimals: 0 },
};

const clock = (second: number) =>
  untranslated([Math.floor(second / 3_600), (second / 60) % 60].map((part) => String(part).padStart(2, "0")).join(":"));

/** A limit is judged on the figure that the player sees. */
function goalOf(view: View, id: string, goal: GoalScript, totals: Totals): Goal {
  const { home, state } = view;
  const over = secondOf(view) >= home.endSecond;
  const unless = (missed: boolean) => (missed ? "missed" : over ? "met" : "open");
  if (goal === "goodwill") {
    return {
      id,
      text: { key: "goal.goodwill" },
      state: unless(Object.values(state.residents).some(({ patience }) => patience === 0)),
      gauge: null,
    };
  }
  if ("protests" in goal) {
    const text = {
      key: goal.protests === 0 ? "goal.no-protest" : "goal.protests",
      params: { most: goal.protests, so_far: state.protests },
    };
    return { id, text, state: unless(state.protests > goal.protests), gauge: null };
  }
  if ("limit" in goal) {
    const { total, unit, decimals } = GAUGES[goal.limit];
    const value = round(totals[total], decimals);
    return {
      id,
      text: { key: `goal.${goal.limit}` },
      state: unless(value > goal.to),
      gauge: { value, limit: goal.to, unit },
    };
  }
  const deadline =
    goal.by === null ? home.endSecond : Math.min(home.endSecond, home.next(goal.by, home.script.start + 1));
  const task = { key: `goal.${goal.task}` };
  const text = goal.by === null ? task : { key: "goal.by", params: { task, time: clock(goal.by) } };
  const done = (state.done[goal.task] ?? Number.POSITIVE_INFINITY) <= deadline;
  return { id, text, state: done ? "met" : secondOf(view) >= deadline ? "missed" : "open", gauge: null };
}

export function goalsOf(view: View, totals = view.state.totals): { goals: Goal[]; bonus: Goal[] } {
  const { goals = [], bonus = [] } = view.home.script.mission ?? {};
  return {
    goals: goals.map((goal, index) => goalOf(view, `goal-${index + 1}`, goal, totals)),
    bonus: bonus.map((goal, index) => goalOf(view, `bonus-${index + 1}`, goal, totals)),
  };
}

export function starsOf(view: View): number {
  const { goals, bonus } = goalsOf(view);
  return goals.every(({ state }) => state === "met") ? 1 + bonus.filter(({ state }) => state === "met").length : 0;
}

export function announceGoals(world: World): void {
  const { state, events } = world;
  for (const { id, text, state: outcome } of goalsOf(world).goals) {
    if (outcome === "open" || state.announced.includes(id)) continue;
    state.announced.push(id);
    const tone = outcome === "missed" ? ({ tone: "warning" } as const) : {};
    events.push({
      kind: "goal",
      audience: "everyone",
      ...tone,
      text: { key: `log.goal-${outcome}`, params: { goal: text } },
      data: { goal: id, met: outcome === "met" },
    });
  }
}
