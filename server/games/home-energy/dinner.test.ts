import { expect, test } from "vitest";
import { randomStream } from "../../ai/random.ts";
import { breachesIn } from "../../ai/vignettes/testing/watch.ts";
import { Match } from "../../host/match.ts";
import { STAND_INS } from "../../host/simulation.ts";
import { runs } from "../../testing/counts.ts";
import { inspected, panelsOf, plain } from "../../testing/inspecting.ts";
import type { Knowledge } from "./rules.ts";
import type { Resident } from "./state.ts";
import { following, matchOf, playUntil } from "./testing/play.ts";

/** Camille, played by a person, cooks at seven. It stops once she has called everyone. */
async function served(before: (residents: Record<string, Resident>) => void = () => {}) {
  const view = await playUntil("home-family", following("19:00 oven cook"), "19:30");
  const { match, state } = view;
  before(state.residents);
  const until = (condition: () => unknown) => {
    for (let ticks = 0; !condition(); ticks++) {
      expect(ticks).toBeLessThan(600);
      match.advance();
      for (const _slice of match.think());
    }
  };
  until(() => state.vignettes.castings.dinner);
  const news = () => match.events.filter(({ kind }) => kind === "vignette").map(({ text }) => plain(text));
  return { ...view, until, news };
}

test("the cook calls, the others come to the table, and each gets some patience back", async () => {
  const { state, match, until, news } = await served(({ sacha }) => Object.assign(sacha as Resident, { patience: 4 }));
  const { camille, sacha, noa } = state.residents;
  expect(plain(camille?.says?.text)).toBe("Dinner’s ready!");
  until(() => [camille, sacha, noa].every((each) => each?.pose === "eat" && each.using === camille?.using));
  expect(match.rules.scene(state)).toContainEqual(expect.objectContaining({ kind: "vignette" }));
  const patience = sacha?.patience as number;
  until(() => !state.vignettes.playing.dinner);
  expect([state.vignettes.castings.dinner?.outcome, news().length, sacha?.patience]).toEqual([
    "played",
    2,
    patience + 1,
  ]);
  until(() => sacha?.job && noa?.job);
});

test("someone who is fed up stays away, and the debugger says why", async () => {
  const { state, match } = await served(({ noa }) => Object.assign(noa as Resident, { patience: 0 }));
  const casting = panelsOf(inspected(match.rules, state, "figure:noa"), "ranking").at(-1);
  expect(casting?.rows.map(({ name, detail }) => `${plain(name)}: ${plain(detail)}`)).toEqual([
    "Sacha: Guest",
    "Camille: Host",
    "Noa: Company. Refused: a strong feeling",
  ]);
});

test("a person who takes over a diner leaves the table with their first order", async () => {
  const { state, match, home, until } = await served();
  until(() => state.residents.sacha?.pose === "eat");
  match.submit({ type: "control", seat: "sacha", controller: "person" });
  expect(
    match.submit({ type: "action", seat: "sacha", action: { type: "walk", to: [...home.the("sofa").stand] } }),
  ).toBeUndefined();
  expect(Object.keys(state.vignettes.parts).sort()).toEqual(["camille", "noa"]);
});

test("nobody at home is in two scenes or stuck in one, under random orders and across a save", async () => {
  const { rules } = await matchOf("home-family");
  let dinners = 0;
  for (let seed = 1; seed <= runs({ quick: 3, full: 60 }); seed++) {
    const [match, random] = [new Match(rules, seed), randomStream(seed)];
    const seat = rules.briefing.seats[seed % 3]?.id as string;
    match.submit({ type: "control", seat, controller: "person" });
    while (match.tick < 2_400) {
      match.advance();
      for (const _slice of match.think());
      const action = STAND_INS.random(match, seat, random);
      if (action !== undefined) match.submit({ type: "action", seat, action });
      const { home, state } = rules.knows(match.state, seat) as Knowledge;
      const diners = Object.keys(state.vignettes.parts);
      const seated = Object.values(state.residents).filter(({ pose, job }) => pose === "eat" && !job);
      const breaches = [
        ...breachesIn(home.zones, state.vignettes, state.tick),
        ...seated.flatMap((each) => (diners.includes(each.seat) ? [] : `${each.seat} is left at the table`)),
      ];
      if (breaches.length > 0) expect(breaches, `seed ${seed}, tick ${match.tick}`).toEqual([]);
      if (diners.length > 0 && match.tick % 20 === 0)
        Object.assign(match, { state: JSON.parse(JSON.stringify(state)) });
    }
    dinners += match.events.filter(({ kind }) => kind === "vignette").length / 2;
  }
  expect(dinners).toBeGreaterThan(0);
});
