import { hideAndSeek } from "../hide-and-seek/client.ts";
import { outing } from "../outing/client.ts";
import type { InterludeClient } from "./interlude.ts";

/** By the interlude's id. */
export const INTERLUDES: Record<string, InterludeClient> = { "hide-and-seek": hideAndSeek, outing };
