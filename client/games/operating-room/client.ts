import { lens } from "../../../shared/games/operating-room/lens.ts";
import { PHRASES } from "../../../shared/games/operating-room/phrases.ts";
import type { GameClient } from "../contract.ts";
import { Debrief } from "./debrief/debrief.tsx";
import { Panel } from "./panel/panel.tsx";
import { Stage } from "./stage.tsx";
import { en } from "./words/en.ts";
import { fr } from "./words/fr.ts";

const phrases = { en: { ...PHRASES.en, ...en }, fr: { ...PHRASES.fr, ...fr } };
const editor = () => import("./studio/editor.tsx");

// The server sends this game's client only this game's backdrop, entities and events.
export const client = { phrases, Panel, Stage, Debrief, lens, editor } as unknown as GameClient;
