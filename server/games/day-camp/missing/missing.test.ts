import { expect, test } from "vitest";
import { sees } from "../../../../shared/audience.ts";
import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { DIRECTOR } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Search } from "../../../../shared/games/day-camp/search.ts";
import { MOST_CELLS } from "../../../ai/hunt/maze.ts";
import { upTo } from "../../../ai/pomdp/model.ts";
import { inspected } from "../../../testing/inspecting.ts";
import { positionOf } from "../life/walking.ts";
import { rulesOf } from "../rules.ts";
import { personOf, settingOf, worldOf } from "../state.ts";
import { Camp, WEEK, weekOf } from "../testing/camp.ts";
import { Playing } from "../testing/hunt.ts";
import { bushesNear, groundOf } from "./ground.ts";
import type { Searching } from "./missing.ts";

const script = weekOf("opening");
const [rules, setting] = [rulesOf(script), settingOf(script)];
const CUE = { type: "cue", cue: "missing" } as const;

function lost(seed = 1, truth?: number): { game: Playing; search: Searching } {
  const game = new Playing(rules, DIRECTOR, seed);
  game.tries({ type: "choose", choice: Object.keys(script.days.opening?.choices ?? {}).at(-1) });
  game.tries({ type: "next" });
  expect(game.waits(3).match.submit(CUE)).toBeUndefined();
  const search = game.state.search as Searching;
  search.truth = truth ?? search.truth;
  return { game, search };
}

const shown = ({ scene }: Playing) => (scene.find(({ kind }) => kind === "search") as Search).data;
const ending = ({ match }: Playing) => match.events.find(({ kind }) => kind === "recovered")?.data;

test("nothing that a player receives tells where a missing child is, but the instructor sees it", () => {
  const [one, other] = [lost(1, 0), lost(1, 1)].map(({ game, search }) => {
    const child = personOf(game, search.child);
    child.body.leg = { ...child.body.leg, to: search.bushes[search.truth] as Point };
    return game.waits(0.6);
  }) as [Playing, Playing];
  const seen = ({ scene }: Playing) => scene.filter((entity) => sees({ seat: DIRECTOR }, entity));
  expect(seen(one)).toEqual(seen(other));
  expect(one.scene).not.toEqual(other.scene);
  const { child, searcher } = shown(one);
  expect(one.tries({ type: "comfort", child })).toBe("missing");
  expect(JSON.stringify(inspected(one.match.rules, one.state, `figure:${searcher}`))).toContain("Really there");
});

test.each(upTo(WEEK.hideouts.length))("the counsellor alone finds a child behind bush %i, by going there", (truth) => {
  const { game, search } = lost(1, truth);
  game.until(() => !game.state.search);
  expect(ending(game)).toMatchObject({ by: search.searcher });
  const place = positionOf(worldOf(setting, game.state), personOf(game, search.searcher));
  expect(distanceBetween(place, search.bushes[truth] as Point)).toBeLessThan(2);
  expect(game.match.submit(CUE)?.refused).toBe("not-now");
});

test("a helper's empty look rules a bush out, and a right one ends the search", () => {
  const { game, search } = lost();
  // A counsellor who is frozen leaves it all to the director.
  personOf(game, search.searcher).frozenUntil = Number.MAX_SAFE_INTEGER;
  const empty = (search.truth + 1) % search.bushes.length;
  expect(game.tries({ type: "look", bush: search.bushes.length })).toBe("unknown");
  game.tries({ type: "look", bush: empty });
  game.until(() => shown(game).bushes[empty]?.helper === null);
  expect(shown(game).bushes.map(({ chance }) => chance === 0)).toEqual(search.bushes.map((_, bush) => bush === empty));
  game.tries({ type: "look", bush: search.truth });
  expect(ending(game.until(() => !game.state.search))).toMatchObject({ by: DIRECTOR });
});

test("the other children are asked once, and their tip multiplies a bush's odds by nine", () => {
  const { game, search } = lost();
  const before = search.suspicion.chances;
  expect([game.tries({ type: "ask" }), game.tries({ type: "ask" })]).toEqual([undefined, "already-asked"]);
  const odds = (chances: number[]) => 1 / (1 / (chances[search.tip as number] as number) - 1);
  expect(odds(search.suspicion.chances) / odds(before)).toBeCloseTo(0.6 / (0.4 / 6));
});

test("a child whom nobody finds comes out after a minute, and their parent minds", () => {
  const camp = new Camp(script).opens();
  camp.input(CUE);
  const { child, searcher } = camp.state.search as Searching;
  camp.person(searcher).frozenUntil = Number.MAX_SAFE_INTEGER;
  camp.until(() => !camp.state.search, 61);
  expect(camp.logged("recovered")[0]?.data).toEqual({ child, by: null, minutes: 80 });
  const { verdict } = camp.closes().state.reviews[0]?.days.find((day) => day.child === child) ?? {};
  expect(verdict?.reasons).toContainEqual({ text: { key: "verdict.missing" }, points: -8 });
});

test("a frightened child slips away, but not on the first day, nor while watched", () => {
  const slips = (day: number, isWatched: boolean) => {
    const camp = new Camp(script).plain().opens();
    const child = camp.children[0] as (typeof camp.children)[number];
    camp.state.day.number = day;
    if (isWatched) camp.person(DIRECTOR).watching = child.id;
    const what = { kind: "thunder", agent: null, patient: child.id, about: null };
    camp.waits(100, () => {
      child.urge ??= { coping: "flee", what, until: camp.state.tick + 200 };
    });
    return camp.logged("missing").filter(({ data }) => data.child === child.id).length;
  };
  expect([slips(2, false), slips(1, false), slips(2, true)]).toEqual([1, 0, 0]);
});

test("a camp without the two goals, or with too few hideouts, loses nobody", () => {
  const { search: _, ...goals } = script.goals;
  for (const changes of [{ goals }, { hideouts: script.hideouts.slice(0, 2) }])
    expect(new Camp({ ...script, ...changes }).opens().input(CUE)).toBe("not-now");
});

test("on long paths, the search keeps to as many near hideouts as the solver can take", () => {
  const road = upTo(100).map((x): [number, number] => [x, 0]);
  const wide = settingOf({ ...script, paths: { road }, hideouts: upTo(10).map((bush) => [11 * bush, 2]) });
  const bushes = bushesNear(wide, [0, 0]);
  expect(bushes).toEqual(wide.script.hideouts.slice(0, 6));
  expect(groundOf(wide, bushes).hunt.maze.cells.length).toBeLessThanOrEqual(MOST_CELLS);
});
