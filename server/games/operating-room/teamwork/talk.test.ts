import { describe, expect, test } from "vitest";
import { loadCase, SEATS, Team, withAnomalies } from "../testing/cases.ts";

const routine = await loadCase("routine");
const people = (anomalies: string[] = []) => new Team(withAnomalies(routine, anomalies), [...SEATS]);
const NURSE = "circulating-nurse";

describe("facts", () => {
  test("a document fills its reader's notebook alone, with the source and the time", () => {
    const team = people().does(NURSE, "check-wristband");
    expect(team.fact(NURSE, "wristband.name")).toMatchObject({
      source: "wristband",
      from: null,
      seen: team.events("read")[0]?.tick,
    });
    expect(team.fact("surgeon", "wristband.name")).toBeUndefined();
    expect(team.tries("surgeon", "check-wristband")).toBe("not-your-act");
    expect(team.tries("surgeon", { type: "announce", fact: "wristband.name" })).toBe("unknown-fact");
  });

  test("a flexible step done before its turn is no departure, and need not be done again", async () => {
    const team = people().does(NURSE, "check-wristband", "read-consent", "read-record");
    expect(team.state.done).toEqual(["read-record", "read-consent", "check-wristband"]);
    expect(await team.findings()).toEqual([]);
  });

  test("a count is what the counter wrote down, right or wrong", async () => {
    const team = people();
    team.plays(() => team.entity("inbox", "scrub-nurse").data.tray !== null);
    const lines = team.entity("inbox", "scrub-nurse").data.tray?.lines ?? [];
    const [swabs = 0, needles = 0] = lines.map(({ value }) => Number(value));
    expect(team.fact("scrub-nurse", "tray.swabs")).toBeUndefined();
    expect(team.tries("scrub-nurse", { type: "count", counts: { swabs } })).toBe("needs-a-choice");
    team.says("scrub-nurse", { type: "count", counts: { swabs: swabs + 1, needles } });
    expect(team.fact("scrub-nurse", "tray.swabs")?.value).toBe(String(swabs + 1));
    expect(await team.findings()).toEqual([expect.stringContaining(`but there were ${swabs}`)]);
  });

  test("a first count that disagrees with the board is struck out and made again", () => {
    const team = new Team(withAnomalies(routine, []), ["scrub-nurse"]);
    team.plays(() => team.entity("inbox", "scrub-nurse").data.tray !== null);
    team.says("scrub-nurse", { type: "count", counts: { swabs: 1, needles: 1 } }).plays();
    expect(team.state.board.deeds).toHaveProperty("restart-swabs");
    expect(team.match.ending).toBe("operated");
  });

  test("after a search the surgeon says what he found, and the recount is the scrub nurse's next step", () => {
    const team = new Team(withAnomalies(routine, ["lost-swab"]), ["scrub-nurse"]);
    team.plays(() => "search-wound" in team.state.board.deeds).waits(25);
    expect(team.state.done).not.toContain("close-dura");
    expect(team.speech).toContain("It was under the edge of the bone. Here it is.");
    expect(team.speech).toContainEqual(expect.stringContaining("Please look again (Closing count)"));
    expect(team.menu("scrub-nurse").offers).toContainEqual({ act: "final-count", standing: "due" });
  });

  test("once a thing has been put right, what was seen of it before is stale and is looked at again", () => {
    const team = new Team(withAnomalies(routine, ["leak"]));
    team.until(() => "change-circuit" in team.state.board.deeds);
    expect(team.fact(NURSE, "self-test.machine")?.value).toBe("leak");
    team.playsUpTo("in-machine");
    expect(team.fact(NURSE, "self-test.machine")?.value).toBe("sound");
  });
});

describe("messages", () => {
  const told = () =>
    people().does(NURSE, "check-wristband").says(NURSE, { type: "tell", to: "surgeon", fact: "wristband.name" });

  test("telling reaches one teammate, and announcing reaches all", () => {
    const team = told();
    expect(SEATS.map((seat) => team.fact(seat, "wristband.name")?.from)).toEqual([NURSE, undefined, null, undefined]);
    expect(team.events("looped")[0]?.audience).toEqual([NURSE, "surgeon"]);
    team.says(NURSE, { type: "announce", fact: "wristband.name" });
    expect(SEATS.map((seat) => team.fact(seat, "wristband.name")?.from)).toEqual([NURSE, NURSE, null, NURSE]);
  });

  test("a session that ends before its only message is answered has not closed its loops", async () => {
    expect((await told().objective("loops"))?.outcome).toBe("not-reached");
  });

  test("a loop is closed by a read-back and then a confirmation, each from the right end", async () => {
    const team = told();
    expect(team.tries(NURSE, { type: "confirm", loop: 0 })).toBe("nothing-to-say");
    expect(team.tries("anaesthetist", { type: "read-back", loop: 0 })).toBe("nothing-to-say");
    team.says("surgeon", { type: "read-back", loop: 0 }).waits(25);
    expect(await team.findings()).toEqual([expect.stringMatching(/^Circulating nurse did not confirm/)]);
    team.says(NURSE, { type: "confirm", loop: 0 });
    expect((await team.objective("loops"))?.outcome).toBe("met");
  });

  test("an NPC reads back, answers what it can find out, and says when it cannot", () => {
    const team = new Team(withAnomalies(routine, []), [NURSE]).does(NURSE, "check-wristband");
    team.says(NURSE, { type: "tell", to: "surgeon", fact: "wristband.name" });
    team
      .says(NURSE, { type: "ask", to: "anaesthetist", topic: "weight" })
      .says(NURSE, { type: "ask", to: "scrub-nurse", topic: "weight" });
    team.waits(25);
    expect(team.entity("inbox", NURSE).data.loops).toMatchObject([{ to: "surgeon", stage: "read-back" }]);
    expect(team.fact(NURSE, "sheet.weight")?.from).toBe("anaesthetist");
    team.says(NURSE, { type: "ask", to: "surgeon", topic: "packs" }).waits(25);
    expect(team.speech).toContain("“Sterilisation”? I don’t know.");
  });

  test("an NPC does a harmless thing on request, and turns down a drug that nothing calls for", () => {
    const team = new Team(withAnomalies(routine, []), ["surgeon"]).playsUpTo("intubate");
    team.says("surgeon", { type: "request", to: "anaesthetist", act: "give-adrenaline" }).waits(20);
    team.says("surgeon", { type: "request", to: "anaesthetist", act: "examine-patient" }).waits(30);
    expect(team.speech).toContain("I won’t do that now: “Give adrenaline”.");
    expect(["give-adrenaline", "examine-patient"].map((act) => act in team.state.board.deeds)).toEqual([false, true]);
  });
});

describe("the checklist", () => {
  const atSignIn = (talk: string) => {
    const team = people().set("talk", talk);
    return team.plays(() => team.entity("huddle").data.checklist !== null);
  };

  test("an item can be ticked unchecked, and the debrief finds out", async () => {
    const team = atSignIn("screen").does(NURSE, "in-identity");
    expect(team.state.done).toContain("in-identity");
    expect(await team.findings()).toContainEqual(
      expect.stringMatching(/was ticked without hearing “Date of birth” \(Anaesthesia sheet\)/),
    );
    expect((await team.objective("checklists"))?.outcome).toBe("missed");
  });

  test("in a team that talks aloud, what was not recorded is unknown and costs nothing", async () => {
    const team = atSignIn("aloud").does(NURSE, "in-identity");
    expect((await team.objective("checklists"))?.outcome).toBe("unknown");
    expect((await team.outcome()).debrief.findings.map(({ points }) => points)).toEqual([0]);
  });

  test("there, one action marks a fact as heard. On screen it does not", () => {
    const team = atSignIn("aloud").says(NURSE, { type: "heard", fact: "sheet.birth" });
    expect(team.fact(NURSE, "sheet.birth")?.from).toBe("anaesthetist");
    expect(atSignIn("screen").tries(NURSE, { type: "heard", fact: "sheet.birth" })).toBe("unknown-fact");
  });
});
