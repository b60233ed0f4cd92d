import { z } from "zod";
import type { Json } from "../../../shared/json.ts";
import { isTooDeep } from "../../../shared/protocol/nesting.ts";
import type { Work } from "../../../shared/protocol/studio.ts";
import type { Game } from "../contract.ts";
import { error, type Problem, type Reading } from "../reading.ts";
import { isFields } from "../script/layers.ts";

/** A behaviour tree takes two levels for each of its own. */
const DEEPEST_WORK = 100;

const workSchema = z.object({
  game: z.string(),
  script: z.custom<Json>((script) => script !== undefined, "missing"),
  files: z.record(z.string(), z.string()).default({}),
});

export type StudioGame = Game & Required<Pick<Game, "studio">>;

export const withStudio = (games: readonly Game[]) => games.filter((game): game is StudioGame => "studio" in game);

/** For a work that `asWork` has let through. */
export function gameOf({ game: id }: Pick<Work, "game">, games: readonly Game[]): StudioGame {
  const game = withStudio(games).find((each) => each.id === id);
  if (!game) throw new Error(`The game "${id}" has no studio.`);
  return game;
}

/** It looks only at the outside. The script is the game's to judge. */
export function asWork(value: unknown, games: readonly Game[]): Work | Problem {
  if (isTooDeep(value, DEEPEST_WORK)) return error(`The scenario is nested more than ${DEEPEST_WORK} levels deep.`);
  const { data, error: failure } = workSchema.safeParse(value);
  if (!data) {
    const [{ path, message }] = failure.issues as [z.core.$ZodIssue];
    return error(`This is not a scenario of the studio (${[...path, message].join(": ")}).`);
  }
  const known = withStudio(games).map(({ id }) => id);
  return known.includes(data.game) ? data : error(`game: the studio has no such game (known: ${known.join(", ")}).`);
}

export function parseJson(text: string): { value: unknown } | Problem {
  try {
    return { value: JSON.parse(text) };
  } catch (failure) {
    return error(`This is damaged, or is not a scenario of the studio (${(failure as Error).message}).`);
  }
}

/** The scenario gets `id` and no rank, so that it is never taken for the shipped one that it began as. */
export function readWork(work: Work, id: string, games: readonly Game[]): Promise<Reading> {
  const { studio } = gameOf(work, games);
  if (!isFields(work.script)) return studio.read(work);
  const { rank: _, ...fields } = work.script as Record<string, Json>;
  return studio.read({ ...work, script: { ...fields, id } });
}
