import { expect, test } from "vitest";
import type { DrillReport } from "../../../../shared/games/day-camp/drill.ts";
import { withdrawThreats } from "../../../ai/resources/effects.ts";
import { setLack } from "../../../ai/resources/holder.ts";
import { toyOf, toyThing } from "../life/things.ts";
import { faultsOf } from "../script/faults.ts";
import { Camp, WEEK, weekOf } from "../testing/camp.ts";
import { minuteOf } from "../week/clock.ts";
import { FIRE } from "./danger.ts";

/** Everyone is at an activity, far from the gate, and holds no toy. */
function busyCamp(seed = 1): Camp {
  const camp = new Camp(weekOf("opening"), seed).plain();
  for (const [counsellor, activity] of Object.entries({
    chiron: "painting",
    hestia: "stories",
    hermes: "music",
    atalanta: "archery",
  }))
    camp.does({ type: "lead", activity }, counsellor);
  for (const { holder } of camp.children)
    holder.acquired = holder.acquired.filter(({ compensations }) => !compensations.toy);
  return camp.opens().waits(15);
}
const ring = (camp: Camp) => expect(camp.input({ type: "cue", cue: "fire-drill" })).toBeUndefined();
const reportOf = (camp: Camp) =>
  camp.until(() => camp.logged("all-clear")[0]).logged("all-clear")[0]?.data as DrillReport;
const doing = (camp: Camp, id: string) => camp.picture().drill?.roll.find(({ child }) => child === id)?.doing;

test("a threat to their safety takes the children to the gate, each in their own time, and then back", () => {
  const camp = busyCamp();
  ring(camp);
  camp.until(() => [...camp.picture().minds.values()].some(({ defends }) => defends.includes("safety")), 2);
  const times = reportOf(camp).children.flatMap(({ seconds }) => seconds ?? []);
  expect(times.length).toBeGreaterThanOrEqual(11);
  expect(new Set(times).size).toBeGreaterThan(4);
  camp.waits(15);
  expect(camp.children.filter(({ body, holder }) => body.place === "gate" || holder.threatened.length > 0)).toEqual([]);
});

test("with the same bell and smoke but no threat, nobody flees", () => {
  const camp = busyCamp();
  ring(camp);
  const people = Object.values(camp.state.people);
  camp.waits(35, () => {
    for (const { holder } of people) withdrawThreats(holder, FIRE);
    expect(people.filter(({ goal, body }) => goal === "evacuate" || body.bound === "gate")).toEqual([]);
  });
  expect(Object.values(camp.state.day.drill?.people ?? {}).filter(({ dread }) => dread > 0).length).toBeGreaterThan(10);
});

/** Two children have a toy. One would be lost without it, and the other would hardly mind. */
function withToys() {
  const camp = busyCamp();
  const [fond, carefree] = [camp.person("zeus"), camp.person("medusa")];
  for (const [child, toy, lack] of [
    [fond, "kite", 2],
    [carefree, "ball", 0],
  ] as const) {
    child.holder.acquired.push(toyThing(toy));
    setLack(child.holder, "toy", lack, camp.state.tick);
  }
  camp.state.looseToys = [];
  ring(camp);
  for (const { id } of [fond, carefree]) Object.assign(camp.person(id).mind.personality, { conscientiousness: 8 });
  return { camp, fond, carefree };
}

test("a child who cannot bear to lose a toy goes back for it, and another leaves theirs", () => {
  const { camp, fond, carefree } = withToys();
  camp.until(() => doing(camp, fond.id) === "toy", 30).until(() => toyOf(fond), 15);
  expect(toyOf(carefree)).toBeNull();
  expect(reportOf(camp).children.filter(({ delay }) => delay === "toy")).toMatchObject([{ child: fond.id }]);
  expect(toyOf(carefree)).toBe("ball");
});

test("called back, that child leaves the toy where it is", () => {
  const { camp, fond } = withToys();
  camp.until(() => doing(camp, fond.id) === "toy", 30).does({ type: "call-back", child: fond.id });
  camp.until(() => doing(camp, fond.id) === "safe", 20);
  expect(toyOf(fond)).toBeNull();
});

test("a sleeper stays until somebody comes, which the director may do only during a drill", () => {
  const sleeping = () => {
    const camp = busyCamp();
    const child = camp.group("chiron").children[0] as string;
    expect(camp.tries({ type: "call-back", child })).toBe("not-your-job");
    camp.person(child).needs.rest = 1;
    camp.does({ type: "call", to: "rest", counsellor: "chiron" }).until(() => camp.person(child).body.pose === "sleep");
    ring(camp);
    return { camp, child };
  };
  const timeOf = ({ camp, child }: ReturnType<typeof sleeping>) =>
    reportOf(camp).children.find((each) => each.child === child);
  const [left, fetched] = [sleeping(), sleeping()];
  fetched.camp.does({ type: "call-back", child: fetched.child });
  expect(timeOf(left)?.delay).toBe("asleep");
  expect(timeOf(fetched)?.seconds).toBeLessThan((timeOf(left)?.seconds ?? 40) - 5);
});

test("the shipped week has a drill at its hour, and a day has one at most", () => {
  const camp = new Camp(weekOf("heat")).opens();
  camp.until(() => camp.picture().drill);
  expect(camp.picture().camp.minute).toBe(11 * 60);
  expect(camp.input({ type: "cue", cue: "fire-drill" })).toBe("not-now");
});

test("a drill needs a place other than the gate, and a goal that acts on danger", () => {
  const { evacuate: _, ...goals } = WEEK.goals;
  const at = (drill: string) =>
    ({ ...WEEK, days: { ...WEEK.days, heat: { ...WEEK.days.heat, drill } } }) as typeof WEEK;
  for (const script of [at("moon"), at("gate"), { ...WEEK, goals }])
    expect(faultsOf(script)).toMatchObject([{ path: ["days", "heat", "drill"] }]);
  expect(new Camp({ ...weekOf("opening"), goals }).opens().input({ type: "cue", cue: "fire-drill" })).toBe("not-now");
});

test("the alarm ends a scene of life, none begins while it rings, and they come back afterwards", () => {
  const camp = new Camp(weekOf("opening")).plain("ball-game").opens();
  const isCast = () => Object.keys(camp.state.day.vignettes.parts).length > 0;
  ring(camp.until(isCast));
  camp.until(() => {
    expect(isCast()).toBe(false);
    return camp.state.day.drill?.over;
  });
  camp.until(isCast);
});

test("an outing that falls due during the drill leaves after the all-clear", () => {
  const feud = { ...WEEK.days.feud, drill: "canteen", drillHour: 10, outing: 10 };
  const camp = new Camp({ ...weekOf("feud"), days: { feud } } as typeof WEEK).opens();
  camp.until(() => camp.state.interlude);
  expect(camp.logged("all-clear")).toHaveLength(1);
});

test("nobody goes missing while the alarm rings, and a drill waits until a missing child is back", () => {
  const lose = { type: "cue", cue: "missing" } as const;
  const ringing = busyCamp();
  ring(ringing);
  expect(ringing.input(lose)).toBe("not-now");

  const camp = new Camp(weekOf("heat")).opens();
  camp.until(() => minuteOf(camp.world) >= 11 * 60 - 5);
  expect([camp.input(lose), camp.input({ type: "cue", cue: "fire-drill" })]).toEqual([undefined, "not-now"]);
  camp.until(() => !camp.state.search);
  expect(camp.logged("alarm")).toEqual([]);
  expect(reportOf(camp).children).toHaveLength(camp.children.length);
});
