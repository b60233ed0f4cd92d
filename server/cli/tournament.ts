import { join } from "node:path";
import { botNameSchema, MOST_BOTS, MOST_MAPS, MOST_MATCHES, matchCount } from "../../shared/protocol/competitions.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { draw, randomStream } from "../ai/random.ts";
import { roundRobin } from "../competitions/fixtures.ts";
import { Lines } from "../competitions/lines.ts";
import { builtInOnAll } from "../competitions/maps.ts";
import { type Bot, Tournament } from "../competitions/tournament.ts";
import { Catalogue, type Playable, shippedFiles } from "../games/catalogue.ts";
import { GAMES } from "../games/registry.ts";
import { systemClock } from "../host/clock.ts";
import { InputError } from "../input-error.ts";
import { RECORDING_EXTENSION, writeRecording } from "./recording-file.ts";
import { findScenario } from "./simulate.ts";
import { type Finished, linesOf, reportOf } from "./tournament-report.ts";

type Options = {
  map?: string[];
  outside?: string[];
  seed: number;
  seeds: number;
  turnMs: number;
  wait: number;
  port: number;
  out?: string;
  json?: boolean;
};

export async function tournament(named: string[], options: Options): Promise<void> {
  const { map, outside = [], seed, seeds, turnMs, wait, port, out, json } = options;
  const maps = await mapsFrom(map);
  const bots = botsFrom(named, outside, maps);
  const matches = matchCount(bots.size, maps.length, seeds);
  if (matches > MOST_MATCHES)
    throw new InputError(`That is ${matches} matches, and a tournament may have ${MOST_MATCHES}. Lower --seeds.`);
  const random = randomStream("tournament", seed);
  const fixtures = roundRobin([...bots.keys()], maps.length, seeds, () => Math.floor(draw(random) * 0x7fff_ffff));

  const lines = new Lines(systemClock);
  const guests = [...bots.values()].filter(({ builtIn }) => builtIn === null);
  const door =
    guests.length > 0 &&
    (await (await import("./tournament-door.ts")).openDoor(guests, maps, { lines, clock: systemClock }, port));
  if (door) console.error(json ? JSON.stringify(door.invitation) : door.words(wait));

  const finished: Finished[] = [];
  let playing: Tournament | undefined;
  try {
    await new Promise<void>((onDone, onFault) => {
      playing = new Tournament({
        ...{ lines, clock: systemClock, onDone, onFault, luck: ({ number }) => `${seed}/${number}` },
        async keep(fixture, _id, played) {
          if (!played) return undefined;
          const { recording, ...verdict } = played;
          const name = `match-${String(fixture.number).padStart(String(matches).length, "0")}${RECORDING_EXTENSION}`;
          const file = out === undefined ? null : join(out, name);
          if (file) await writeRecording(file, recording).catch(onFault);
          finished.push({ ...fixture, ...verdict, file });
          if (process.stderr.isTTY) process.stderr.write(`\rMatch ${finished.length} of ${matches}`);
          return { replay: file };
        },
      });
      playing.follow({ maps, bots, fixtures, turnMs, waitMs: wait * 1000 });
    });
  } finally {
    playing?.stop();
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
    if (door) await door.close();
  }
  const report = reportOf(bots, maps, finished);
  console.log(json ? JSON.stringify(report) : linesOf(report).join("\n"));
}

async function mapsFrom(given: string[] | undefined): Promise<Playable[]> {
  if (given && given.length > MOST_MAPS) throw new InputError(`A tournament may have ${MOST_MAPS} maps.`);
  const contested = GAMES.filter(({ contest }) => contest);
  if (given) return Promise.all([...new Set(given)].map((map) => findScenario(map, contested)));
  const files = await shippedFiles(contested.slice(0, 1));
  const catalogue = new Catalogue(GAMES);
  return Promise.all([...files.values()].map((file) => catalogue.openShipped(file)));
}

/** With none named, all the built-in bots play. */
function botsFrom(named: string[], outside: string[], maps: Playable[]): Map<number, Bot> {
  const offered = builtInOnAll(maps);
  if (isRefusal(offered)) throw new InputError(`--map: ${offered.detail}`);
  const known = offered.map(({ id }) => id);
  const unknown = named.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new InputError(
      `There is no built-in bot "${unknown}". Give any of: ${known.join(", ")}. For a program of your own, use --outside.`,
    );
  if (outside.length > MOST_BOTS) throw new InputError(`A tournament may have ${MOST_BOTS} outside bots.`);
  const unfit = outside.find((name) => botNameSchema.safeParse(name).data !== name);
  if (unfit !== undefined)
    throw new InputError(`--outside ${JSON.stringify(unfit)}: a name is one line of 1 to 30 characters.`);

  const builtIn = named.length > 0 || outside.length > 1 ? named : known;
  const labels = [...outside, ...builtIn];
  const twice = labels.find((label, at) => labels.indexOf(label) < at);
  if (twice !== undefined) throw new InputError(`Two bots are called "${twice}".`);
  if (labels.length < 2)
    throw new InputError(`A tournament needs two bots. The built-in ones are: ${known.join(", ")}.`);
  return new Map(
    labels.map((label, at) => [at + 1, { key: label, label, builtIn: at < outside.length ? null : label }]),
  );
}
