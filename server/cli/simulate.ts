import { extname, join } from "node:path";
import type { Json } from "../../shared/json.ts";
import { type Choices, checkChoices } from "../../shared/protocol/settings.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import { Catalogue, type Playable, shippedFiles } from "../games/catalogue.ts";
import { GAMES } from "../games/registry.ts";
import { Match } from "../host/match.ts";
import type { Programs } from "../host/program.ts";
import { type Run, STAND_INS, type StandIn, simulate, simulateAndRecord } from "../host/simulation.ts";
import { InputError } from "../input-error.ts";
import { endingOf } from "../records/words.ts";
import { openMapping } from "./fmu.ts";
import { RECORDING_EXTENSION, writeRecording } from "./recording-file.ts";

type Options = {
  seed: number;
  runs: number;
  seat?: string[];
  set?: string[];
  out?: string;
  fmu?: string;
  json?: boolean;
};

export async function simulateCommand(
  scenario: string | undefined,
  { seed: first, runs: count, seat = [], set = [], out, fmu, json }: Options,
): Promise<void> {
  const { playable, programs } = await whatToPlay(scenario, fmu);
  const standIns = standInsFrom(seat, playable);
  const settings = settingsFrom(set, playable);

  async function play(seed: number): Promise<Run & { file?: string }> {
    if (out === undefined) return simulate(new Match(playable.rules, seed), standIns, undefined, settings, programs);
    const run = await simulateAndRecord(playable, seed, standIns, settings, programs);
    const file = join(out, `${playable.rules.briefing.id}-${seed}${RECORDING_EXTENSION}`);
    await writeRecording(file, run.recording);
    return { ...run, file };
  }

  const runs: Json[] = [];
  for (let seed = first; seed < first + count; seed++) {
    const { match, outcome, hash, file } = await play(seed);
    const { finished, ending, debrief } = outcome;
    const seconds = match.tick / TICKS_PER_SECOND;
    runs.push({ seed, finished, ending, score: debrief.score, hash, seconds, file, ...debrief.figures });
    // Where seats are opposed, an ending such as "points" does not say who won.
    const told = playable.rules.briefing.opposed ? endingOf(outcome, playable.game.phrases).en : ending;
    if (!json)
      console.log(
        `Seed ${seed}: ${told} after ${Math.round(seconds)} s, score ${debrief.score}${file ? `, in ${file}` : ""}`,
      );
    else if (process.stderr.isTTY)
      process.stderr.write(runs.length < count ? `\rRun ${runs.length} of ${count}` : "\r\x1b[K");
  }
  if (json) console.log(JSON.stringify({ runs }));
}

async function whatToPlay(scenario?: string, mapping?: string): Promise<{ playable: Playable; programs?: Programs }> {
  if (scenario !== undefined && mapping === undefined) return { playable: await findScenario(scenario) };
  if (scenario !== undefined || mapping === undefined)
    throw new InputError("Give either a scenario, or --fmu with a mapping, which names its own.");
  const { id, playable, program } = await openMapping(mapping, new Catalogue(GAMES));
  return { playable, programs: new Map([[id, program]]) };
}

/** `suggested` are the games whose scenarios are listed when there is no such one. */
export async function findScenario(scenario: string, suggested = GAMES): Promise<Playable> {
  if (extname(scenario)) return new Catalogue(GAMES).open(scenario);
  const file = (await shippedFiles(GAMES)).get(scenario);
  if (file) return new Catalogue(GAMES).openShipped(file);
  const ids = [...(await shippedFiles(suggested)).keys()];
  throw new InputError(`There is no scenario "${scenario}". Give a file, or one of: ${ids.join(", ")}.`);
}

export function settingsFrom(flags: string[], { rules }: Playable): Choices {
  const settings: Choices = {};
  for (const flag of flags) {
    const [, setting, choice] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
    if (!setting || !choice)
      throw new InputError(`--set ${flag}: write a setting's id, then = and one of its choices.`);
    const refusal = checkChoices(rules.briefing, { [setting]: choice });
    if (refusal) throw new InputError(`--set ${flag}: ${refusal.detail}`);
    settings[setting] = choice;
  }
  return settings;
}

export function standInsFrom(choices: string[], { rules }: Playable): Record<string, StandIn> {
  const seats = rules.briefing.seats.map(({ id }) => id);
  const chosen = new Map<string, string>();
  for (const choice of choices) {
    const [, seat = "", player = ""] = /^(.*)=(npc|random|idle)$/.exec(choice) ?? [];
    if (!player) throw new InputError(`--seat ${choice}: write a seat's id, then =npc, =random or =idle.`);
    if (!seats.includes(seat))
      throw new InputError(`--seat ${choice}: there is no seat "${seat}". The seats are: ${seats.join(", ")}.`);
    chosen.set(seat, player);
  }
  // In the scenario's order, so that the order of the flags does not change a run.
  return Object.fromEntries(
    seats.flatMap((seat) => {
      const player = chosen.get(seat);
      return player === "random" || player === "idle" ? [[seat, STAND_INS[player]]] : [];
    }),
  );
}
