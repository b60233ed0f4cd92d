import { expect, test } from "vitest";
import { Catalogue, shippedFiles } from "../games/catalogue.ts";
import { GAMES } from "../games/registry.ts";
import type { Fork } from "../store/records.ts";
import { forkAt } from "./branching.ts";
import { Match } from "./match.ts";
import { STAND_INS, simulateAndRecord } from "./simulation.ts";

const TICKS = 700;
const files = await shippedFiles(GAMES);

test.each(["anaphylaxis", "camp-week", "home-flatmates"])(
  "a branch of %s that is given its parent's inputs equals its parent",
  async (id) => {
    const whole = await new Catalogue(GAMES).open(files.get(id) as string);
    const rules = { ...whole.rules, limitTicks: TICKS };
    const person = { [rules.briefing.seats.at(-1)?.id as string]: STAND_INS.random };
    const { match: parent, recording } = await simulateAndRecord({ ...whole, rules }, 3, person);
    const { seed, events, inputs } = parent;
    const busy = inputs.findLast(({ input, tick }) => input.type === "action" && tick < TICKS)?.tick as number;

    for (const tick of [0, 1, 300, 301, busy]) {
      const checkpoint = recording.resume?.checkpoints.findLast((each) => each.tick < tick) ?? null;
      const past = { game: whole.game.id, rulesVersion: 1, scenario: whole.scenario, seed, checkpoint, events, inputs };
      const fork = (await forkAt(past, rules, tick)) as Fork;
      expect(fork.inputs.filter((logged) => logged.tick >= tick)).toEqual([]);
      const branch = Match.restore(rules, seed, fork.checkpoint, fork);
      branch.replay(inputs, parent.tick);
      expect([branch.checkpoint().hash, branch.events]).toEqual([parent.checkpoint().hash, events]);
    }
  },
);
