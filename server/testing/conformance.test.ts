import { describe, expect, test } from "vitest";
import type { Rules } from "../games/contract.ts";
import { conformance } from "./conformance.ts";
import { CHECKS, otherNodeAgrees, type Subject } from "./conformance-checks.ts";
import { find } from "./needs.ts";
import { type Flaw, toyGame } from "./toy-game.ts";

const toy = (flaw?: Flaw): Subject => ({
  game: toyGame(flaw),
  file: "cards.toy",
  ownerOf: ({ id, kind }) => (kind === "hand" ? id : undefined),
});

const CUES = "a cue is accepted just when it is ready, and play goes on after it";

const THINNED = { ticks: 600, stride: 3, mostOptions: 2 };

conformance(toy());
describe("thinned", () => conformance({ ...toy(), ...THINNED, ticks: 200 }));

describe("a game is caught when it", () => {
  test.each<[Flaw, keyof typeof CHECKS, string]>([
    ["remembers between matches", "the same seed gives the same hash", "a second play"],
    ["keeps what JSON cannot hold", "a twin saved and restored through JSON each tick stays equal", "the twin"],
    ["changes the state while thinking", "logged inputs lead from a checkpoint to the same end", "is now refused"],
    ["changes the state when inspected", "inspecting leaves the state as it was", "the state after an inspection"],
    ["offers what it refuses", "every offered option is accepted", "0 offered to"],
    ["changes the state in refusing", "a refusal leaves the state as it was", "the state after a refusal"],
    ["throws", "random play never throws, and can be debriefed at any point", "The pile fell over"],
    ["throws under one setting", "random play never throws, and can be debriefed at any point", "cannot double"],
    ["throws after a cue", "the same seed gives the same hash", "on the floor"],
    ["throws after a cue", CUES, "on the floor"],
    ["refuses a cue that is ready", CUES, "topple, ready, is accepted"],
    ["accepts a cue that is not ready", CUES, "topple, not ready, is accepted"],
    ["alters an entity that it has shown", "the replay equals what each seat saw live", "the picture sent"],
    ["shows a hand to everyone", "no seat receives another's entity", "who receives left"],
    ["uses an unknown phrase", "every phrase used exists in every language, with its parameters", "not-here in en"],
    [
      "leaves a parameter out",
      "every phrase used exists in every language, with its parameters",
      "parameters of played",
    ],
  ])("%s", async (flaw, check, complaint) => {
    await expect(CHECKS[check](toy(flaw))).rejects.toThrow(complaint);
    await expect(CHECKS[check]({ ...toy(flaw), ...THINNED })).rejects.toThrow(complaint);
  });

  test("throws late, but only if its plays are let run that long", async () => {
    const subject = toy();
    const rules = subject.game.load(null);
    let age = 0;
    const late: Rules = {
      ...{ ...rules, limitTicks: 9_000, status: () => "running" },
      start(seed) {
        age = 0;
        return rules.start(seed);
      },
      tick: () => (++age > 2_600 ? expect.unreachable("too late") : []),
    };
    const game = { ...subject.game, load: () => late };
    const check = CHECKS["the same seed gives the same hash"];
    await check({ ...subject, game });
    await expect(check({ ...subject, game, ticks: 2_700 })).rejects.toThrow("too late");
    await CHECKS[CUES]({ ...subject, game });
  });

  test("lacks a phrase in French", async () => {
    const subject = toy();
    const game = { ...subject.game, phrases: { ...subject.game.phrases, fr: {} } };
    const check = CHECKS["every phrase used exists in every language, with its parameters"];
    await expect(check({ ...subject, game })).rejects.toThrow("the keys in fr");
  });

  const otherNode = find("other Node");
  test.skipIf(!otherNode)("depends on the Node version", async () => {
    const subject = toy("depends on the Node version");
    await expect(otherNodeAgrees(subject, otherNode as string)).rejects.toThrow("hashes on Node");
  });
});
