import type { Load } from "../../../shared/games/home-energy/entities.ts";
import { awaitClimate } from "./external/exchange.ts";
import { runAppliances } from "./house/appliances.ts";
import { STEP_SECONDS, stepClimate } from "./house/climate.ts";
import { INTERVAL_SECONDS, readMeter, round, roundedTotals, stamp } from "./house/meter.ts";
import { followSchedules } from "./house/schedules.ts";
import { announceGoals, starsOf } from "./mission.ts";
import { FULL_PATIENCE, PATIENCE_RETURNS_SECONDS } from "./people/advice.ts";
import { CLOTHING, feelClimate, voteIn } from "./people/comfort.ts";
import { playScenes } from "./people/company.ts";
import { work } from "./people/jobs.ts";
import { updateWants } from "./people/wants.ts";
import { hours, residentsAtHome, secondOf, type View, type World } from "./state.ts";

export function tick(world: World): void {
  const { state } = world;
  state.tick++;
  runAppliances(world);
  for (const seat in state.residents) work(world, state.residents[seat] as World["state"]["residents"][string]);
  playScenes(world);
  if (secondOf(world) % STEP_SECONDS !== 0) return;
  if (state.external) {
    awaitClimate(world);
    return;
  }
  stepClimate(world);
  afterClimate(world);
}

/** Everything that waits for a step of the physics. */
export function afterClimate(world: World): void {
  const { home, state } = world;
  const second = secondOf(world);
  feelClimate(world);
  state.spending_eur_h *= 1 - STEP_SECONDS / hours(1);
  for (const resident of residentsAtHome(world)) updateWants(world, resident);
  if ((second - home.script.start) % PATIENCE_RETURNS_SECONDS === 0) {
    // Someone who is fed up stays so.
    for (const resident of Object.values(state.residents))
      if (resident.patience > 0) resident.patience = Math.min(FULL_PATIENCE, resident.patience + 1);
  }
  followSchedules(world);
  if (second % INTERVAL_SECONDS === 0) closeInterval(world);
  readMeter(world);
  announceGoals(world);
  if (second >= home.endSecond) state.ending = !home.script.mission ? "finished" : starsOf(world) > 0 ? "won" : "lost";
}

export const isSkipping = (view: View): boolean =>
  Object.values(view.state.residents).every(
    ({ room, pose, queue }) => room === null || (pose === "sleep" && queue.length === 0),
  );

/** For someone awake, in ordinary clothes for the season. */
export const usualVoteIn = (view: View, room: string): number =>
  voteIn(view, room, CLOTHING[view.home.isHeatingSeason(view.state.conditions) ? "normal" : "light"]);

function closeInterval(world: World): void {
  const { home, state, events } = world;
  const closed = stamp(world);
  state.intervals.splice(-1, 1, closed, { ...closed, Wh: {} });
  const power_W = Object.fromEntries(
    Object.entries(closed.Wh).map(([load, Wh]) => [load as Load, round((Wh * hours(1)) / INTERVAL_SECONDS)]),
  );
  const rooms = state.rooms.map(({ air_C, co2_ppm }, index): [number, number, number] => [
    round(air_C, 1),
    round(co2_ppm),
    round(usualVoteIn(world, home.plan.rooms[index]?.id as string), 1),
  ]);
  events.push({
    kind: "sample",
    audience: "everyone",
    data: {
      second: closed.second,
      power_W,
      totals: roundedTotals(state.totals),
      outdoors_C: round(closed.outdoors_C, 1),
      rooms,
    },
  });
}
