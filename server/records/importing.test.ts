import { deserialize } from "node:v8";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import type { Input } from "../../shared/input.ts";
import type { Checkpoint, RecordingFile } from "../../shared/recording/format.ts";
import type { Playable } from "../games/catalogue.ts";
import { STAND_INS, simulateAndRecord } from "../host/simulation.ts";
import { pack } from "../store/packing.ts";
import { ANSWER, toyCatalogue } from "../testing/toy.ts";
import { type Arrival, arrivalOf, type Parcel } from "./arrival.ts";
import { honour } from "./importing.ts";

const catalogue = toyCatalogue();
const toy = catalogue.find("toy") as Playable;
const { recording } = await simulateAndRecord(toy, 7, {
  red: ({ tick }) => (tick === 30 ? { type: "finish" } : STAND_INS.idle()),
});
const resume = recording.resume as NonNullable<RecordingFile["resume"]>;

const arrive = (changes: object) => arrivalOf(pack({ ...recording, ...changes }));
const withInput = (input: Input) => ({
  inputs: [...resume.inputs, { sequence: resume.inputs.length, tick: 30, input }],
});

async function resumeOf(changes: Partial<typeof resume>) {
  const { claim } = arrive({ resume: { ...resume, ...changes } }) as Arrival;
  return claim && honour(claim, catalogue);
}

test("a simulation's file is resumed under our own edition, from its seed and inputs alone", async () => {
  const kept = await resumeOf({});
  expect(kept).toMatchObject({ edition: { hash: toy.hash }, seed: 7 });
  expect(kept?.inputs.map((text) => JSON.parse(text))).toEqual(resume.inputs);
  const parcel: Parcel = deserialize((arrive({}) as Arrival).parcel);
  expect(parcel.people.tenures).toEqual([{ tick: 0, seat: "red", player: 1 }]);
  expect(JSON.stringify(parcel)).not.toContain(ANSWER);
});

const migrated = { ...(resume.checkpoints[0] as Checkpoint), abandoned: { events: [], inputs: [] } };

test.each<[string, Partial<typeof resume>]>([
  ["another scenario", { scenario: { answer: "mine" } }],
  ["an action that the rules do not know", withInput({ type: "action", seat: "red", action: { type: "cheat" } })],
  ["an unknown seat", withInput({ type: "action", seat: "pink", action: { type: "finish" } })],
  ["an unknown setting", withInput({ type: "setting", setting: "light", choice: "strobe" })],
  ["a program's answer", withInput({ type: "external", request: { program: "p", question: 1 }, result: 2 })],
  ["a gap in its inputs", { inputs: resume.inputs.slice(1) }],
  ["a migration", { checkpoints: [migrated] }],
  ["a seed too large to store", { seed: 2 ** 40 }],
])("a file with %s can only be watched", async (_, changes) => expect(await resumeOf(changes)).toBeNull());

const nobody = { players: [], tenures: [], chat: [], notes: [] };
const player = { number: 1, name: "Ada", seat: null, removed: false };

test.each([
  ["no outcome", { outcome: null }, "unfinished"],
  ["a later format", { version: 2 }, "later-release"],
  ["another format", { format: "zip" }, "damaged"],
  ["an event twice", { events: [recording.events[0], recording.events[0]] }, "damaged"],
  ["a player twice", { people: { ...nobody, players: [player, player] } }, "damaged"],
  ["a name that cannot be stored", { people: { ...nobody, players: [{ ...player, name: "a\0" }] } }, "damaged"],
  ["a seat that is not in it", { people: { ...nobody, tenures: [{ tick: 0, seat: "pink", player: 1 }] } }, "damaged"],
  ["a date in year 0", { playedAt: "0000-01-01T00:00:00Z" }, "damaged"],
  ["years of play", { ticks: 2 ** 40 }, "too-large"],
])("a file with %s is refused", (_, changes, flaw) => expect(arrive(changes)).toMatchObject({ flaw }));

test.each([
  ["nothing", new Uint8Array()],
  ["half a file", pack(recording).slice(0, 300)],
  ["gzipped words", gzipSync("hello")],
])("%s is a damaged file", (_, bytes) => expect(arrivalOf(bytes)).toMatchObject({ flaw: "damaged" }));
