import { join } from "node:path";
import { type Backdrop, DIRECTOR } from "../../../shared/games/day-camp/backdrop.ts";
import type { Recording } from "../../../shared/recording/format.ts";
import { arena } from "../../games/arena/game.ts";
import { Catalogue } from "../../games/catalogue.ts";
import { dayCamp } from "../../games/day-camp/game.ts";
import { directorsOf } from "../../games/day-camp/testing/directors.ts";
import { following, fileOf as homeFile } from "../../games/home-energy/testing/play.ts";
import { PLAYTHROUGHS } from "../../games/home-energy/testing/playthroughs.ts";
import { rulesOf } from "../../games/operating-room/rules.ts";
import { CASE_IDS, fileOf as caseFile, loadCase, SEATS } from "../../games/operating-room/testing/cases.ts";
import { HABITS, NEVER_SHARES, standInWith, UNSEEING } from "../../games/operating-room/testing/habits.ts";
import { GAMES } from "../../games/registry.ts";
import { STAND_INS, type StandIn, simulateAndRecord } from "../../host/simulation.ts";

const catalogue = new Catalogue(GAMES);

const turnOf = <Item>(items: readonly Item[], turn: number) => items[turn % items.length] as Item;

/** The six cases take turns, and so do five teams: NPCs alone, three with a bad habit, and one with a random player. */
async function theatre(seed: number) {
  const id = turnOf(CASE_IDS, seed);
  const theCase = await loadCase(id);
  const teams = [
    {},
    ...[HABITS["tick everything"], NEVER_SHARES, UNSEEING].map((habit) =>
      Object.fromEntries(SEATS.map((seat) => [seat, standInWith(habit, theCase)])),
    ),
    { [turnOf(SEATS, seed)]: STAND_INS.random },
  ];
  const playable = { ...(await catalogue.open(caseFile(id))), rules: rulesOf(theCase) };
  return simulateAndRecord(playable, seed, turnOf(teams, seed));
}

/** A whole week, directed in turn by the NPC, by a timetable and at random. */
async function camp(seed: number) {
  const playable = await catalogue.open(join(dayCamp.content, "camp-week.yaml"));
  const { timetable, random } = directorsOf(playable.rules.backdrop as Backdrop);
  return simulateAndRecord(
    playable,
    seed,
    turnOf<Record<string, StandIn>>([{}, { [DIRECTOR]: timetable }, { [DIRECTOR]: random }], seed),
  );
}

/**
 * The eight missions take turns. The first seat is played in the way that wins, then in the obvious way that fails,
 * then at random. A mission varies little with its seed, so the first two rounds are not repeated.
 */
async function home(seed: number) {
  const missions = Object.entries(PLAYTHROUGHS);
  const [id, { wins, obvious }] = turnOf(missions, seed);
  const playable = await catalogue.open(homeFile(id));
  const player = [following(wins), following(obvious)][Math.floor(seed / missions.length)] ?? STAND_INS.random;
  return simulateAndRecord(playable, seed, { [playable.rules.briefing.seats[0]?.id as string]: player });
}

/** The maps take turns, and the seed chooses the bots. */
async function match(seed: number) {
  const map = turnOf(["meadow", "lake", "woods"], seed);
  return simulateAndRecord(await catalogue.open(join(arena.content, `arena-${map}.yaml`)), seed);
}

const PLAYS = { "operating-room": theatre, "day-camp": camp, "home-energy": home, arena: match };
export type GameId = keyof typeof PLAYS;

export async function recordingOf(game: GameId, seed: number): Promise<Recording> {
  return (await PLAYS[game](seed)).recording;
}
