import { z } from "zod";
import type { Audience, SeatId } from "../../shared/audience.ts";
import type { Cues } from "../../shared/cue.ts";
import type { Entity } from "../../shared/entity.ts";
import type { GameEvent } from "../../shared/event.ts";
import { untranslated } from "../../shared/text.ts";
import { pick } from "../ai/random.ts";
import { Catalogue } from "../games/catalogue.ts";
import type { Game, Rules } from "../games/contract.ts";
import { atOnce } from "../games/inspection.ts";
import { type ToyScript, toyStudio } from "./toy-studio.ts";

export const SEATS = ["red", "blue", "green"];
export const LIMIT_TICKS = 3_000;
/** It is in the scenario and the state, and in nothing that the rules show. */
export const ANSWER = "the-hidden-answer";
export const RULES_THAT_CAN_THROW = ["tick", "apply", "decide", "scene", "status", "debrief"] as const;

/** Everything that the toy shows to one seat, or to the instructor, holds this. */
export function secretOf(owner: SeatId | "instructor"): string {
  return `secret-of-${owner}`;
}

const actions = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("add"), amount: z.int() }),
  z.strictObject({ type: z.literal("await"), seat: z.string().nullable() }),
  z.strictObject({ type: z.literal("skip"), ticks: z.int(), untilBlue: z.int().optional() }),
  z.strictObject({ type: z.literal("grow"), bytes: z.int() }),
  z.strictObject({ type: z.literal("finish") }),
  z.strictObject({ type: z.literal("break"), rule: z.enum([...RULES_THAT_CAN_THROW, "score", "inspect"]) }),
]);
export type ToyAction = z.infer<typeof actions>;

export type ToyState = {
  tick: number;
  answer: string;
  sums: Record<SeatId, number>;
  awaiting: SeatId | null;
  skipUntil: number;
  ballast: number;
  finished: boolean;
  broken: string | null;
  light: string;
  rung: boolean;
  /** A skip ends early once the blue seat's sum has reached this. */
  skipUntilBlue: number | null;
};

type Knowledge = Pick<ToyState, "tick" | "broken">;

function failIfBroken({ broken }: Knowledge, rule: (typeof RULES_THAT_CAN_THROW)[number] | "inspect"): void {
  if (broken === rule) throw new Error(`The toy's ${rule} is broken.`);
}

function secret(owner: SeatId | "instructor", detail: number): { audience: Audience; data: string } {
  return { audience: owner === "instructor" ? owner : [owner], data: `${secretOf(owner)} ${detail}` };
}

const OWNERS = [...SEATS, "instructor"];
const ownerAt = (turn: number) => OWNERS[Math.floor(turn) % OWNERS.length] as string;

function sceneOf({ tick, sums, ballast, light, rung }: ToyState): Entity[] {
  const bell = { id: "bell", name: untranslated("Bell"), state: rung ? "used" : "ready" } as const;
  const leg = tick - (tick % 4);
  return [
    { id: "board", kind: "board", audience: "everyone", data: { tick, sums: { ...sums } } },
    { id: "light", kind: "light", audience: "everyone", data: light },
    { id: "cues", kind: "cues", audience: "instructor", data: { cues: [bell] } } satisfies Cues,
    { id: "ballast", kind: "ballast", audience: "everyone", data: "x".repeat(ballast) },
    {
      id: "walker",
      kind: "walker",
      audience: "everyone",
      motion: { from: [leg / 3, 0], to: [0.1, -1 - leg], start: leg, end: leg + 4 },
      data: null,
    },
    ...OWNERS.map((owner) => ({ id: `hand:${owner}`, kind: "hand", ...secret(owner, tick) })),
    // The card changes hands, and each spark lives for two ticks and comes back later under the same id.
    { id: "card", kind: "card", ...secret(ownerAt(tick / 3), 0) },
    { id: `spark:${Math.floor(tick / 2) % 3}`, kind: "spark", ...secret(ownerAt(tick / 2), tick) },
  ];
}

function rulesOf(
  { answer, id = "toy", title }: Partial<ToyScript> & { answer: string },
  ordersInPause: boolean,
): Rules<ToyState, Knowledge, ToyAction> {
  const words = untranslated("Toy");
  return {
    briefing: {
      ...{ id, game: "toy", title: title ?? words, summary: words, text: words, minutes: 1 },
      ...(ordersInPause && { ordersInPause }),
      seats: SEATS.map((id) => ({ id, name: untranslated(id), brief: words, colour: id })),
      settings: [
        { id: "light", name: words, choices: ["day", "night"].map((id) => ({ id, name: words, hint: words })) },
      ],
    },
    backdrop: { floor: "plain" },
    limitTicks: LIMIT_TICKS,
    actions,
    start: () => ({
      ...{ tick: 0, answer, awaiting: null, skipUntil: 0, ballast: 0, finished: false, broken: null },
      ...{ light: "day", rung: false, skipUntilBlue: null },
      sums: Object.fromEntries(SEATS.map((seat) => [seat, 0])),
    }),
    apply(state, input): GameEvent[] | { refused: string } {
      failIfBroken(state, "apply");
      if (input.type === "control") return [];
      if (input.type === "external") return { refused: "not-asked" };
      if (input.type === "setting") {
        state.light = input.choice;
        return [];
      }
      if (input.type === "cue") {
        if (input.cue !== "bell" || state.rung) return { refused: "not-ready" };
        state.rung = true;
        return [];
      }
      const { seat, action } = input;
      if (action.type === "add" && action.amount < 0) return { refused: "negative" };
      if (action.type === "add") state.sums[seat] = (state.sums[seat] ?? 0) + action.amount;
      if (action.type === "await") state.awaiting = action.seat;
      if (action.type === "skip") state.skipUntil = state.tick + action.ticks;
      if (action.type === "skip") state.skipUntilBlue = action.untilBlue ?? null;
      if (action.type === "grow") state.ballast = action.bytes;
      if (action.type === "finish") state.finished = true;
      if (action.type === "break") state.broken = action.rule;
      return [{ kind: action.type, audience: "everyone", seat, data: action }];
    },
    tick(state) {
      failIfBroken(state, "tick");
      state.tick++;
      return state.tick % 5 === 0 ? OWNERS.map((owner) => ({ kind: "whisper", ...secret(owner, state.tick) })) : [];
    },
    status(state) {
      failIfBroken(state, "status");
      if (state.finished) return { ending: "finished" };
      if (state.awaiting !== null) return { awaiting: [state.awaiting] };
      if (state.skipUntilBlue !== null && (state.sums.blue ?? 0) >= state.skipUntilBlue) return "running";
      return state.tick < state.skipUntil ? "skipping" : "running";
    },
    knows: ({ tick, broken }) => ({ tick, broken }),
    options: () => [{ type: "add", amount: 1 }],
    *decide(knowledge, random) {
      if (knowledge.tick % 10 !== 0) return undefined;
      yield;
      failIfBroken(knowledge, "decide");
      return { type: "add", amount: pick(random, [1, 2, 3, 4, 5]) ?? 1 };
    },
    scene(state) {
      failIfBroken(state, "scene");
      return sceneOf(state);
    },
    inspect: atOnce((state, entity) => {
      failIfBroken(state, "inspect");
      return SEATS.some((seat) => entity === `figure:${seat}`) ? { doing: untranslated(state.answer), tabs: [] } : null;
    }),
    async debrief({ state }) {
      failIfBroken(state, "debrief");
      return {
        score: state.broken === "score" ? Number.NaN : state.finished ? 100 : 10,
        objectives: [{ id: "finish", title: words, outcome: state.finished ? "met" : "not-reached" }],
        findings: OWNERS.map((owner) => {
          const { audience, data } = secret(owner, 0);
          return { text: untranslated(data), tick: 0, seats: [], audience };
        }),
        figures: {},
      };
    },
  };
}

type Traits = Pick<Game, "migrate"> & { ordersInPause?: boolean };

/** A game for testing the platform. Each NPC adds to its seat's sum once a second, and actions steer the status. */
export function toyCatalogue(rulesVersion = 1, { migrate, ordersInPause = false }: Traits = {}): Catalogue {
  const game: Game = {
    ...{ id: "toy", rulesVersion, phrases: { en: {}, fr: {} }, content: "", readers: {} },
    load: (scenario) => rulesOf(scenario as ToyScript, ordersInPause),
    studio: toyStudio,
    migrate,
  };
  const catalogue = new Catalogue([game]);
  catalogue.offer(catalogue.load(game, { answer: ANSWER }));
  return catalogue;
}
