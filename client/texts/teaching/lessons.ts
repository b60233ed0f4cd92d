import type { Pair } from "../../../shared/pairs.ts";

export const LESSONS = {} as const satisfies Record<string, Pair>;
