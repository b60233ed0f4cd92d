import { Catalogue, type Playable, shippedFiles } from "../../server/games/catalogue.ts";
import { GAMES } from "../../server/games/registry.ts";
import { Match } from "../../server/host/match.ts";
import { simulate } from "../../server/host/simulation.ts";
import type { Cut } from "../../server/store/records.ts";
import { ticksIn } from "../../shared/time.ts";

export const THEATRES = ["routine", "haemorrhage", "anaphylaxis", "wrong-site", "count", "hyperthermia"];
export const CAMPS = ["camp-week"];
export const HOMES = ["home-family", "home-flatmates", "home-red-adviser"];
export const MIXED = THEATRES.flatMap((theatre, turn) => [theatre, inTurn(CAMPS, turn), inTurn(HOMES, turn)]);

export const CUT_TICKS = ticksIn(30);
const SEED = 1;

/** A whole game as NPCs played it, with a place to resume from every 30 s. */
export type Play = { playable: Playable; match: Match; cuts: Cut[] };

export function inTurn<Item>(items: readonly Item[], turn: number): Item {
  return items[turn % items.length] as Item;
}

const plays = new Map<string, Play>();

export async function playsOf(scenarios: string[]): Promise<Play[]> {
  for (const scenario of scenarios) if (!plays.has(scenario)) plays.set(scenario, await played(scenario));
  return scenarios.map((scenario) => plays.get(scenario) as Play);
}

async function played(scenario: string): Promise<Play> {
  const playable = await new Catalogue(GAMES).openShipped((await shippedFiles(GAMES)).get(scenario) as string);
  const match = new Match(playable.rules, SEED);
  const cuts: Cut[] = [];
  await simulate(match, {}, () => {
    if (match.tick !== cuts.length * CUT_TICKS) return;
    const keyframe = { tick: match.tick, set: match.rules.scene(match.state), removed: [] };
    cuts.push({ sequence: 0, reel: [keyframe], checkpoint: match.checkpoint() });
  });
  return { playable, match, cuts };
}
