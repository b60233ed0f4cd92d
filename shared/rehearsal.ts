import type { Rehearsal, Run } from "./protocol/studio.ts";

/** One group for each key, the largest first. */
function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

export function rehearsalOf(runs: readonly Run[]): Rehearsal {
  const deeds = runs.flatMap(({ done }) => Object.entries(done).filter(([, times]) => times > 0));
  const snags = runs.flatMap(({ stuck }) => grouped(stuck, ({ key }) => key).map(([snag]) => snag));
  const objectives = runs.flatMap((run) => run.objectives);
  return {
    runs: runs.length,
    scores: runs.map(({ score }) => score),
    // One ending may have several verdicts, such as a mission's stars.
    endings: grouped(runs, ({ ending, title }) => JSON.stringify([ending, title])).map((alike) => ({
      id: alike[0].ending,
      title: alike[0].title,
      runs: alike.length,
    })),
    objectives: grouped(objectives, ({ id }) => id).map((alike) => ({
      id: alike[0].id,
      title: alike[0].title,
      met: alike.filter(({ outcome }) => outcome === "met" || outcome === "by-npc").length,
      runs: alike.length,
    })),
    done: Object.fromEntries(
      grouped(deeds, ([key]) => key).map((alike) => [
        alike[0][0],
        { runs: alike.length, times: alike.reduce((total, [, times]) => total + times, 0) },
      ]),
    ),
    stuck: grouped(snags, ({ key }) => key).map((alike) => ({ ...alike[0], runs: alike.length })),
  };
}
