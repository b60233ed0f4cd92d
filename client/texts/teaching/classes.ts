import type { Pair } from "../../../shared/pairs.ts";

export const CLASSES = {} as const satisfies Record<string, Pair>;
