import type { Message } from "../../shared/protocol/messages.ts";
import { type Phase, takesActions } from "../../shared/protocol/session.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Company } from "./company.ts";
import type { Match } from "./match.ts";

/** Turns what people ask during play into the rules' inputs, once it has checked who may ask and when. */
export class Intake {
  readonly #applied: Set<string | undefined>;

  /** `onInput` is called for each input that the rules accept. */
  constructor(
    private readonly match: Match,
    private readonly company: Company,
    private readonly onInput: () => void,
  ) {
    this.#applied = new Set(match.inputs.map(({ request }) => request));
  }

  hasApplied(player: number, { id }: Message<"act">): boolean {
    return this.#applied.has(keyOf(player, id));
  }

  /** For an action that has not been applied yet. */
  act(player: number, { id, action }: Message<"act">, phase: Phase): Refusal | undefined {
    const request = keyOf(player, id);
    const seat = this.company.seatOf(player);
    if (seat === null) return refuse("no-seat");
    if (!takesActions(phase, this.match.rules.briefing)) return outOfPlay(phase);
    const parsed = this.match.rules.actions.safeParse(action);
    if (!parsed.success) return refuse("malformed", parsed.error.issues[0]?.message);

    const refusal = this.match.submit({ type: "action", seat, action: parsed.data }, request);
    if (refusal) return refusal;
    this.#applied.add(request);
    return void this.onInput();
  }

  cue(cue: string, phase: Phase): Refusal | undefined {
    if (phase !== "playing") return outOfPlay(phase);
    return this.match.submit({ type: "cue", cue }) ?? void this.onInput();
  }
}

const keyOf = (player: number, id: string) => `${player}:${id}`;
const outOfPlay = (phase: Phase) => refuse(phase === "lobby" ? "not-started" : "paused");
