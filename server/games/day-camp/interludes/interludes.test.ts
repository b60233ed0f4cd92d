import { expect, test } from "vitest";
import { positionAt } from "../../../../shared/entity.ts";
import { DIRECTOR } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Offers } from "../../../../shared/games/day-camp/interludes.ts";
import type { Play } from "../hide-and-seek/play.ts";
import { Camp, weekOf } from "../testing/camp.ts";
import { sessionTick } from "../week/clock.ts";

const START = { type: "start", interlude: "hide-and-seek" } as const;
const GIVE_UP = { type: "play", move: { type: "give-up" } } as const;

const opened = (...days: string[]) => new Camp(weekOf(...days)).seats(DIRECTOR).opens();
const offersIn = (camp: Camp) =>
  camp.rules.scene(camp.state).find(({ kind }) => kind === "offers") as Offers | undefined;
const placesIn = ({ rules, state }: Camp) =>
  rules
    .scene(state)
    .flatMap(({ kind, motion }) => (kind === "figure" && motion ? [positionAt(motion, sessionTick(state))] : []));

/** As though the hider had held out for so long. */
function playsFor(camp: Camp, seconds: number): Camp {
  camp.does(START);
  const play = camp.state.interlude?.play as Play;
  play.round.searched = 10 * seconds;
  return camp.does(GIVE_UP).until(() => !camp.state.interlude);
}

test("the day stands still during an interlude, and goes on as it would have", () => {
  const [camp, twin] = [opened("opening").waits(1), opened("opening").waits(1)];
  const places = placesIn(camp);
  expect(placesIn(camp.does(START).waits(20))).toEqual(places);
  expect(camp.tries({ type: "call", to: "meal", counsellor: null })).toBe("interlude");
  expect(camp.input({ type: "cue", cue: "storm" })).toBe("interlude");
  camp.does(GIVE_UP).until(() => !camp.state.interlude);
  expect(placesIn(camp)).toEqual(places);
  // Only the moments that the review links to are in the session's ticks.
  const lives = ({ state }: Camp) => Object.values(state.people).map(({ today, ...person }) => person);
  expect(lives(camp.waits(5))).toEqual(lives(twin.waits(5)));
  expect(camp.picture().camp).toEqual(twin.picture().camp);
});

test("it is played once a day, by the director unless an NPC directs, and only its hider moves", () => {
  const camp = opened("opening").seats("hestia");
  expect([offersIn(camp)?.audience, camp.tries(START, "hestia")]).toEqual([[DIRECTOR], "not-your-job"]);
  camp.input({ type: "control", seat: DIRECTOR, controller: "npc" });
  expect(camp.does(START, "hestia").tries(GIVE_UP)).toBe("not-hider");
  expect(camp.tries({ type: "play", move: { type: "fly" } }, "hestia")).toBe("not-now");
  camp.does(GIVE_UP, "hestia").until(() => !camp.state.interlude);
  expect([offersIn(camp), camp.tries(START, "hestia")]).toEqual([undefined, "not-now"]);
});

test("hide-and-seek is not offered in the rain or on the first of several days, and a birthday child invites", () => {
  expect(offersIn(opened("rain"))).toBeUndefined();
  expect(offersIn(opened("opening", "heat"))).toBeUndefined();
  const camp = opened("birthday");
  expect(offersIn(camp)?.data.offers).toMatchObject([{ invited: false }]);
  camp.state.tick += 450;
  expect(offersIn(camp)?.data.offers).toMatchObject([{ invited: true }]);
  expect(camp.does(START).state.interlude?.play).toMatchObject({ seeker: camp.state.day.star, hider: DIRECTOR });
});

test("a long game cheers and tires the children, and the evening's review counts it", () => {
  const [long, short] = [playsFor(opened("opening"), 36), playsFor(opened("opening"), 4)];
  for (const [index, child] of long.children.entries())
    expect(child.needs.rest).toBeGreaterThan(short.children[index]?.needs.rest as number);
  expect(long.children.filter(({ id }) => /hide-and-seek/.test(long.why(id))).length).toBeGreaterThan(6);
  const [good, poor] = [long, short].map((camp) => camp.closes().state.reviews[0]);
  expect((good?.parents ?? 0) - (poor?.parents ?? 0)).toBe(3);
  expect(good?.interludes).toMatchObject([{ key: "hunt.upshot.found", params: { lasted: 36 } }]);
});

test("one that drags on is ended, within the session's own limit", () => {
  const camp = opened("opening").does(START);
  camp.until(() => !camp.state.interlude, 300);
  expect(camp.state.played).toHaveLength(1);
});
