import fc from "fast-check";
import { expect, test } from "vitest";
import { randomStream } from "../ai/random.ts";
import { seatsOf } from "./seating.ts";
import { formTeams, type Pupil, teamFor } from "./teaming.ts";

const SEATS = ["surgeon", "anaesthetist", "circulating", "scrub"];
const NURSE = ["circulating", "scrub"];
const AT_RANDOM = { teaming: "random", teams: null } as const;
const BY_GROUP = { teaming: "groups", teams: null } as const;

const some = (count: number, open = SEATS, group: string | null = null): Pupil[] =>
  Array.from({ length: count }, () => ({ open, group, held: [] }));
const sizesOf = (teams: { members: Pupil[] }[]) => teams.map(({ members }) => members.length);

test("thirty learners make eight teams of three or four", () => {
  expect(sizesOf(formTeams(some(30), SEATS, AT_RANDOM, randomStream(1)))).toEqual([4, 4, 4, 4, 4, 4, 3, 3]);
});

test("another draw makes other teams", () => {
  const pupils = some(30);
  const [one, other] = [1, 2].map((seed) =>
    formTeams(pupils, SEATS, AT_RANDOM, randomStream(seed))[0]?.members.map((pupil) => pupils.indexOf(pupil)),
  );
  expect(one).not.toEqual(other);
});

test("a class of nurses plays in pairs, and NPCs do the rest", () => {
  expect(sizesOf(formTeams(some(10, NURSE), SEATS, AT_RANDOM, randomStream(1)))).toEqual([2, 2, 2, 2, 2]);
});

test("with fewer teams than it takes, professions are spread evenly and the rest observe", () => {
  const pupils = [...some(9, NURSE), ...some(3, ["surgeon"])];
  for (const { members } of formTeams(pupils, SEATS, { ...AT_RANDOM, teams: 3 }, randomStream(1)))
    expect(seatsOf(members, SEATS).map(String).sort()).toEqual(["circulating", "null", "scrub", "surgeon"]);
});

test("groups become teams in their natural order, however they were typed, and a whole section is split", () => {
  const pupils = [
    ...some(2, SEATS, "TP 10"),
    ...some(4, SEATS, "TP 2"),
    ...some(1, SEATS, "tp 2"),
    ...some(9, SEATS, "Year 1"),
    ...some(2),
  ];
  const teams = formTeams(pupils, SEATS, BY_GROUP, randomStream(1));
  expect(teams.map(({ name }) => name?.toUpperCase())).toEqual(["TP 2", "TP 10", "YEAR 1", "YEAR 1", undefined]);
  expect(sizesOf(teams)).toEqual([5, 2, 5, 4, 2]);
});

test("whatever the class, everyone is in one team, in a seat of their profession that nobody else has", () => {
  const pupil = fc.record({ open: fc.subarray(SEATS), group: fc.constantFrom(null, "A", "B"), held: fc.constant([]) });
  const plan = fc.record({
    teaming: fc.constantFrom("random" as const, "groups" as const),
    teams: fc.option(fc.integer({ min: 1, max: 9 })),
  });
  fc.assert(
    fc.property(fc.array(pupil, { maxLength: 70, size: "max" }), plan, (pupils, chosen) => {
      const teams = formTeams(pupils, SEATS, chosen, randomStream(1));
      expect(teams.flatMap(({ members }) => members)).toHaveLength(pupils.length);
      expect(new Set(teams.flatMap(({ members }) => members)).size).toBe(pupils.length);
      for (const { members } of teams) {
        const seats = seatsOf(members, SEATS);
        const taken = seats.filter((seat) => seat !== null);
        expect(new Set(taken).size).toBe(taken.length);
        expect(members.filter(({ open }, index) => seats[index] && !open.includes(seats[index]))).toEqual([]);
        if (chosen.teaming === "random" && chosen.teams === null)
          expect(taken).toHaveLength(members.filter(({ open }) => open.length > 0).length);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("over five rounds, each of five learners holds every seat once and observes once", () => {
  const members = some(5).map((pupil) => ({ ...pupil, held: [] as (string | null)[] }));
  for (let round = 0; round < 5; round++)
    seatsOf(members, SEATS).forEach((seat, index) => void members[index]?.held.push(seat));
  for (const { held } of members) expect(held.map(String).sort()).toEqual([...SEATS, "null"].sort());
});

test("a latecomer takes a free seat, else starts a team while the others wait, else observes the smallest", () => {
  const [nurse] = some(1, NURSE) as [Pupil];
  const full = { name: null, size: 5, vacant: [], started: true };
  const short = { ...full, size: 3, vacant: ["surgeon"] };
  const free = { ...full, size: 4, vacant: ["scrub"] };
  expect(teamFor(nurse, [full, short, free], AT_RANDOM)).toBe(free);
  expect(teamFor(nurse, [{ ...short, started: false }], AT_RANDOM)).toBeUndefined();
  expect(teamFor(nurse, [full, short], AT_RANDOM)).toBe(short);
  expect(teamFor({ ...nurse, group: "b" }, [free, { ...full, name: "B" }], BY_GROUP)?.name).toBe("B");
});
