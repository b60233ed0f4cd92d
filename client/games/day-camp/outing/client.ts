import { TrafficCone } from "lucide-react";
import { lazy } from "react";
import { phrasesOf, under } from "../../../../shared/pairs.ts";
import type { InterludeClient } from "../interludes/interlude.ts";
import { WORDS } from "./words.ts";

export const outing = {
  icon: TrafficCone,
  phrases: phrasesOf(under("town.", WORDS)),
  Stage: lazy(async () => ({ default: (await import("./stage.tsx")).Stage })),
  Panel: lazy(async () => ({ default: (await import("./panel.tsx")).Panel })),
  Debrief: lazy(async () => ({ default: (await import("./debrief.tsx")).Debrief })),
} as unknown as InterludeClient;
