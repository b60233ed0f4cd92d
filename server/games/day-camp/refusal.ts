import type { RefusalCode } from "../../../shared/games/day-camp/phrases/staff.ts";
import type { Refusal } from "../../../shared/refusal.ts";

export const refusalOf = (refused: RefusalCode): Refusal => ({ refused, text: { key: `refusal.${refused}` } });
