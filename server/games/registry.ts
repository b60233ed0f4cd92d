import { arena } from "./arena/game.ts";
import type { Game } from "./contract.ts";
import { dayCamp } from "./day-camp/game.ts";
import { homeEnergy } from "./home-energy/game.ts";
import { operatingRoom } from "./operating-room/game.ts";

export const GAMES: readonly Game[] = [operatingRoom, dayCamp, homeEnergy, arena];
