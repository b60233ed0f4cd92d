import fc from "fast-check";
import { expect, test } from "vitest";
import type { Json } from "../../shared/json.ts";
import { Match } from "../host/match.ts";
import { anyJson, mutatedJson, seeded } from "../testing/mutations.ts";
import { Catalogue, shippedFiles } from "./catalogue.ts";
import { GAMES } from "./registry.ts";

const files = await shippedFiles(GAMES);

test.each(["haemorrhage", "camp-week", "home-adviser", "arena-meadow"])(
  "in %s, a changed action is played, or is refused and changes nothing",
  async (scenario) => {
    const { rules } = await new Catalogue(GAMES).openShipped(files.get(scenario) as string);
    const match = new Match(rules, 1);
    const seats = rules.briefing.seats.map(({ id }) => id);
    const kindOf = (option: Json) => Object.keys(option ?? {}).join() + Object.values(option ?? {})[0];

    // NPCs lead the way, and each kind of action is tried in the state where it was first on offer.
    const offers = new Map<string, { seat: string; option: Json; state: string }>();
    for (; match.tick < 600; match.advance()) {
      for (const seat of match.tick % 10 === 0 ? seats : []) {
        for (const option of rules.options(rules.knows(match.state, seat)))
          if (!offers.has(kindOf(option)))
            offers.set(kindOf(option), { seat, option, state: JSON.stringify(match.state) });
      }
      for (const _slice of match.think());
    }
    const tries = [...offers.values()].map((offer) =>
      fc.tuple(fc.constant(offer), fc.oneof({ weight: 9, arbitrary: mutatedJson(offer.option) }, anyJson)),
    );

    let reached = 0;
    fc.assert(
      fc.property(fc.oneof(...tries), ([{ seat, state: before }, action]) => {
        const parsed = rules.actions.safeParse(action);
        if (!parsed.success) return;
        reached++;
        const state = JSON.parse(before);
        const result = rules.apply(state, { type: "action", seat, action: parsed.data });
        if (!Array.isArray(result)) return void expect(JSON.stringify(state) === before).toBe(true);
        for (let tick = 0; tick < 3; tick++) rules.tick(state);
        JSON.stringify([state, rules.scene(state)], (key, value) =>
          typeof value === "number" && !Number.isFinite(value) ? expect.unreachable(`${key} is ${value}`) : value,
        );
      }),
      seeded(400),
    );
    expect(reached).toBeGreaterThan(10);
  },
);
