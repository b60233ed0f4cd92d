import { lens } from "../../../shared/games/arena/lens.ts";
import { PHRASES } from "../../../shared/games/arena/phrases.ts";
import type { GameClient } from "../contract.ts";
import { Debrief } from "./debrief/debrief.tsx";
import { Panel } from "./panel/panel.tsx";
import { Stage } from "./stage.tsx";
import { STRATEGY_PHRASES } from "./words/strategies.ts";

const phrases = { en: { ...STRATEGY_PHRASES.en, ...PHRASES.en }, fr: { ...STRATEGY_PHRASES.fr, ...PHRASES.fr } };

const editor = () => import("./studio/editor.tsx");

// The server sends this game's client only this game's backdrop, entities and events.
export const client = { phrases, Panel, Stage, Debrief, lens, editor } as unknown as GameClient;
