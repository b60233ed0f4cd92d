import type { Pair } from "../../../shared/pairs.ts";

export const RECORDS = {} as const satisfies Record<string, Pair>;
