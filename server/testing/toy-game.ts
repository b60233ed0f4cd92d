import { z } from "zod";
import type { SeatId } from "../../shared/audience.ts";
import type { Cues } from "../../shared/cue.ts";
import { untranslated } from "../../shared/text.ts";
import { chance, draw, pick, type Random, randomStream } from "../ai/random.ts";
import type { Game, Rules } from "../games/contract.ts";
import { atOnce } from "../games/inspection.ts";

export const FLAWS = [
  "remembers between matches",
  "depends on the Node version",
  "keeps what JSON cannot hold",
  "changes the state while thinking",
  "changes the state when inspected",
  "offers what it refuses",
  "changes the state in refusing",
  "throws",
  "throws under one setting",
  "refuses a cue that is ready",
  "accepts a cue that is not ready",
  "throws after a cue",
  "alters an entity that it has shown",
  "shows a hand to everyone",
  "uses an unknown phrase",
  "leaves a parameter out",
] as const;
export type Flaw = (typeof FLAWS)[number];

type State = {
  random: Random;
  pile: number;
  best: number;
  scoring: string;
  toppled: boolean;
  hands: Record<SeatId, number[]>;
};
type Knowledge = { hand: number[] };

const SEATS = ["left", "right"];
const GOAL = 200;
const TOPPLES_FROM = 20;

const toppling = ({ toppled, pile }: State) => (toppled ? "used" : pile >= TOPPLES_FROM ? "ready" : "not-now");

/** Two seats play cards from hidden hands until the pile reaches 200. Given a flaw, it breaks the contract that way. */
export function toyGame(flaw?: Flaw): Game {
  const id = flaw ?? "toy";
  return {
    id,
    rulesVersion: 1,
    phrases: {
      en: { played: "A {{card}} is played.", "not-held": "You do not hold that card." },
      fr: { played: "Un {{card}} est joué.", "not-held": "Vous n’avez pas cette carte." },
    },
    content: "",
    readers: { ".toy": async () => ({ kind: "toy", problems: [], found: {}, scenario: null }) },
    load: () => rulesOf(id, flaw),
  };
}

function rulesOf(id: string, flaw: Flaw | undefined): Rules<State, Knowledge, number> {
  const words = untranslated(id);
  const deal = (random: Random) => 1 + Math.floor(draw(random) * 9);
  let matches = 0;
  return {
    briefing: {
      id,
      game: id,
      title: words,
      summary: words,
      text: words,
      minutes: 1,
      seats: SEATS.map((seat) => ({ id: seat, name: words, brief: words, colour: "#000000" })),
      settings: [
        { id: "scoring", name: words, choices: ["single", "double"].map((id) => ({ id, name: words, hint: words })) },
      ],
    },
    backdrop: null,
    limitTicks: 700,
    actions: z.number(),

    start(seed) {
      const salt = flaw === "depends on the Node version" ? process.versions.node : "";
      const random = randomStream(seed, salt, flaw === "remembers between matches" ? matches++ : 0);
      const hands = Object.fromEntries(SEATS.map((seat) => [seat, [deal(random), deal(random)]]));
      const best = flaw === "keeps what JSON cannot hold" ? Number.POSITIVE_INFINITY : 9;
      return { random, pile: 0, best, scoring: "single", toppled: false, hands };
    },

    apply(state, input) {
      if (input.type === "control") return [];
      if (input.type === "setting") {
        state.scoring = input.choice;
        return [];
      }
      if (input.type === "cue") {
        const ready = toppling(state) === "ready" || flaw === "accepts a cue that is not ready";
        if (!ready || flaw === "refuses a cue that is ready") return { refused: "not-ready" };
        Object.assign(state, { pile: 0, toppled: true });
        return [];
      }
      if (input.type === "external") return { refused: "not-asked" };
      const { seat, action: card } = input;
      const hand = state.hands[seat] ?? [];
      if (!hand.includes(card)) {
        if (flaw === "changes the state in refusing") state.pile++;
        return { refused: "not-held", text: { key: flaw === "uses an unknown phrase" ? "not-here" : "not-held" } };
      }
      if (flaw === "throws" && state.pile > GOAL / 4) throw new Error("The pile fell over.");
      if (flaw === "throws under one setting" && state.scoring === "double") throw new Error("It cannot double.");
      if (flaw === "throws after a cue" && state.toppled) throw new Error("The cards are on the floor.");
      hand.splice(hand.indexOf(card), 1, deal(state.random));
      state.pile += state.scoring === "double" ? 2 * card : card;
      state.best = Math.min(state.best, card);
      const text = flaw === "leaves a parameter out" ? { key: "played" } : { key: "played", params: { card } };
      return [{ kind: "played", audience: "everyone", seat, text, data: card }];
    },

    tick: () => [],
    status: ({ pile }) => (pile >= GOAL ? { ending: "full" } : "running"),
    knows: ({ hands }, seat) => ({ hand: hands[seat] ?? [] }),
    options: ({ hand }) => (flaw === "offers what it refuses" ? [...hand, 0] : [...hand]),

    *decide({ hand }, random) {
      if (!chance(random, 0.05)) return;
      yield;
      if (flaw === "changes the state while thinking") hand.push(1);
      return pick(random, hand);
    },

    scene: (state) => [
      { id: "pile", kind: "pile", audience: "everyone", data: state.pile },
      {
        ...{ id: "cues", kind: "cues", audience: "instructor" },
        data: { cues: [{ id: "topple", name: words, state: toppling(state) }] },
      } satisfies Cues,
      ...Object.entries(state.hands).map(([seat, hand]) => ({
        id: seat,
        kind: "hand",
        audience: flaw === "shows a hand to everyone" ? ("everyone" as const) : [seat],
        data: flaw === "alters an entity that it has shown" ? hand : [...hand],
      })),
    ],
    inspect: atOnce((state) => {
      if (flaw === "changes the state when inspected") state.pile++;
      return null;
    }),
    debrief: async ({ state }) => ({
      score: Math.min(100, Math.round((100 * state.pile) / GOAL)),
      objectives: [],
      findings: [],
      figures: {},
    }),
  };
}
