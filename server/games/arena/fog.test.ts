import { beforeAll, describe, expect, test } from "vitest";
import { sees, type Viewer } from "../../../shared/audience.ts";
import type { Action, Order } from "../../../shared/games/arena/actions.ts";
import { type Cell, cellsOf, distance, isSameCell, terrainAt } from "../../../shared/games/arena/field.ts";
import { otherSide, PATROLS, type Patrol, SIDES, type Side } from "../../../shared/games/arena/ruleset.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { chance, draw, pick, type Random, randomStream, shuffled } from "../../ai/random.ts";
import { Match } from "../../host/match.ts";
import { simulate } from "../../host/simulation.ts";
import { runs } from "../../testing/counts.ts";
import type { Rules } from "../contract.ts";
import type { Bot } from "./bots/bot.ts";
import { finished } from "./bots/duel.ts";
import { imagine } from "./bots/imagining.ts";
import { rosterOf } from "./bots/roster.ts";
import type { Piece, Position } from "./engine/position.ts";
import { viewOf } from "./engine/sight.ts";
import { emptyLedger } from "./ledger.ts";
import { rulesOf } from "./rules.ts";
import type { Script } from "./script/script.ts";
import type { State } from "./state.ts";
import { MAPS, MEADOW } from "./testing/scripts.ts";
import { seedsFrom } from "./testing/series.ts";
import { move, recruit } from "./testing/sketch.ts";

/** Written from the manual, and not with the engine's own sight. */
function isHidden({ field, rules, teams }: Position, from: Side, cell: Cell): boolean {
  const eyes = teams[from].children.map(({ patrol, at }) => ({
    at,
    sight: rules.patrols[patrol].sight + Number(terrainAt(field, at) === "hill"),
  }));
  return [...eyes, { at: field.bases[from], sight: 2 }].every(
    ({ at, sight }) => distance(at, cell) > (terrainAt(field, cell) === "wood" ? 1 : sight),
  );
}

/** Another state in which all that the side cannot know is different. */
function twinOf(state: State, side: Side, random: Random): State {
  const twin = structuredClone(state);
  const { position } = twin;
  const other = otherSide(side);
  const rivals = position.teams[other];
  const some = (most: number) => 1 + Math.floor(draw(random) * most);
  const shown = rivals.children.filter(
    ({ at, exposed, carrying }) => exposed || carrying || !isHidden(position, side, at),
  );
  const free = cellsOf(position.field).filter(
    (cell) =>
      terrainAt(position.field, cell) !== "pond" &&
      isHidden(position, side, cell) &&
      !shown.some(({ at }) => isSameCell(at, cell)),
  );
  const unseen = shuffled(random, free)
    .slice(0, some(4) - 1)
    .map((at) => ({
      at,
      patrol: pick(random, PATROLS) as Patrol,
      dry: some(6),
      carrying: false,
      exposed: false,
      knownAs: null,
    }));
  rivals.children = shuffled(random, [...shown, ...unseen]).map(
    (child, index): Piece => ({
      ...child,
      id: 50 + index,
      canMove: chance(random, 0.5),
      canThrow: chance(random, 0.5),
    }),
  );
  Object.assign(rivals, { tokens: some(40), recruited: 99, met: 99, sightings: [] });
  rivals.refused = [{ order: move(1, 0, 0), reason: "no-such-child" }];
  for (const child of position.teams[side].children) child.knownAs = 70 + child.id;
  twin.minds[other] = { secret: "plan" };
  twin.trails[other] = [];
  twin.ledger = emptyLedger();
  if (position.turn === other) twin.recruits = ["bear"];
  if (position.turn === other && twin.playback) twin.playback.orders = [recruit("owl")];
  return twin;
}

const hiddenFrom = ({ position }: State, side: Side): Cell[] =>
  position.teams[otherSide(side)].children
    .filter(({ at, exposed, carrying }) => !exposed && !carrying && isHidden(position, side, at))
    .map(({ at }) => at);

const IDS = seedsFrom(0, 12).concat(seedsFrom(50, 6));
const PROBES: Action[] = [
  ...PATROLS.map(recruit),
  ...IDS.flatMap((child): Order[] => [
    move(child, 6, 4),
    { type: "throw", child },
    ...[1, 2, 3, 5, 8, 50, 51].map((rival): Order => ({ type: "throw", child, rival })),
  ]),
];

/** All that the rules ever hand to a seat or to its bot, but the events. */
function received(rules: ReturnType<typeof rulesOf>, state: State, seat: Side) {
  const knowledge = rules.knows(state, seat);
  let tried = structuredClone(state);
  const replies = PROBES.map((action) => {
    const reply = rules.apply(tried, { type: "action", seat, action });
    if (isRefusal(reply)) return reply;
    tried = structuredClone(state);
    // A walk or a recruit may lift the fog, and a throw never does.
    return action.type === "throw" ? reply : "accepted";
  });
  const entities = rules.scene(state).filter((entity) => sees({ seat }, entity));
  const known = { ...knowledge, view: knowledge.view() };
  return JSON.stringify([entities, rules.status(state), known, rules.options(knowledge), replies]);
}

test.each(seedsFrom(0, runs({ quick: 3, full: 60 })))(
  "changing all that the fog hides changes nothing that a seat receives, in match %i",
  async (seed) => {
    const rules = rulesOf(MAPS[seed % MAPS.length] as Script);
    const [match, random] = [new Match(rules as unknown as Rules, seed), randomStream(seed, "twins")];
    let compared = 0;
    await simulate(match, {}, () => {
      if (match.tick % 29 !== 28) return;
      for (const side of SIDES) {
        const state = match.state as State;
        const twin = twinOf(state, side, random);
        expect(received(rules, twin, side), `${side} at tick ${match.tick}`).toBe(received(rules, state, side));
        if (hiddenFrom(state, side).length > 0 && hiddenFrom(twin, side).join() !== hiddenFrom(state, side).join())
          compared++;
      }
    });
    expect(compared, "twins in which hidden children stood elsewhere").toBeGreaterThan(2);
  },
);

test("of a rival's walk, a side gets only the cells that it could see", async () => {
  const match = new Match(rulesOf(MEADOW) as unknown as Rules, 0);
  let cutShort = 0;
  await simulate(match, {}, () => {
    const { position, trails, tick } = match.state as State;
    const [walker, watcher] = [position.turn, otherSide(position.turn)];
    if (position.teams[walker].children.some(({ carrying }) => carrying)) return;
    const cellsIn = (side: Side) => trails[side].flatMap((trail) => (trail.tick === tick ? trail.cells : []));
    expect(cellsIn(watcher).filter((cell) => isHidden(position, watcher, cell))).toEqual([]);
    if (cellsIn(watcher).length > 0 && cellsIn(watcher).length < cellsIn(walker).length) cutShort++;
  });
  expect(cutShort).toBeGreaterThan(3);
});

describe("in the middle of a match, with rivals in the fog", () => {
  const rules = rulesOf(MEADOW);
  const found: State[] = [];
  beforeAll(async () => {
    const match = new Match(rules as unknown as Rules, 0);
    await simulate(match, {}, () => {
      const state = match.state as State;
      const { round, turn } = state.position;
      const isNew = round > 2 && found.at(-1)?.position.round !== round;
      if (isNew && state.playback && hiddenFrom(state, turn).length > 0)
        found.push({ ...structuredClone(state), playback: null });
    });
    expect(found.length).toBeGreaterThan(3);
  });

  test.each(rosterOf(MEADOW).map(({ id }) => id))("the %s bot gives the same orders wherever they are", (opponent) => {
    const turnOf = (state: State) => {
      const knowledge = rules.knows({ ...state, opponent, played: ["red"] }, state.position.turn);
      return finished(rules.decide(knowledge, randomStream("bot")) as ReturnType<Bot>);
    };
    for (const state of found.slice(0, runs({ quick: 2, full: 20 }))) {
      const turn = turnOf(state);
      expect(turn.orders).not.toEqual([]);
      expect(turnOf(twinOf(state, state.position.turn, randomStream(state.tick)))).toEqual(turn);
    }
  });

  test("the tree search imagines a position that would look just as the real one does", () => {
    for (const { position } of found) {
      const view = viewOf(position, position.turn);
      const { children, rivals, fog, flags, posts } = view;
      const imagined = imagine(view, randomStream(position.round));
      expect(viewOf(imagined, view.side)).toMatchObject({ children, rivals, fog, flags, posts });
    }
  });
});

describe("two matches in which blue does different things in the fog", () => {
  /** Tick by tick, with the events' own numbers. Blue plays the turns given, and red recruits a fox and waits. */
  function heardBy(viewer: Viewer, turns: Order[][]): string[] {
    const match = new Match(rulesOf(MEADOW) as unknown as Rules, 1);
    match.choose({ rules: "default" });
    const left = { red: [[recruit("fox")], ...turns.map(() => [])], blue: [...turns] };
    const heard: string[] = [];
    while (left.red.length > 0) {
      for (const seat of SIDES.filter((side) => match.mayAct(side)))
        match.submit({ type: "action", seat, action: { type: "turn", orders: left[seat].shift() ?? [] } });
      match.advance();
      heard.push(
        JSON.stringify([...match.rules.scene(match.state), ...match.events].filter((each) => sees(viewer, each))),
      );
    }
    return heard;
  }

  const idle = [[], [], []];
  const busy = [
    [recruit("hare"), recruit("hare"), recruit("fox")],
    [move(1, 12, 0), move(2, 12, 8), move(9, 0, 0)],
    [move(3, 9, 3)],
  ];

  test.each<Viewer>([{ seat: "red" }, "spectator"])(
    "are alike to %j, in their timing and in every number",
    (viewer) => {
      expect(heardBy(viewer, busy)).toEqual(heardBy(viewer, idle));
    },
  );

  test("but not to blue", () => {
    expect(heardBy({ seat: "blue" }, busy)).not.toEqual(heardBy({ seat: "blue" }, idle));
  });

  test("and a rival who comes to light does not tell how many were recruited before it", () => {
    const march = (child: number) => Array.from({ length: 3 }, () => [move(child, 0, 3)]);
    const first = heardBy({ seat: "red" }, [[recruit("hare")], ...march(1)]);
    const third = heardBy({ seat: "red" }, [[recruit("fox"), recruit("hare"), recruit("hare")], ...march(3)]);
    const rivalsIn = (heard: string[]) => JSON.parse(heard.at(-1) as string)[1].data.rivals;
    expect([rivalsIn(first), rivalsIn(third)]).toMatchObject([[{ id: 1 }], [{ id: 1 }]]);
  });
});
