import { expect, test } from "vitest";
import type { Order } from "../../shared/games/arena/actions.ts";
import type { View } from "../../shared/games/arena/view.ts";
import { arena } from "../games/arena/game.ts";
import { MEADOW } from "../games/arena/testing/scripts.ts";
import { RULES } from "../games/arena/testing/sketch.ts";
import { Catalogue } from "../games/catalogue.ts";
import { until } from "../testing/until.ts";
import { Field } from "./testing/field.ts";

const draw = { cost: [2, 4], move: [3, 4], sight: [2, 3], range: [1, 2], strength: [1, 3] };
const map = new Catalogue([arena]).load(arena, { ...MEADOW, rules: { ...RULES, rounds: 8 }, draw });
const SEED = 1_234_567_891;

type Plan = (view: View) => Order[];
const buys = (patrol: "fox" | "owl" | "bear"): Order[] => Array(2).fill({ type: "recruit", patrol });
const sends = ({ children }: View, to: (id: number) => readonly [number, number]): Order[] =>
  children.map(({ id }) => ({ type: "move", child: id, to: to(id) }));
/** Beside its own base, where it takes no post. */
const atHome = ({ field, side }: View, y: number) => [field.bases[side][0], y] as const;

/** All that the watching bot receives in both matches of a seed, bar the matches' random ids. */
async function transcriptAgainst(plan: Plan) {
  const field = new Field(["Watcher", "Rival"]);
  const watch: Plan = (view) => [...sends(view, (id) => atHome(view, 2 + id)), ...buys("owl")];
  for (const [name, orders] of Object.entries({ Watcher: watch, Rival: plan }))
    field.connect(name, { turn: ({ view }, answer) => answer({ orders: orders(view) }) });
  field.start({ map, seed: SEED });
  await until(() => expect(field.isDone).toBe(true));
  const withoutIds = (name: string) => JSON.stringify(field.received[name]).replace(/"match":"[\w-]+"/g, "");
  return { watcher: withoutIds("Watcher"), rival: withoutIds("Rival") };
}

test("a bot receives the same bytes whatever its rival does under the fog, and never the seed", async () => {
  const idle = await transcriptAgainst(() => []);
  const busy = await transcriptAgainst((view) => [
    ...sends(view, (id) => atHome(view, 3 + ((id + view.round) % 3))),
    ...buys(view.round % 2 ? "fox" : "bear"),
  ]);
  expect(busy.rival).toContain('"patrol":"fox","at"');
  expect(busy.watcher).toEqual(idle.watcher);
  expect(busy.watcher).toContain('"rules":{"patrols"');
  expect(busy.watcher + busy.rival).not.toMatch(new RegExp(`${SEED}|seed`, "i"));

  // The comparison can fail: a rival who walks into sight shows.
  const bold = await transcriptAgainst((view) => [
    ...sends(view, () => view.field.bases[view.side === "red" ? "blue" : "red"]),
    ...buys("fox"),
  ]);
  expect(bold.watcher).toContain('"rivals":[{');
  expect(idle.watcher).not.toContain('"rivals":[{');
});
