import { type Backdrop, SECONDS_PER_TICK } from "../../../shared/games/home-energy/backdrop.ts";
import { lens } from "../../../shared/games/home-energy/lens.ts";
import { PHRASES } from "../../../shared/games/home-energy/phrases.ts";
import { timeOfDay } from "../../texts/time.ts";
import type { GameClient } from "../contract.ts";
import { Debrief } from "./debrief/debrief.tsx";
import { Panel } from "./panel/panel.tsx";
import * as scene from "./scene/words.ts";
import { Stage } from "./stage.tsx";
import { en } from "./words/en.ts";
import { fr } from "./words/fr.ts";

/** The screens' keys are set apart, so that none can hide one of the rules'. */
const own = (words: Record<string, string>) =>
  Object.fromEntries(Object.entries(words).map(([key, text]) => [`ui.${key}`, text]));

const phrases = { en: { ...PHRASES.en, ...scene.en, ...own(en) }, fr: { ...PHRASES.fr, ...scene.fr, ...own(fr) } };

const clock =
  ({ startSecond }: Backdrop) =>
  (tick: number) =>
    timeOfDay((startSecond + tick * SECONDS_PER_TICK) / 60);

const editor = () => import("./studio/editor.tsx");

// The server sends this game's client only this game's backdrop, entities and events.
export const client = { phrases, Panel, Stage, Debrief, clock, lens, editor } as unknown as GameClient;
