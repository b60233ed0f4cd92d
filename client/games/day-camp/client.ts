import { lens } from "../../../shared/games/day-camp/lens.ts";
import { PHRASES } from "../../../shared/games/day-camp/phrases.ts";
import type { GameClient } from "../contract.ts";
import { clock } from "./clock.ts";
import { Debrief } from "./debrief/debrief.tsx";
import { Panel } from "./panel/panel.tsx";
import { Portrait } from "./parts/face-of.tsx";
import * as scene from "./scene/words.ts";
import { Stage } from "./stage.tsx";
import { en } from "./words/en.ts";
import { fr } from "./words/fr.ts";

const phrases = { en: { ...PHRASES.en, ...scene.en, ...en }, fr: { ...PHRASES.fr, ...scene.fr, ...fr } };

const editor = () => import("./studio/editor.tsx");

// The server sends this game's client only this game's backdrop, entities and events.
export const client = { phrases, Panel, Stage, Debrief, Portrait, clock, lens, editor } as unknown as GameClient;
