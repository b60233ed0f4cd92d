import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "vitest";
import { type SeatId, sees, type Viewer } from "../../shared/audience.ts";
import type { Entity } from "../../shared/entity.ts";
import type { Json } from "../../shared/json.ts";
import { applyFrame, entitiesAt, eventsUntil } from "../../shared/recording/playback.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { LANGUAGES, type Phrase } from "../../shared/text.ts";
import { Catalogue } from "../games/catalogue.ts";
import type { Game, Rules } from "../games/contract.ts";
import { Match } from "../host/match.ts";
import { Recorder } from "../host/recorder.ts";
import { simulate } from "../host/simulation.ts";
import { optionsTried, refusalsIn } from "./conformance-options.ts";
import { cuesIn, hashesOf, MOST_TICKS, open, play, playsOf } from "./conformance-plays.ts";
import { printOf, referenceOf, SEEDS } from "./conformance-reference.ts";
import { inspected } from "./inspecting.ts";

export type Subject = {
  game: Game;
  /** A scenario of that game. */
  file: string;
  /** The one seat that an entity is meant for, told from its content and not from its audience. */
  ownerOf(entity: Entity): SeatId | undefined;
  /** Where each play is cut short. 2,500 unless given. */
  ticks?: number;
  /** Makes the looks at a play this many times rarer, for a long game or a large state. Choose a prime. */
  stride?: number;
  /** The most options of one seat that are tried at each look, as a seeded sample. All of them unless given. */
  mostOptions?: number;
};

/** Costly checks look at one tick in this many. It is prime, so as not to fall in step with a game's timers. */
const SAMPLE_TICKS = 7;
const TICKS_AFTER_CUE = 300;

const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const seatsOf = ({ briefing }: Rules) => briefing.seats.map(({ id }) => id);
const viewersOf = (rules: Rules): Viewer[] => ["instructor", "spectator", ...seatsOf(rules).map((seat) => ({ seat }))];
const someOf = <Item>(items: Item[]) => items.filter((_, at) => at % SAMPLE_TICKS === 0);
const inspections = (rules: Rules, state: Json, scene = rules.scene(state)) =>
  scene.map(({ id }) => inspected(rules, state, id));
const majorOf = (version: string) => version.split(".")[0];

export const CHECKS = {
  async "the same seed gives the same hash"(subject) {
    const { rules, plays } = await referenceOf(subject);
    expect(await hashesOf(rules, SEEDS), "hashes of a second play").toEqual(plays.map(({ hash }) => hash));
  },

  async "a twin saved and restored through JSON each tick stays equal"(subject) {
    const { game, stride = 1 } = subject;
    const { rules, scenario, plays } = await referenceOf(subject);
    const twinRules = { ...game.load(copy(scenario)), limitTicks: rules.limitTicks };
    for (const original of plays) {
      const { seed, hash, outcome } = original;
      const prints = [...original.prints];
      const twin = await play(twinRules, original, (match) => {
        if (match.tick % stride !== 0) return;
        match.state = copy(match.state);
        expect(printOf(match), `the twin of seed ${seed} at tick ${match.tick}`).toBe(prints.shift());
      });
      expect([twin.hash, twin.outcome], `the twin of seed ${seed} at its end`).toEqual([hash, outcome]);
    }
  },

  async "logged inputs lead from a checkpoint to the same end"(subject) {
    const { rules, plays } = await referenceOf(subject);
    for (const { seed, match } of plays) {
      const firstHalf = new Match(rules, seed);
      const middle = Math.floor(match.tick / 2);
      firstHalf.replay(
        match.inputs.filter(({ tick }) => tick <= middle),
        middle,
      );
      const resumed = Match.restore(rules, seed, firstHalf.checkpoint(), firstHalf);
      resumed.replay(match.inputs, match.tick);
      expect([resumed.checkpoint(), resumed.events], `seed ${seed} resumed`).toEqual([
        match.checkpoint(),
        match.events,
      ]);
    }
  },

  async "every offered option is accepted"(subject) {
    let offered = 0;
    for (const moment of (await referenceOf(subject)).moments) {
      const { rules, state, acting } = moment;
      const saved = JSON.stringify(state);
      for (const seat of acting) {
        for (const option of optionsTried(moment, seat, subject.mostOptions)) {
          const action = rules.actions.parse(copy(option));
          const result = rules.apply(JSON.parse(saved), { type: "action", seat, action });
          expect(isRefusal(result), `${JSON.stringify(option)} offered to ${seat} is refused`).toBe(false);
          offered++;
        }
      }
    }
    expect(offered, "options offered").toBeGreaterThan(0);
  },

  async "a refusal leaves the state as it was"(subject) {
    let refused = 0;
    for (const moment of (await referenceOf(subject)).moments) {
      const saved = JSON.stringify(moment.state);
      const state = JSON.parse(saved);
      for (const { input } of refusalsIn(moment, subject.mostOptions)) {
        moment.rules.apply(state, input);
        refused++;
      }
      expect(JSON.stringify(state), "the state after a refusal").toBe(saved);
    }
    expect(refused, "actions refused").toBeGreaterThan(0);
  },

  async "inspecting leaves the state as it was"(subject) {
    for (const { rules, state } of someOf((await referenceOf(subject)).moments)) {
      const looked = structuredClone(state);
      rules.characters?.(looked);
      inspections(rules, looked);
      expect(JSON.stringify(looked), "the state after an inspection").toBe(JSON.stringify(state));
    }
  },

  async "random play never throws, and can be debriefed at any point"({ game, file, ticks, stride = 1 }) {
    const { rules } = await open(game, file, ticks);
    const restless = SEEDS.map((seed) => 3 * (100 + seed) + 1);
    for (const each of playsOf(rules, restless)) {
      const moments: Parameters<Rules["debrief"]>[0][] = [];
      const { outcome } = await play(rules, each, ({ tick, state, events, inputs, history }) => {
        if (tick % stride !== 0) return;
        const scene = rules.scene(state);
        if (tick % (SAMPLE_TICKS * SAMPLE_TICKS * stride) !== 0) return;
        inspections(rules, state, scene);
        moments.push({ ...history, state: copy(state), events: [...events], inputs: [...inputs] });
      });
      for (const { score } of [outcome.debrief, ...(await Promise.all(moments.map(rules.debrief)))]) {
        expect(score >= 0 && score <= 100, `the score ${score} is from 0 to 100`).toBe(true);
      }
    }
  },

  /** A cue may be ready only late, so NPCs play these for as long as it takes: one play for each cue. */
  async "a cue is accepted just when it is ready, and play goes on after it"({ game, file }) {
    const { rules } = await new Catalogue([game]).open(file);
    const ids = new Set(cuesIn(new Match(rules, 0)).map(({ id }) => id));
    for (const cue of ids) {
      const shortened = { ...rules };
      const match = new Match(shortened, [...ids].indexOf(cue));
      await simulate(match, {}, () => {
        if (match.tick % (SAMPLE_TICKS * SAMPLE_TICKS) !== 0 || match.isOver) return;
        const cues = cuesIn(match);
        for (const { id } of cues) ids.add(id);
        const ready = cues.some(({ id, state }) => id === cue && state === "ready");
        const before = JSON.stringify(match.state);
        const refusal = match.submit({ type: "cue", cue });
        expect(!refusal, `whether ${cue}, ${ready ? "ready" : "not ready"}, is accepted`).toBe(ready);
        if (refusal) expect(JSON.stringify(match.state), "the state after a refused cue").toBe(before);
        else shortened.limitTicks = Math.min(shortened.limitTicks, match.tick + TICKS_AFTER_CUE);
      });
      const again = new Match(rules, match.seed);
      again.replay(match.inputs, match.tick);
      expect(again.checkpoint().hash, `the play with ${cue}, from its inputs`).toBe(match.checkpoint().hash);
    }
  },

  async "the replay equals what each seat saw live"({ game, file, ticks, stride = 1 }) {
    const { rules } = await open(game, file, ticks);
    const picture = (entities: Entity[]) => JSON.stringify(entities.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
    for (const each of playsOf(rules, SEEDS)) {
      let recorder: Recorder | undefined;
      const sent = new Map<string, Entity>();
      const pictures = new Map<number, string[]>();
      const heard: Match["events"] = [];
      const { match } = await play(rules, each, (live) => {
        recorder ??= new Recorder(live);
        applyFrame(sent, copy(recorder.sample()));
        heard.push(...copy(live.events.slice(heard.length)));
        if (live.tick % (SAMPLE_TICKS * stride) !== 0 && !live.isOver) return;
        expect(picture([...sent.values()]), `the picture sent at tick ${live.tick}`).toBe(
          picture(rules.scene(live.state)),
        );
        const seenBy = (viewer: Viewer) => picture([...sent.values()].filter((entity) => sees(viewer, entity)));
        pictures.set(live.tick, viewersOf(rules).map(seenBy));
      });
      recorder?.cut();
      const recording = copy({ reels: recorder?.takeCuts().map(({ reel }) => reel) ?? [], events: match.events });
      for (const [tick, seen] of pictures) {
        const replayed = viewersOf(rules).map((viewer) => picture(entitiesAt(recording, tick, viewer)));
        expect(replayed, `the picture replayed at tick ${tick}`).toEqual(seen);
      }
      for (const viewer of viewersOf(rules)) {
        expect(eventsUntil(recording, match.tick, viewer)).toEqual(heard.filter((event) => sees(viewer, event)));
      }
    }
  },

  async "no seat receives another's entity"(subject) {
    let owned = 0;
    for (const { rules, state } of (await referenceOf(subject)).moments) {
      for (const entity of rules.scene(state)) {
        const seat = subject.ownerOf(entity);
        if (seat === undefined) continue;
        const viewers = viewersOf(rules).filter((viewer) => sees(viewer, entity));
        expect(viewers, `who receives ${entity.id}`).toEqual(["instructor", { seat }]);
        owned++;
      }
    }
    expect(owned, "entities that belong to one seat").toBeGreaterThan(0);
  },

  async "every phrase used exists in every language, with its parameters"(subject) {
    const { game, mostOptions } = subject;
    const used = new Map<string, Phrase>();
    const collect = (value: unknown) => {
      if (typeof value !== "object" || value === null) return;
      if (isPhrase(value)) used.set(`${value.key}(${Object.keys(value.params ?? {})})`, value);
      Object.values(value).forEach(collect);
    };
    const { moments, plays } = await referenceOf(subject);
    for (const moment of moments)
      collect([moment.rules.scene(moment.state), refusalsIn(moment, mostOptions).map(({ refusal }) => refusal)]);
    collect(someOf(moments).map(({ rules, state }) => [rules.characters?.(state), inspections(rules, state)]));
    collect(plays.map(({ match, outcome }) => [match.events, outcome]));

    expect(used.size, "phrases used").toBeGreaterThan(0);
    for (const language of LANGUAGES) {
      const templates = game.phrases[language];
      expect(Object.keys(templates).sort(), `the keys in ${language}`).toEqual(Object.keys(game.phrases.en).sort());
      for (const { key, params = {} } of used.values()) {
        expect(templates[key], `the phrase ${key} in ${language}`).toBeTruthy();
        const blanks = templates[key]?.match(/(?<={{)\w+(?=}})/g) ?? [];
        expect(Object.keys(params), `the parameters of ${key} in ${language}`).toEqual(expect.arrayContaining(blanks));
      }
    }
  },
} satisfies Record<string, (subject: Subject) => Promise<void>>;

export async function otherNodeAgrees(subject: Subject, executable: string): Promise<void> {
  const { game, file, ticks = MOST_TICKS } = subject;
  const script = fileURLToPath(new URL("conformance-hashes.ts", import.meta.url));
  const { stdout } = await promisify(execFile)(executable, [
    "--import",
    "tsx",
    script,
    game.id,
    file,
    String(ticks),
    ...SEEDS.map(String),
  ]);
  const { node, hashes } = JSON.parse(stdout);
  expect(majorOf(node), "the other Node's major version").not.toBe(majorOf(process.versions.node));
  expect(hashes, `hashes on Node ${node}`).toEqual((await referenceOf(subject)).plays.map(({ hash }) => hash));
}

function isPhrase(value: object): value is Phrase {
  return (
    "key" in value && typeof value.key === "string" && Object.keys(value).every((name) => /^(key|params)$/.test(name))
  );
}
