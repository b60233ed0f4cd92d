// Lets NPCs play a scenario up to a tick, and keeps the game as it then stands for the tests.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Catalogue } from "../server/games/catalogue.ts";
import { GAMES } from "../server/games/registry.ts";
import { Match } from "../server/host/match.ts";
import { pack } from "../server/store/packing.ts";
import { SAVED_EXTENSION, type SavedGame } from "../server/store/testing/saved-game.ts";
import { STORED } from "../server/store/testing/stored-session.ts";

const [id = "", ticks] = process.argv.slice(2);
const playable = (await Catalogue.shipped(GAMES)).find(id);
assert.ok(playable && Number(ticks) > 0, "Give a shipped scenario's id and a number of ticks.");

const { game, scenario, rules } = playable;
const match = new Match(rules, 1);
while (match.tick < Number(ticks)) {
  match.advance();
  for (const _slice of match.think());
  assert.ok(!match.isOver, `The game ended at tick ${match.tick}.`);
}
const { rulesVersion } = game;
const saved: SavedGame = { game: game.id, rulesVersion, seed: match.seed, scenario, checkpoint: match.checkpoint() };
const file = join(STORED, `${id}-${rulesVersion}${SAVED_EXTENSION}`);
await writeFile(file, pack(saved), { flag: "wx" });
console.log(`Wrote ${file}.`);
