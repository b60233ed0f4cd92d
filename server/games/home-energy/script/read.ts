import { extname, resolve } from "node:path";
import { MANAGER } from "../../../../shared/games/home-energy/backdrop.ts";
import { SETTINGS, VOCABULARY } from "../../../../shared/games/home-energy/phrases/vignettes.ts";
import type { Plan } from "../../../../shared/games/home-energy/plan.ts";
import { shippedPath } from "../../../installation.ts";
import { error, isError, type Problem, type Reading } from "../../reading.ts";
import { type Fault, readScript } from "../../script/read.ts";
import { faultsIn } from "../../vignettes/faults.ts";
import { HOMES } from "../homes/shipped.ts";
import { readPlan } from "../homes/sweet-home/read.ts";
import { readWeather } from "../weather/epw.ts";
import { daysNeeded, forecastsIn, generatedForecast } from "./forecasts.ts";
import { type Forecast, type Scenario, type Script, scriptSchema } from "./script.ts";

export const CONTENT = shippedPath("server/games/home-energy/content");

/** A script, with the plan and the weather that it names. */
export async function readHomeScenario(file: string): Promise<Reading<Scenario>> {
  const read = await readScript(file, scriptSchema, CONTENT);
  if ("problems" in read) return { kind: "scenario", problems: read.problems, found: {} };
  const { script, layers } = read;
  const problems: Problem[] = [];
  const brought = async <Content>(field: string, name: string, reader: (file: string) => Promise<Reading<Content>>) => {
    const reading = await reader(resolve(layers.folderOf(field), name));
    problems.push(...reading.problems.map((problem) => ({ ...problem, message: `${name}: ${problem.message}` })));
    return reading.scenario;
  };

  const plan =
    script.home === "flat" || script.home === "house"
      ? HOMES[script.home]
      : extname(script.home)
        ? await brought("home", script.home, readPlan)
        : undefined;
  const weathers: Record<string, Forecast> = {};
  for (const name of script.weather) {
    if (Object.hasOwn(script.weathers, name))
      weathers[name] = generatedForecast(script, script.weathers[name] as Script["weathers"][string]);
    const whole = extname(name) && !weathers[name] ? await brought("weather", name, readWeather) : undefined;
    const found = Object.entries(whole ? forecastsIn(script, whole) : {});
    if (whole && found.length === 0)
      problems.push(error(`${name}: This scenario needs ${daysNeeded(script)} days in a row.`));
    for (const [id, forecast] of found)
      weathers[id in weathers ? `${id}-${Object.keys(weathers).length}` : id] = forecast;
  }
  problems.push(...layers.located([...faultsOf(script, plan)]));
  const found = { rooms: plan?.rooms.map(({ name, area_m2 }) => ({ name: name.en, area: area_m2 })) ?? [] };
  return {
    kind: "scenario",
    problems,
    found,
    ...(plan && !problems.some(isError) ? { scenario: { script, plan, weathers } } : {}),
  };
}

const GONE = { en: "One of these is no longer there.", fr: "L’un de ces choix n’existe plus." };

export function* faultsOf(script: Script, plan: Plan | undefined): Generator<Fault> {
  const { home, weather, weathers, tariff, tariffs, residents, shut } = script;
  if (!plan && !extname(home))
    yield { path: ["home"], message: "expected flat, house, or the name of a Sweet Home 3D file" };
  for (const name of weather) {
    if (extname(name) || Object.hasOwn(weathers, name)) continue;
    yield {
      path: ["weather"],
      message: `"${name}" is neither an EPW file nor one of ${Object.keys(weathers).join(", ")}`,
      text: GONE,
    };
  }
  for (const name of tariff) {
    if (!Object.hasOwn(tariffs, name))
      yield { path: ["tariff"], message: `"${name}" is not one of ${Object.keys(tariffs).join(", ")}`, text: GONE };
  }
  yield* faultsIn(script, VOCABULARY, SETTINGS);
  if (MANAGER in residents) yield { path: ["residents", MANAGER], message: "this id is the energy manager's" };
  const doors = plan?.things.filter(({ kind }) => kind === "door").map(({ id }) => id);
  for (const [at, id] of shut.entries()) {
    if (doors && !doors.includes(id))
      yield { path: ["shut", at], message: `there is no such door. The doors are ${doors.join(", ")}`, text: GONE };
  }
}
