import type { MatchEntity } from "../../../shared/games/arena/entities.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";

/** Over the field, the turn's clock is shown only once it matters. */
export const HURRY_SECONDS = 30;

/** Until the turn is lost. It is infinite while no clock runs. */
export const secondsLeft = ({ deadline }: Pick<MatchEntity["data"], "deadline">, tick: number) =>
  Math.ceil(((deadline ?? Infinity) - tick) / TICKS_PER_SECOND);
