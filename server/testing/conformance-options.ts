import type { SeatId } from "../../shared/audience.ts";
import type { Input } from "../../shared/input.ts";
import type { Json } from "../../shared/json.ts";
import { isRefusal, type Refusal } from "../../shared/refusal.ts";
import { draw, randomStream } from "../ai/random.ts";
import type { Moment } from "./conformance-reference.ts";

/** A seat's options, or a sample of them that differs from one look to the next. */
export function optionsTried({ rules, state, seed, tick }: Moment, seat: SeatId, most = Infinity): Json[] {
  const options = [...rules.options(rules.knows(state, seat))];
  const random = randomStream(seed, "options", seat, tick);
  while (options.length > most) options.splice(Math.floor(draw(random) * options.length), 1);
  return options;
}

/**
 * Each seat tries what is offered to the next, and a lone one what it was offered at the start. The copy of the state
 * is renewed once an action is accepted.
 */
export function refusalsIn(moment: Moment, most?: number): { input: Input; refusal: Refusal }[] {
  const { seats } = moment;
  const offering = seats.length > 1 ? moment : { ...moment, state: moment.rules.start(moment.seed) };
  const saved = JSON.stringify(moment.state);
  let state: Json | undefined;
  return seats.flatMap((seat, index) =>
    optionsTried(offering, seats[(index + 1) % seats.length] as SeatId, most).flatMap((action) => {
      const input: Input = { type: "action", seat, action };
      state ??= JSON.parse(saved) as Json;
      const refusal = moment.rules.apply(state, input);
      if (isRefusal(refusal)) return [{ input, refusal }];
      state = undefined;
      return [];
    }),
  );
}
