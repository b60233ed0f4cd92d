import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import type { Outcome } from "../../shared/debrief.ts";
import type { Input } from "../../shared/input.ts";
import type { LoggedInput, RecordingFile } from "../../shared/recording/format.ts";
import { GAMES } from "../games/registry.ts";
import { decodeRecording } from "./decoding.ts";
import { digestOf } from "./digest.ts";
import { pseudonymOf, uuidOf } from "./identifiers.ts";
import { type Statement, statementsOf } from "./statements.ts";
import { GAME_IDS, goals, idOf, learner, played, storedFile } from "./testing/played.ts";

const validate: (statement: unknown) => unknown[] = createRequire(import.meta.url)(
  "@learninglocker/xapi-validation",
).default;

const withVerb = (statements: Statement[], verb: string) => statements.filter((each) => each.verb.id.endsWith(verb));

describe.each(GAME_IDS)("a recording of %s", (game) => {
  const { header, ticks, outcome, resume } = decodeRecording(storedFile(game)) as RecordingFile;
  const inputs = resume?.inputs ?? [];
  const tenures = inputs.flatMap(({ tick, input }) =>
    input.type === "control" ? { tick, seat: input.seat, player: input.controller === "person" ? 1 : null } : [],
  );
  const digest = digestOf(outcome as Outcome, GAMES.find(({ id }) => id === game)?.phrases);
  const session = played(game, { ...digest, briefing: header.briefing, ticks, tenures, classId: idOf("class") });
  const statements = statementsOf(session, inputs);

  test("gives statements that the independent validator accepts, each with its own id", () => {
    expect(statements.flatMap((statement) => validate(JSON.parse(JSON.stringify(statement))))).toEqual([]);
    expect(new Set(statements.map(({ id }) => id)).size).toBe(statements.length);
    expect(statements.at(0)?.verb.id).toBe("http://adlnet.gov/expapi/verbs/initialized");
    expect(statements.at(-1)).toMatchObject({
      object: { definition: { type: "https://w3id.org/xapi/seriousgames/activity-types/serious-game" } },
      result: { score: { raw: digest.people[0]?.score ?? digest.score } },
    });
  });

  test("has a statement for each of the person's actions, and none for an NPC's", () => {
    const sent = inputs.filter(({ request }) => request !== undefined);
    expect(sent.length).toBeGreaterThan(0);
    expect(withVerb(statements, "interacted").map(({ id }) => id)).toEqual(
      sent.map(({ sequence }) => uuidOf(session.id, `input/${sequence}`)),
    );
  });

  test("words its goals in both languages, and names nobody", () => {
    const titles = [...digest.goals.map(({ title }) => title), digest.ending];
    expect(JSON.stringify(titles)).not.toMatch(/{{|(objective|goal|ending)\.\w/);
    expect(titles.some(({ en, fr }) => en !== fr)).toBe(true);
    expect(JSON.stringify(statements)).not.toMatch(new RegExp(`Ada|${idOf("Ada")}`));
  });
});

test("the validator rejects a broken statement", () => {
  const [sound] = statementsOf(played("one"), []) as [Statement];
  const broken = [{ id: "7" }, { actor: {} }, { verb: { id: "did" } }, { result: { score: { scaled: 2 } } }];
  expect(validate(sound)).toEqual([]);
  for (const change of broken) expect(validate({ ...sound, ...change })).not.toEqual([]);
});

test("ids are the UUIDs of RFC 9562's example", () =>
  expect(uuidOf("6ba7b810-9dad-11d1-80b4-00c04fd430c8", "www.example.com")).toBe(
    "2ed6657d-e927-568b-95e1-2665a8aea6a2",
  ));

test("a learner keeps one account across sessions, and each session is a team of its own", () => {
  const [one, two] = ["one", "two"].map((name) => statementsOf(played(name), [])[0]);
  expect(one?.actor).toEqual(two?.actor);
  expect(one?.context.team).not.toEqual(two?.context.team);
  expect(one?.id).not.toBe(two?.id);
});

const log = (...entries: [tick: number, input: Input, request?: string][]): LoggedInput[] =>
  entries.map(([tick, input, request], sequence) => ({ sequence, tick, input, ...(request && { request }) }));
const control = (controller: "person" | "npc"): Input => ({ type: "control", seat: "red", controller });
const action: Input = { type: "action", seat: "red", action: { type: "add" } };

test("when a seat changes hands within a tick, each action is its own author's", () => {
  const players = [learner(1, "Ada"), learner(2, "Bob")];
  const tenures = [1, null, 2].map((player) => ({ tick: player === 1 ? 0 : 50, seat: "red", player }));
  const inputs = log(
    [0, control("person")],
    [50, action, "1:a"],
    [50, control("npc")],
    [50, action],
    [50, control("person")],
    [50, action, "2:a"],
  );
  const statements = withVerb(statementsOf(played("one", { players, tenures }), inputs), "interacted");
  expect(statements.map(({ actor }) => actor.account.name)).toEqual(players.map((each) => pseudonymOf("", each)));
});

test("a branch says nothing of the past that it copied", () => {
  const [early, late] = goals({ early: "met", late: "missed" }).map((goal, place) => ({
    ...goal,
    tick: 50 + place * 200,
  }));
  const branch = played("branch", { branchTick: 100, goals: early && late ? [early, late] : [] });
  const statements = statementsOf(branch, log([0, control("person")], [99, action], [100, action]));
  expect(statements.map(({ verb, object }) => `${verb.display.en} ${object.id.split("/").at(-1)}`)).toEqual([
    "initialized drill",
    "interacted add",
    "completed late",
    "completed drill",
  ]);
  expect(statements.at(-1)?.result?.duration).toBe("PT50S");
});
