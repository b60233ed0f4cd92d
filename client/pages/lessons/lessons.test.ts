import { describe, expect, test } from "vitest";
import { type Place, planSchema } from "../../../shared/protocol/lessons.ts";
import type { Phase } from "../../../shared/protocol/session.ts";
import type { Scene } from "../../../shared/protocol/wall.ts";
import { planFrom } from "./plan-form.ts";
import { seeing } from "./scene.ts";
import { inSeatOrder } from "./wall/seat-order.ts";
import { stepsOf } from "./wall/steps.ts";
import { moveFrom, placeAt } from "./whereabouts.ts";

test("a team is listed by role, with its observers last", () => {
  const members = [null, "blue", "red"].map((seat) => ({ seat }));
  expect(inSeatOrder(members, [{ id: "red" }, { id: "blue" }]).map(({ seat }) => seat)).toEqual(["red", "blue", null]);
});

describe("the wall's steps", () => {
  const waiting = [{ learner: "a", name: "A", profession: null, listed: true, connected: true }];
  const round = (...teams: (Phase | "held")[]) => ({
    open: true,
    round: 1,
    waiting: [],
    teams: teams.map((phase) => (phase === "held" ? { phase: "paused" as const, held: true } : { phase, held: false })),
  });

  test.each([
    ["nobody has joined", { ...round(), round: 0 }, "code close"],
    ["someone has joined", { ...round(), round: 0, waiting }, "form code close"],
    ["the teams are formed", round("lobby", "lobby"), "start end"],
    ["one team has not started", round("playing", "lobby"), "start pause end"],
    ["some are playing", round("playing", "ended"), "pause end"],
    ["one is held while another plays", round("held", "playing"), "pause resume end"],
    ["all are held", round("held", "ended"), "resume end"],
    ["a restart has paused them all", round("paused", "paused"), "resume hold end"],
    ["one has paused itself while another plays", round("paused", "playing"), "pause resume end"],
    ["all have ended", round("ended", "ended"), "debrief next close"],
    ["the lesson is closed", { ...round("ended"), open: false }, "debrief report"],
  ])("when %s", (_, wall, steps) => expect(stepsOf(wall).join(" ")).toBe(steps));
});

describe("a learner", () => {
  const place: Place = { id: "new", code: "ABCDEF", player: 1, phase: "lobby", round: 2, team: 1, teamName: null };
  const door = (at: Place | null, removed = false) => ({ you: { name: "A", listed: true, removed, place: at } });

  test("goes to a new place, from the door or from a room", () => {
    expect([moveFrom(null, door(place)), moveFrom("old", door(place))]).toEqual([place, place]);
  });

  test("stays in their own room, and is never taken to one that has ended", () => {
    expect([moveFrom("new", door(place)), moveFrom("old", door({ ...place, phase: "ended" }))]).toEqual([null, null]);
  });

  test("who opens an old debrief is left to read it, until they have a new place", () => {
    for (const opened of [door(place), door(null), door(place, true)]) {
      const next = { ...place, id: "next" };
      expect([moveFrom(placeAt(opened), opened), moveFrom(placeAt(opened), door(next))]).toEqual([null, next]);
    }
  });

  test("goes back to the door when removed or left without a team, and waits there", () => {
    expect([moveFrom("new", door(place, true)), moveFrom("new", door(null))]).toEqual(["door", "door"]);
    expect([moveFrom(null, door(place, true)), moveFrom(null, door(null))]).toEqual([null, null]);
  });
});

describe("an enlarged room", () => {
  const thing = (id: string, data = 0) => ({ id, kind: "thing", data });
  const event = (sequence: number) => ({ kind: "did", audience: "everyone" as const, data: null, sequence, tick: 1 });
  const change: Scene = { session: "a", tick: 9, set: [thing("x", 1), thing("z")], removed: ["y"], events: [event(2)] };
  const whole: Scene = { ...change, backdrop: null, tick: 5, set: [thing("x"), thing("y")], events: [event(1)] };
  const first = seeing(null, whole);

  test("follows its changes", () => {
    expect(seeing(first, change)).toMatchObject({
      tick: 9,
      entities: [thing("x", 1), thing("z")],
      events: [event(1), event(2)],
    });
  });

  test("starts afresh from a scene with a backdrop, and ignores another room's changes", () => {
    expect(seeing(seeing(first, change), whole)).toEqual(first);
    expect(seeing(first, { ...change, session: "b" })).toBe(first);
  });
});

describe("the launch form", () => {
  function formOf(query: string): FormData {
    const form = new FormData();
    for (const [name, value] of new URLSearchParams(query)) form.append(name, value);
    return form;
  }

  test("left empty gives the server's defaults", () => {
    expect(planFrom(formOf("teams=&seed=&minutes=&watchFor=+"), [])).toEqual(planSchema.parse({}));
  });

  test("keeps the seed 0, and a profession with no seat", () => {
    const form = formOf("seed=0&teaming=groups&reserved=a&profession.0=b&profession.0=c&setting.talk=aloud&watchFor=x");
    expect(planFrom(form, ["Nurse", "Manager"])).toMatchObject({
      seed: 0,
      teaming: "groups",
      reserved: ["a"],
      professions: { Nurse: ["b", "c"], Manager: [] },
      settings: { talk: "aloud" },
      watchFor: ["x"],
    });
  });
});
