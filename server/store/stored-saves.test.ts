import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Catalogue } from "../games/catalogue.ts";
import type { Game } from "../games/contract.ts";
import { GAMES } from "../games/registry.ts";
import { Match, stateAt } from "../host/match.ts";
import { unpack } from "./packing.ts";
import { SAVED_EXTENSION, type SavedGame } from "./testing/saved-game.ts";
import { STORED } from "./testing/stored-session.ts";

/** Enough for a camp to reach its next morning. */
const PLAYED_ON = 2_500;

const catalogue = await Catalogue.shipped(GAMES);
const saves = readdirSync(STORED)
  .filter((name) => name.endsWith(SAVED_EXTENSION))
  .map((name) => ({ name, ...unpack<SavedGame>(readFileSync(join(STORED, name))) }));

test("a half-played game of each kind is kept", () => {
  expect(new Set(saves.map(({ game }) => game))).toEqual(new Set(GAMES.map(({ id }) => id)));
});

test.each(saves)("$name opens under the present rules, and is played on", async (saved) => {
  const game = catalogue.game(saved.game) as Game;
  const stored = { scenario: saved.scenario, state: stateAt(saved.checkpoint) };
  const brought = saved.rulesVersion === game.rulesVersion ? stored : game.migrate?.(saved.rulesVersion, stored);
  if (!brought) return expect.unreachable("No migration reaches it.");

  const { rules } = catalogue.load(game, brought.scenario);
  const match = Object.assign(new Match(rules, saved.seed), { tick: saved.checkpoint.tick, state: brought.state });
  expect(Object.keys(match.controllers)).toEqual(Object.keys(saved.checkpoint.controllers));
  expect(match.isOver).toBe(false);
  for (let ticks = 0; ticks < PLAYED_ON && !match.isOver; ticks++) {
    match.advance();
    for (const _slice of match.think());
    if (ticks % 50 === 0) expect(rules.scene(match.state)).not.toEqual([]);
  }
  expect(match.events.length).toBeGreaterThan(0);
  expect((await match.outcome("time-limit")).debrief.score).toBeGreaterThanOrEqual(0);
});
