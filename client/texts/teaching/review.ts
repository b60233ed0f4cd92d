import type { Pair } from "../../../shared/pairs.ts";

export const REVIEW = {} as const satisfies Record<string, Pair>;
