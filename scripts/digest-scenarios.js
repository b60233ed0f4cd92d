// A step of the build: it reads and checks the shipped scenarios, so that no start of the server has to.
import { Catalogue } from "../dist/server/games/catalogue.js";
import { Digest } from "../dist/server/games/digest.js";
import { GAMES } from "../dist/server/games/registry.js";

const { offered } = await Catalogue.shipped(GAMES);
Digest.ofShipped(GAMES).write(
  Object.fromEntries(offered.map(({ game, rules, scenario }) => [rules.briefing.id, { game: game.id, scenario }])),
);
