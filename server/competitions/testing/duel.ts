import { z } from "zod";
import { untranslated } from "../../../shared/text.ts";
import { Catalogue } from "../../games/catalogue.ts";
import type { Referee } from "../../games/contest.ts";
import type { Game, Rules } from "../../games/contract.ts";
import { atOnce } from "../../games/inspection.ts";
import { toyCatalogue } from "../../testing/toy.ts";

export const TURNS_EACH = 6;
const SEATS = ["left", "right"] as const;
const MOST = 3;
const BOTS: Record<string, number> = { one: 1, three: 3, broken: Number.NaN };

type State = { turns: number; lead: number; isOver: boolean };
type Action = { add: number; forfeit?: boolean };

const seatOf = ({ turns }: State) => SEATS[turns % 2] as string;
const words = untranslated("Duel");

function* adding(add: number): Generator<void, Action> {
  yield;
  return { add };
}

const rules: Rules<State, State, Action> = {
  briefing: {
    ...{ id: "duel", game: "duel", title: words, summary: words, text: words, minutes: 1 },
    seats: SEATS.map((id) => ({ id, name: untranslated(id), brief: words, colour: "#000000" })),
  },
  backdrop: null,
  limitTicks: 100,
  actions: z.object({ add: z.int() }),
  start: () => ({ turns: 0, lead: 0, isOver: false }),
  apply(state, input) {
    if (input.type !== "action") return [];
    const { seat, action } = input;
    if (Number.isNaN(action.add)) throw new Error("The duel is broken.");
    state.lead += (seat === "left" ? 1 : -1) * (action.forfeit ? -100 : action.add);
    state.isOver = ++state.turns === 2 * TURNS_EACH || action.forfeit === true;
    return [{ kind: "added", audience: "everyone", seat, data: action }];
  },
  tick: () => [],
  status: (state) => (state.isOver ? { ending: "over" } : { awaiting: [seatOf(state)] }),
  knows: (state) => ({ ...state }),
  options: () => [{ add: 1 }],
  decide: () => adding(1),
  scene: ({ lead }) => [{ id: "lead", kind: "lead", audience: "everyone", data: lead }],
  inspect: atOnce(() => null),
  debrief: async () => ({ score: 0, objectives: [], findings: [], figures: {} }),
};

const referee: Referee<State, State, Action> = {
  toPlay: seatOf,
  terms: () => ({ most: MOST }),
  view: ({ lead }) => lead,
  read(answer) {
    const add = z.object({ add: z.int() }).safeParse(answer).data?.add;
    if (add === undefined) return { reason: "malformed", detail: "Add something." };
    return add > MOST ? { reason: "cheating", detail: "That is too much." } : { action: { add } };
  },
  bot: (id) => ({ think: () => adding(BOTS[id] as number) }),
  penalty: ({ loses }) => ({ add: 0, forfeit: loses === "match" }),
  winner: ({ lead }) => (lead === 0 ? null : lead > 0 ? "left" : "right"),
};

/** Each seat adds up to 3, six times, and the higher sum wins. The bot `broken` makes the rules throw. */
const duel: Game = {
  ...{ id: "duel", rulesVersion: 1, phrases: { en: {}, fr: {} }, content: "", readers: {} },
  load: () => rules,
  contest: {
    builtIn: () => Object.keys(BOTS).map((id) => ({ id, name: untranslated(id), hint: words })),
    referee: () => referee,
  },
};

/** The toy game, and the duel. */
export function duelCatalogue(): Catalogue {
  const toys = toyCatalogue();
  const catalogue = new Catalogue([...toys.games, duel]);
  for (const playable of [...toys.offered, catalogue.load(duel, null)]) catalogue.offer(playable);
  return catalogue;
}
