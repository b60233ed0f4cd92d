import { describe, expect, test } from "vitest";
import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import { type HuntDetails, isPondering } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { lens } from "../../../../shared/games/day-camp/lens.ts";
import { chaptersOf } from "../../../../shared/observer/chapters.ts";
import { momentsOf } from "../../../../shared/observer/moments.ts";
import { hiddenFrom, neighbours } from "../../../ai/hunt/maze.ts";
import { HIDERS } from "../../../ai/hunt/testing/contest.ts";
import { HEDGES } from "../../../ai/hunt/testing/mazes.ts";
import { best, sum } from "../../../ai/range.ts";
import { simulateAndRecord } from "../../../host/simulation.ts";
import { conformance } from "../../../testing/conformance.ts";
import { Catalogue } from "../../catalogue.ts";
import { dayCamp } from "../game.ts";
import type { Script } from "../script/script.ts";
import { HUNT_FILE, Playing } from "../testing/hunt.ts";
import { groundsOf, stepsBetween } from "./grounds.ts";
import { standing } from "./play.ts";

const playable = await new Catalogue([dayCamp]).open(HUNT_FILE);
const grounds = groundsOf(playable.scenario as Script);
const { hedges } = grounds;

conformance({
  game: dayCamp,
  file: HUNT_FILE,
  ownerOf: ({ kind }) => (kind === "pocket" ? "hider" : undefined),
  ticks: 260,
  stride: 3,
});

/** The search has just begun, with the hider as far from the seeker as can be, or in the cell chosen. */
function searching(choose?: (unseen: number[]) => number | undefined): Playing {
  const game = new Playing(playable.rules, "hider");
  const from = game.hunt.seeker.cell;
  const unseen = hiddenFrom(hedges, from);
  const cell = choose?.(unseen) ?? (best(unseen, (each) => stepsBetween(grounds, from, each)) as number);
  game.moves({ type: "ready" });
  Object.assign(game.play.round, { cell, run: standing(cell) });
  return game.until(() => game.hunt.round.phase === "seeking");
}

test("the seeker who plays is one that is measured against others", () => {
  expect(grounds.mind.hunt).toEqual({ maze: HEDGES, habits: HIDERS.settling });
});

describe("the hider", () => {
  test("runs to a cell by a shortest way, and a first move starts the count", () => {
    const game = new Playing(playable.rules, "hider");
    const from = game.hunt.hider.cell;
    const goal = best(hedges.cells.keys(), (cell) => stepsBetween(grounds, from, cell)) as number;
    game.moves({ type: "go", cell: goal });
    expect(game.hunt.round.phase).toBe("counting");
    expect(game.hunt.pocket?.route).toHaveLength(stepsBetween(grounds, from, goal) - 1);
    game.until(() => game.hunt.hider.cell === goal, 0.4 * stepsBetween(grounds, from, goal));
  });

  test("who gives up is not said to have been found", () => {
    const game = searching();
    game.moves({ type: "give-up" });
    expect(game.match.events.at(-1)).toMatchObject({ text: { key: "hunt.log.given-up" } });
  });

  test("is stopped by a hedge, and cannot go to a cell that is not there", () => {
    const game = new Playing(playable.rules, "hider");
    Object.assign(game.play.round, { cell: 0, run: standing(0) });
    for (const way of ["north", "east", "east"] as const) game.moves({ type: "step", way });
    expect(game.waits(2).hunt.hider.cell).toBe(1);
    expect(game.moves({ type: "go", cell: hedges.cells.length })).toBe("unknown");
  });

  test("is found on coming into the seeker's sight, and not before", () => {
    const game = searching();
    game.moves({ type: "go", cell: game.hunt.seeker.cell });
    game.until(() => {
      const { round, seeker, hider } = game.hunt;
      expect(round.phase === "over").toBe(hedges.sight[seeker.cell]?.includes(hider.cell));
      return round.phase === "over";
    });
    expect(game.hunt.round.scores).toMatchObject([{ isFound: true }]);
    expect(game.play.round.suspicion.chances[game.hunt.hider.cell]).toBe(1);
  });

  test("wins a round by lasting its time, with 15 points for each apple", () => {
    const game = searching();
    const apple = game.hunt.round.apple as number;
    const beside = neighbours(hedges, apple)[0] as number;
    // The seeker is put out of the way, and gets no thought until the apple is picked.
    const lookout = [...hedges.cells.keys()].find((cell) =>
      [apple, beside].every((each) => hiddenFrom(hedges, cell).includes(each)),
    );
    Object.assign(game.play.round, { cell: beside, run: standing(beside), next: null });
    game.play.round.suspicion.seeker = lookout as number;
    game.moves({ type: "go", cell: apple });
    for (let tick = 0; tick < 4; tick++) game.match.advance();
    expect(game.hunt.pocket?.apples).toBe(2);
    game.play.round.searched = 299;
    game.until(() => game.hunt.round.phase === "over", 1);
    expect(game.hunt.round.scores).toEqual([{ isFound: false, lasted: 30, seconds: 30, apples: 1, points: 70 }]);
  });
});

describe("the seeker", () => {
  test("takes the same steps wherever a silent hider is, until she sees them", () => {
    const stepsOf = (game: Playing) =>
      (game.until(() => game.play.past.length > 0).play.past[0]?.steps ?? []).map(({ to, chances }) => ({
        to,
        chances,
      }));
    const long = stepsOf(searching());
    const short = stepsOf(searching((unseen) => long.find(({ to }) => unseen.includes(to))?.to));
    expect(long.length).toBeGreaterThan(short.length);
    expect(short.length).toBeGreaterThan(0);
    expect(long.slice(0, short.length)).toEqual(short);
  });

  test("believes a thrown apple, and goes towards it", () => {
    const game = searching((unseen) => unseen[0]);
    expect(game.moves({ type: "throw" })).toBeUndefined();
    expect(game.moves({ type: "throw" })).toBe("no-apple");
    const { cell } = game.play.round.noise ?? { cell: -1 };
    const near = game.hunt.chances.filter((_, each) => stepsBetween(grounds, each, cell) <= 2);
    expect(sum(near)).toBeGreaterThan(600);
    const before = stepsBetween(grounds, game.hunt.seeker.cell, cell);
    expect(stepsBetween(grounds, game.waits(2.5).hunt.seeker.cell, cell)).toBeLessThan(before);
  });

  test("hears dry leaves", () => {
    const leaves = hedges.leaves.at(-1) as number;
    const game = searching(() => neighbours(hedges, leaves)[0]);
    const before = game.hunt.chances[leaves] as number;
    game.moves({ type: "go", cell: leaves });
    expect(game.waits(0.3).hunt.chances[leaves]).toBeGreaterThan(3 * before);
  });

  test("stops the clock while a thought is late, and takes none that is stale or goes through a hedge", () => {
    const game = searching();
    for (let tick = 0; tick < 100; tick++) game.match.advance();
    expect(game.play.round).toMatchObject({ phase: "seeking", searched: 9 });
    expect(isPondering(game.hunt)).toBe(true);
    const { question, suspicion } = game.play.round;
    const think = (result: object | null) =>
      game.match.submit({ type: "external", request: { program: "", question: null }, result: result as never });
    expect(think({ question: question - 1, to: suspicion.seeker })).toBeDefined();
    expect(think({ question, to: game.hunt.hider.cell })).toBeDefined();
    expect(think(null)).toBeDefined();
    expect(think({ question, to: suspicion.seeker })).toBeUndefined();
    game.match.advance();
    expect(isPondering(game.hunt)).toBe(false);
  });
});

test("an NPC plays all three rounds, and the debrief and the lens follow them", async () => {
  const { outcome, recording } = await simulateAndRecord(playable, 1);
  const { rounds } = (outcome.debrief.details as { details: HuntDetails }).details;
  expect([outcome.ending, rounds.length]).toEqual(["finished", 3]);
  expect(outcome.debrief.score).toBe(Math.round(sum(rounds.map(({ points }) => points)) / 3));
  expect(outcome.debrief.findings).toHaveLength(rounds.filter(({ isFound }) => isFound).length);
  for (const { seeker, chances } of rounds.flatMap(({ steps }) => steps))
    expect(hedges.sight[seeker]?.filter((cell) => chances[cell] !== 0)).toEqual([]);

  const reading = lens(recording.header.backdrop as Backdrop);
  const momentAt = momentsOf(recording, "spectator");
  expect([0, recording.ticks].map((tick) => reading.progress(momentAt(tick)))).toEqual([0, 1]);
  expect(reading.curves(recording.ticks, momentAt).map(({ id }) => id)).toEqual(["doubt", "suspected"]);
  expect(chaptersOf(reading, recording, "spectator").at(-1)?.title).toMatchObject({ en: "The maze: round 3" });
});
