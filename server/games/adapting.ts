import type { Json } from "../../shared/json.ts";
import { apart } from "../heavy/apart.ts";
import type { Game } from "./contract.ts";
import { error, type Reading } from "./reading.ts";

export type Job = { scenario: Json; file: string; id: string };

/** Runs a game's `uploads.adapt`. */
export type Adapter = (game: Game, job: Job) => Promise<Reading>;

const unread = (why: string): Reading => ({ kind: "unknown", found: {}, problems: [error(why)] });

export const adaptHere: Adapter = async (game, { scenario, file, id }) =>
  (await game.uploads?.adapt(scenario, file, id)) ?? unread("This game takes no files.");

export async function adaptByName(game: string, job: Job): Promise<Reading> {
  const { GAMES } = await import("./registry.ts");
  return adaptHere(GAMES.find(({ id }) => id === game) as Game, job);
}

const adaptApart = apart(import.meta.url, adaptByName, {
  seconds: 60,
  megabytes: 512,
  beyond: (bounds) => unread(`The file is too intricate to read in ${bounds}.`),
});

/** Reading a plan takes seconds, which would hold up every room's ticks. */
export const adaptInThread: Adapter = (game, job) => adaptApart(game.id, job);
