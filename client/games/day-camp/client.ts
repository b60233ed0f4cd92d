import { lens } from "../../../shared/games/day-camp/lens.ts";
import { PHRASES } from "../../../shared/games/day-camp/phrases.ts";
import type { GameClient } from "../contract.ts";
import { clock } from "./clock.ts";
import { Debrief } from "./debrief/debrief.tsx";
import { INTERLUDES } from "./interludes/registry.ts";
import { withInterludes } from "./interludes/with-interludes.tsx";
import { Panel } from "./panel/panel.tsx";
import { Portrait } from "./parts/face-of.tsx";
import * as scene from "./scene/words.ts";
import { Stage } from "./stage.tsx";
import { en } from "./words/en.ts";
import { fr } from "./words/fr.ts";

const books = [PHRASES, scene, { en, fr }, ...Object.values(INTERLUDES).map((interlude) => interlude.phrases)];
const phrases = {
  en: Object.assign({}, ...books.map((book) => book.en)),
  fr: Object.assign({}, ...books.map((book) => book.fr)),
};
const screens = { Panel: withInterludes("Panel", Panel), Stage: withInterludes("Stage", Stage) };

const editor = () => import("./studio/editor.tsx");

// The server sends this game's client only this game's backdrop, entities and events.
export const client = { phrases, ...screens, Debrief, Portrait, clock, lens, editor } as unknown as GameClient;
