import type { Pair } from "../../../shared/pairs.ts";

export const OBSERVER = {} as const satisfies Record<string, Pair>;
