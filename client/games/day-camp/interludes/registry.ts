import type { InterludeClient } from "./interlude.ts";

/** By the interlude's id. */
export const INTERLUDES: Record<string, InterludeClient> = {};
