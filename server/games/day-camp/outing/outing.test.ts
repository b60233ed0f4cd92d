import { expect, test } from "vitest";
import { distanceBetween, positionAt, type Segment } from "../../../../shared/entity.ts";
import { LANE_WIDTH_M, type Lapse } from "../../../../shared/games/day-camp/outing.ts";
import { LENGTH_M } from "../../../ai/crowd/traffic.ts";
import { mean } from "../../../ai/range.ts";
import { Match } from "../../../host/match.ts";
import { STAND_INS, simulate } from "../../../host/simulation.ts";
import { runs } from "../../../testing/counts.ts";
import { rulesOf } from "../rules.ts";
import { faultsOf } from "../script/faults.ts";
import { WEEK, weekOf } from "../testing/camp.ts";
import { EXERCISE, Stroll, streetOf } from "../testing/walk.ts";
import { debriefOf, upshotOf } from "./debrief.ts";
import { SHOWN_WITHIN_M } from "./legs.ts";
import { LEADER, type Pupil, walkerOf } from "./state.ts";
import { layoutOf } from "./town.ts";

const seeds = (quick: number, full: number) => Array.from({ length: runs({ quick, full }) }, (_, index) => index + 1);
const afraid = (stroll: Stroll) => stroll.children.filter(({ lead }) => lead?.shown.emotion === "fear");

test("a long gap is crossed with the margin that it promised, and nobody brakes or takes fright", () => {
  const stroll = new Stroll(streetOf("market")).plain().linesUp();
  const crossing = stroll.crosses(
    3,
    3.2,
    () => void expect(stroll.seen.vehicles.some(({ data }) => data.braking)).toBe(false),
  );
  expect(crossing).toMatchObject({ grade: "safe", leftBehind: [], helped: false });
  expect(Math.abs(crossing.margin_s - 3.1)).toBeLessThan(0.6);
  expect(crossing.gap_s).toBeGreaterThan(crossing.late_s + crossing.margin_s);
  expect(afraid(stroll)).toEqual([]);
});

test("a short gap makes a driver stop, frightens the children, and earns nothing", () => {
  const stroll = new Stroll(streetOf("potters")).plain().linesUp();
  let [hasStopped, mostAfraid] = [false, 0];
  const crossing = stroll.crosses(-2, -1.5, () => {
    hasStopped ||= stroll.seen.vehicles.some(({ data, motion }) => data.braking && motion?.end === 0);
    mostAfraid = Math.max(mostAfraid, afraid(stroll).length);
  });
  expect([crossing.grade, hasStopped]).toEqual(["close", true]);
  expect(crossing.margin_s).toBeLessThan(-1);
  expect(mostAfraid).toBeGreaterThanOrEqual(6);
  expect(stroll.why(afraid(stroll)[0]?.id as string)).toContain("nearly ran into us");
  const { details, parents } = upshotOf(stroll.outing);
  expect([details.crossings[0]?.points, parents.zeus?.points]).toEqual([0, -8]);
});

test("however recklessly they are led, no vehicle ever touches anyone, and figures are shown where they are", () => {
  const { streets } = layoutOf(EXERCISE);
  for (const seed of seeds(1, 30)) {
    const stroll = new Stroll(EXERCISE, seed);
    const faults: string[] = [];
    stroll.until(() => {
      const { play, now } = stroll.outing;
      stroll.plays({ type: now % 37 === seed ? "cross" : "walk" });
      for (const { id, at } of play.crowd.walkers)
        if (distanceBetween(at, positionAt(play.legs[id] as Segment, now)) > 2 * SHOWN_WITHIN_M)
          faults.push(`${id} is misplaced`);
      for (const { id, data, motion } of play.phase === "crossing" ? stroll.seen.vehicles : []) {
        const { kind, from, z } = streets[data.street]?.lanes[data.lane] ?? expect.unreachable();
        const middle = positionAt(motion as Segment, now)[0] + ((from === "left" ? -1 : 1) * LENGTH_M[kind]) / 2;
        for (const { at } of play.crowd.walkers)
          if (
            Math.abs(at[0] - middle) < LENGTH_M[kind] / 2 + 0.2 &&
            Math.abs(at[1] - z) < 0.3 * LANE_WIDTH_M[kind] + 0.2
          )
            faults.push(`${id} at tick ${now} of seed ${seed}`);
      }
      return stroll.state.ending;
    }, 600);
    expect(faults).toEqual([]);
    expect(stroll.outing.play.crossings.filter(({ grade }) => grade === "close").length).toBeGreaterThan(0);
  }
}, 600_000);

test("the gaps that went by are listed, and an ample one counts against the leader", () => {
  const stroll = new Stroll(streetOf("potters", { leeway: 8 })).plain().linesUp();
  for (const pupil of Object.values(stroll.outing.play.pupils)) pupil.mindsUntil = 9_999;
  stroll.until(() => stroll.margin > 8).until(() => stroll.margin < -4);
  const { refused } = stroll.crosses(3);
  expect(refused.filter(({ missed }) => missed)[0]?.gap_s).toBeGreaterThan(14);
  expect(refused.filter(({ gap_s, missed }) => gap_s < 10 && missed)).toEqual([]);
  expect(upshotOf(stroll.outing).details.crossings[0]?.points).toBeLessThan(100);
});

test("children in a bad mood drop out and straggle, and those in a good one keep up", () => {
  const walkIn = (mood: number) => {
    const stroll = new Stroll(streetOf("potters", { walk: 30 })).plain();
    stroll.plays({ type: "walk" });
    stroll.waits(25, () => {
      for (const { mind } of stroll.children) mind.mood = mood;
    });
    return stroll.seen.pupils.filter(({ data }) => data.behind).length;
  };
  expect(walkIn(0.5)).toBe(0);
  expect(walkIn(-0.5)).toBeGreaterThan(4);
});

test("a child who fears animals stops at the dog, unless led by the hand", () => {
  const lapseOf = (held: boolean) => {
    const stroll = new Stroll(streetOf("market", { sight: "dog" })).plain();
    stroll.person("medusa").mind.fears.animals = 0.8;
    if (held) stroll.plays({ type: "hold", child: "medusa" });
    stroll.plays({ type: "walk" });
    return stroll.waits(12).outing.play.pupils.medusa?.lapse?.kind;
  };
  expect([lapseOf(false), lapseOf(true)]).toEqual(["afraid", undefined]);
});

test.each<[Lapse, "call" | "reassure", "call" | "reassure"]>([
  ["afraid", "call", "reassure"],
  ["drawn", "reassure", "call"],
])("a child who is %s is not helped by %s, but by %s", (kind, wrong, right) => {
  const stroll = new Stroll(streetOf("potters"));
  const pupil = stroll.outing.play.pupils.zeus as Pupil;
  pupil.lapse = { kind, why: null, until: 999 };
  expect(stroll.plays({ type: "hold", child: "zeus" })).toBe("out-of-reach");
  stroll.plays({ type: wrong, child: "zeus" });
  expect(pupil.lapse).not.toBeNull();
  stroll.plays({ type: right, child: "zeus" });
  expect(pupil.lapse).toBeNull();
});

test("a child who is not in line runs across late, and theirs is the margin", () => {
  const stroll = new Stroll(streetOf("potters")).plain().linesUp();
  stroll.until(() => stroll.margin >= 2.5 && stroll.margin < 3);
  const walker = walkerOf(stroll.outing.play, "zeus");
  walker.at = [0, walker.at[1] + 10];
  const crossing = stroll.crosses(2);
  expect(crossing).toMatchObject({ leftBehind: ["zeus"], closest: { who: "zeus" } });
  expect(crossing.grade).not.toBe("safe");
});

test("the debrief names every child who was not in line", () => {
  const stroll = new Stroll(streetOf("potters")).plain().linesUp();
  stroll.until(() => stroll.margin >= 2.5 && stroll.margin < 3);
  for (const [x, id] of ["zeus", "medusa"].entries()) {
    const walker = walkerOf(stroll.outing.play, id);
    walker.at = [x, walker.at[1] + 10];
  }
  stroll.crosses(2);
  expect(debriefOf(stroll.outing).findings.map(({ text }) => text)).toContainEqual({
    key: expect.stringContaining("finding.left-several"),
    params: expect.objectContaining({ child: { en: "Zeus, Medusa", fr: "Zeus, Méduse" } }),
  });
});

test("looks count with no tick between them, as in a pause, and go stale", () => {
  const stroll = new Stroll(streetOf("potters", { walk: 10 })).plain();
  stroll.plays({ type: "walk" });
  stroll.until(() => stroll.outing.play.phase === "kerb");
  for (const way of ["left", "right"] as const) stroll.plays({ type: "look", way });
  expect(stroll.seen.looked).toEqual({ left: true, right: true });
  expect(stroll.waits(7).seen.looked).toEqual({ left: false, right: true });
});

test("the leader has two hands, crosses only from a kerb, and leads nobody who is not there", () => {
  const stroll = new Stroll(streetOf("potters"));
  const holds = ["zeus", "medusa", "hades", "constructor"].map((child) => stroll.plays({ type: "hold", child }));
  expect([...holds, stroll.plays({ type: "cross" })]).toEqual([undefined, undefined, "hands", "not-now", "not-now"]);
});

test("the NPC crosses every street safely in three or four minutes, far ahead of a random leader and an idle one", async () => {
  const rules = rulesOf(EXERCISE);
  const play = (standIns = {}) => Promise.all(seeds(1, 30).map((seed) => simulate(new Match(rules, seed), standIns)));
  const [npc, random, idle] = [
    await play(),
    await play({ [LEADER]: STAND_INS.random }),
    await play({ [LEADER]: STAND_INS.idle }),
  ];
  const scoreOf = (played: typeof npc) => mean(played.map(({ outcome }) => outcome.debrief.score));
  const seconds = npc.map(({ match }) => match.tick / 10);
  const margins = npc.flatMap(({ outcome }) => outcome.debrief.figures.margins as number[]);
  if (npc.length > 1)
    console.log(
      [npc, random, idle].map(scoreOf),
      [Math.min(...seconds), mean(seconds), Math.max(...seconds)],
      Math.min(...margins),
    );
  expect([...npc, ...random, ...idle].map(({ outcome }) => outcome.ending)).not.toContain("time-limit");
  expect(Math.min(...margins)).toBeGreaterThanOrEqual(2);
  expect(Math.abs(mean(seconds) - 210)).toBeLessThan(45);
  expect(scoreOf(npc)).toBeGreaterThan(Math.max(scoreOf(random), scoreOf(idle)) + 40);
}, 600_000);

test("in the week, the outing begins at its hour, and counsellors may see to a child but not lead", () => {
  const script = weekOf("feud");
  const stroll = new Stroll({
    ...script,
    days: { feud: { ...script.days.feud, outing: 10 } },
  } as typeof script).opens();
  stroll.until(() => stroll.state.interlude);
  expect(stroll.picture().camp.minute).toBe(10 * 60);
  expect([stroll.plays({ type: "walk" }, "hestia"), stroll.plays({ type: "call", child: "zeus" }, "hestia")]).toEqual([
    "leader",
    undefined,
  ]);
});

test("a script is refused for an outing with no town, practice alone, or traffic that cannot be seen in time", () => {
  const pathsOf = (script: typeof WEEK) => faultsOf(script).map(({ path }) => path.join("."));
  expect(pathsOf({ ...WEEK, town: null })).toEqual(["days.feud.outing"]);
  expect(pathsOf(streetOf("olive"))).toEqual(["town.streets"]);
  const lane = { kind: "car", from: "left", kmh: 60, perHour: 300 } as const;
  expect(pathsOf(streetOf("potters", { lanes: [lane, lane, lane] }))).toEqual(["town.streets.potters.lanes.2.kmh"]);
});
