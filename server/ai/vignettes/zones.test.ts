import { describe, expect, test } from "vitest";
import { untranslated } from "../../../shared/text.ts";
import { instantiate } from "./parameters.ts";
import { isDirected } from "./performance.ts";
import { beat, role, Square, step, zone } from "./testing/square.ts";
import type { Trigger, Vignette } from "./vignette.ts";
import { isTime, stopAll } from "./zones.ts";

const SHOW: Vignette = {
  roles: {
    juggler: role({ is: ["adult"], prefers: { deft: 1 }, threshold: 0.3 }),
    helper: role({ kind: "supporting", is: ["child"] }),
    crowd: role({ kind: "extra", is: ["idler"] }),
  },
  timeline: [
    beat({ juggler: [step("walk")], helper: [step("run")], crowd: [step("walk")] }),
    beat({ juggler: [step("pose", "juggle", 10)], helper: [step("pose", "pass")] }),
    beat({ juggler: [step("pose", "bow", 1)] }),
  ],
  ending: { helper: [step("pose", "shrug", 1)] },
};
const adult = (deft = 1) => ({ qualities: { adult: 1, deft } });
const CHILD = { qualities: { child: 1 } };
const show = (given = {}) => new Square([zone("show", SHOW, given)]);
const calls = ({ programme }: Square, id = "show") =>
  programme.castings[id]?.calls.map((call) =>
    [call.actor, call.verdict, "why" in call ? call.why : ""].join(" ").trim(),
  );
const when = (given: Partial<Trigger>): Trigger => ({ from: null, until: null, near: 0, when: [], ...given });

describe("triggers", () => {
  test("a zone waits for its hour, for its state and for enough people", () => {
    const square = show({ trigger: when({ from: 100, near: 2, when: ["market"] }) }).add("ada", adult());
    const meets = { hour: () => Object.assign(square, { timeOfDay: 100 }), state: () => square.states.push("market") };
    for (const meet of [meets.hour, meets.state, () => square.add("far", { at: [3, 0] }), () => square.add("near")]) {
      expect(square.waits(2).parts).toEqual({});
      meet();
    }
    expect(square.waits(1).parts).toEqual({ ada: "show juggler" });
  });

  test("hours may run past midnight", () => {
    expect([5, 10, 50, 90].map((time) => isTime(when({ from: 90, until: 10 }), time))).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test("a zone pauses after a performance", () => {
    const square = show({ pause: 20 }).add("ada", adult());
    const count = (seconds: number) => square.waits(seconds).log.filter((line) => line === "show playing").length;
    expect([count(30), count(5)]).toEqual([1, 2]);
  });

  test("a zone with no place forms round its lead", () => {
    const square = show({ at: null })
      .add("ada", { ...adult(), at: [40, 0] })
      .add("far", CHILD)
      .add("near", { ...CHILD, at: [42, 0] });
    expect(square.waits(1).parts).toEqual({ ada: "show juggler", near: "show helper" });
  });
});

describe("casting", () => {
  test("the best fit plays, and the book says why the others do not", () => {
    const square = show().add("able", adult(0.6)).add("clumsy", adult(0)).add("deft", adult(1));
    square.add("hungry", { ...adult(0.6), pulls: ["hunger"] }).add("far", { ...adult(), at: [11, 0] });
    expect(calls(square.waits(1))?.sort()).toEqual([
      "able passed",
      "clumsy refused unwilling",
      "deft chosen",
      "hungry refused hunger",
    ]);
  });

  test("nobody is disturbed while a main role has no taker", () => {
    const roles = { ...SHOW.roles, helper: role({ is: ["child"], count: 2 }) };
    const square = new Square([zone("show", { ...SHOW, roles })]).add("ada", adult()).add("kid", CHILD);
    expect([square.waits(5).log, square.programme.castings.show?.outcome]).toEqual([[], "uncast"]);
  });

  test("a supporting role joins late, makes its entrance, and then catches up", () => {
    const square = show().add("ada", adult()).waits(4).add("kid", CHILD).waits(1);
    expect(square.log.slice(-3)).toEqual(["ada juggle", "kid run", "kid pass"]);
  });

  test("someone whose need wins leaves, and another takes over", () => {
    const square = show().add("ada", adult()).add("bob", adult(0.6)).waits(3);
    square.person("ada").pulls = ["hunger"];
    expect(calls(square.waits(1))).toEqual(["ada left hunger", "bob chosen"]);
    expect([square.programme.playing.show?.lead, square.waits(15).log.at(-1)]).toEqual(["bob", "show played"]);
  });

  test("with nobody to take over, those who remain play the ending", () => {
    const square = show().add("ada", adult()).add("kid", CHILD).waits(3);
    delete square.people.ada;
    expect([square.waits(6).log.slice(-2), square.parts]).toEqual([["kid shrug", "show deserted"], {}]);
  });

  test("a role may bear what would make another leave", () => {
    const roles = { ...SHOW.roles, juggler: role({ is: ["adult"], ignores: ["feeling"] }) };
    const square = new Square([zone("show", { ...SHOW, roles })]).add("ada", { ...adult(), pulls: ["feeling"] });
    expect(square.waits(15).log.at(-1)).toBe("show played");
  });
});

describe("the timeline", () => {
  test("a synchronisation point waits for a supporting role, up to the beat's limit", () => {
    const square = show()
      .add("ada", adult())
      .add("kid", { ...CHILD, isLame: true });
    expect(square.waits(19).log).not.toContain("ada juggle");
    expect(square.waits(3).log).toContain("ada juggle");
  });

  test("it waits for no extra", () => {
    const square = show()
      .add("ada", adult())
      .add("idler", { qualities: { idler: 1 }, isLame: true });
    expect(square.waits(2).log).toEqual(expect.arrayContaining(["idler walk", "ada juggle"]));
  });

  test("someone who carries on is left to their own life, for as long as they have the quality", () => {
    const timeline = [beat({ juggler: [step("carry-on", "deft"), step("pose", "bow", 5)] })];
    const square = new Square([zone("show", { ...SHOW, timeline })]).add("ada", adult()).waits(5);
    const directed = () => isDirected(square.zones, square.programme, "ada");
    expect([square.parts.ada, directed()]).toEqual(["show juggler", false]);
    square.person("ada").qualities.deft = 0;
    expect([square.waits(1).log.at(-1), directed()]).toEqual(["ada bow", true]);
  });

  test("a scene winds up when its state stops holding, and a game can stop it at once", () => {
    const square = show({ trigger: when({ when: ["dry"] }) }).add("ada", adult());
    square.states = ["dry"];
    square.waits(3).states = [];
    expect(square.waits(1).log.at(-1)).toBe("show lapsed");
    square.states = ["dry"];
    stopAll(square.waits(33).stage);
    expect([square.log.at(-1), square.parts]).toEqual(["show stopped", {}]);
  });
});

describe("priorities", () => {
  const rivals = (given: object) => {
    const square = new Square([
      zone("show", SHOW),
      zone("parade", SHOW, { trigger: when({ when: ["noon"] }), ...given }),
    ]);
    square.add("ada", adult()).waits(3).states = ["noon"];
    return square;
  };

  test("a higher one takes the ground from a lower one", () => {
    const square = rivals({ priority: 2, at: [3, 0], reach: 1 }).add("bob", { ...adult(), at: [3, 0] });
    expect([square.waits(1).parts, square.programme.castings.show?.outcome]).toEqual([
      { bob: "parade juggler" },
      "displaced",
    ]);
  });

  test("an equal one waits for the ground, but plays beside it", () => {
    expect(
      rivals({ at: [3, 0] })
        .add("bob", adult())
        .waits(2).parts,
    ).toEqual({ ada: "show juggler" });
    expect(
      rivals({ at: [5, 0] })
        .add("bob", adult())
        .waits(2).parts,
    ).toEqual({ ada: "show juggler", bob: "parade juggler" });
  });

  test("only a higher one takes an actor", () => {
    expect(calls(rivals({ at: [5, 0] }).waits(1), "parade")).toEqual(["ada refused engaged"]);
    const square = rivals({ at: [5, 0], priority: 2 }).waits(1);
    expect([square.parts, calls(square)]).toEqual([{ ada: "parade juggler" }, ["ada left taken"]]);
  });
});

test("parameters stand for words, texts and durations, and a price in a line is no parameter", () => {
  const say = (words: string) => ({ ...step("say"), words: untranslated(words) });
  const tracks = { host: [{ ...step("pose", "$pose"), seconds: "$long" }, say("$toast"), say("$5 each")] };
  const definition = {
    roles: { host: role({ is: ["$who"] }) },
    timeline: [{ ...beat({}), prop: "$dish", tracks }],
    ending: {},
  };
  const { roles, timeline } = instantiate(definition, {
    pose: "sit",
    long: 4,
    toast: "Cheers",
    who: "cook",
    dish: "pie",
  });
  expect(roles.host?.is).toEqual(["cook"]);
  expect(timeline[0]).toMatchObject({
    prop: "pie",
    tracks: { host: [step("pose", "sit", 4), say("Cheers"), say("$5 each")] },
  });
});
