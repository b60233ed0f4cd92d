import { expect, test } from "vitest";
import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import type { CampEvent } from "../../../../shared/games/day-camp/events.ts";
import { randomStream } from "../../../ai/random.ts";
import { mean } from "../../../ai/range.ts";
import { breachesIn } from "../../../ai/vignettes/testing/watch.ts";
import { DIRECTING_TICKS } from "../../../ai/vignettes/zones.ts";
import { Match } from "../../../host/match.ts";
import type { StandIn } from "../../../host/simulation.ts";
import { runs } from "../../../testing/counts.ts";
import type { Rules } from "../../contract.ts";
import { alarmRings } from "../drill/state.ts";
import { rulesOf } from "../rules.ts";
import type { Script } from "../script/script.ts";
import { personOf, type State, settingOf } from "../state.ts";
import { WEEK, weekOf } from "../testing/camp.ts";
import { directorsOf } from "../testing/directors.ts";

const HOUR_MS = 3_600_000;
const SAVE_TICKS = 1_000;
const { zones } = settingOf(WEEK);
const directors = directorsOf(rulesOf(WEEK).backdrop as Backdrop);

/** Beside the library's rules: a scene holds nobody who is gone or wanted elsewhere, once it has had its turn. */
function breachesOf(state: State): string[] {
  const { vignettes, phase } = state.day;
  const held = Object.keys(vignettes.parts).filter((id) => {
    const person = personOf({ state }, id);
    const isGone = person.group === null && person.role !== "director";
    return phase !== "day" || state.interlude || alarmRings({ state }) || isGone;
  });
  return [...breachesIn(zones, vignettes, state.tick), ...held.map((id) => `${id} is held`)];
}

/** Plays a script under watch, and goes on from a saved copy of its state now and then. */
function watched(script: Script, director: StandIn, seed: number): CampEvent[] {
  const [match, random] = [new Match(rulesOf(script) as unknown as Rules, seed), randomStream(seed, "watched")];
  match.submit({ type: "control", seat: "director", controller: "person" });
  while (!match.isOver) {
    match.advance();
    const state = match.state as State;
    const breaches = state.tick % DIRECTING_TICKS === 0 ? breachesOf(state) : [];
    if (breaches.length > 0) expect(breaches, `seed ${seed}, tick ${match.tick}`).toEqual([]);
    for (const _slice of match.think());
    const action = director(match, "director", random);
    if (action !== undefined) match.submit({ type: "action", seat: "director", action });
    if (match.tick % SAVE_TICKS === 0) Object.assign(match, { state: JSON.parse(JSON.stringify(state)) });
  }
  return match.events as CampEvent[];
}

const countOf = (events: CampEvent[], zone: string, stage: string) =>
  events.filter(({ kind, data }) => kind === "vignette" && data.zone === zone && data.stage === stage).length;

test.each((["timetable", "reader"] as const).slice(0, runs({ quick: 1, full: 2 })))(
  "in the weeks of the %s nobody is in two scenes or stuck in one, and every scene is played",
  (name) => {
    const count = runs({ quick: 1, full: 20 });
    const weeks = Array.from({ length: count }, (_, at) => watched(WEEK, directors[name], at + 1));
    const rows = zones.map(({ id }) => {
      const [played, cut] = ["played", "cut"].map((stage) => weeks.map((week) => countOf(week, id, stage))) as [
        number[],
        number[],
      ];
      return { id, played: mean(played), cut: mean(cut), weeksWithOne: played.filter(Boolean).length };
    });
    console.table(rows);
    for (const row of rows) expect(row.weeksWithOne, row.id).toBeGreaterThanOrEqual(0.75 * count);
  },
  HOUR_MS,
);

test(
  "nor under a director who acts at random, through calls, moves, a drill and withdrawals",
  () => {
    const hasty: StandIn = (match, seat, random) =>
      (match.state as State).day.phase === "day"
        ? directors.random(match, seat, random)
        : directors.timetable(match, seat, random);
    const script = runs({ quick: 0, full: 1 }) ? WEEK : weekOf("opening", "birthday", "heat", "rain");
    const events = Array.from({ length: runs({ quick: 1, full: 20 }) }, (_, at) =>
      watched(script, hasty, at + 1),
    ).flat();
    expect(events.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["withdrawal", "vignette"]));
  },
  HOUR_MS,
);
