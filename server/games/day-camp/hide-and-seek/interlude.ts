import { z } from "zod";
import {
  HIDE_AND_SEEK,
  type HiderMove,
  type HuntDetails,
  nameOfCell,
  WAYS,
} from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { untranslated } from "../../../../shared/text.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import { randomStream } from "../../../ai/random.ts";
import { best, sum } from "../../../ai/range.ts";
import { say, section } from "../../guide-words.ts";
import { suspicionTab } from "../inspection/suspicion.ts";
import type { Interlude } from "../interludes/interlude.ts";
import type { Script } from "../script/script.ts";
import { childrenAt, nameOf, type World } from "../state.ts";
import { dayOf, minuteOf, weatherOf } from "../week/clock.ts";
import { huntFaults } from "./faults.ts";
import { groundsOf } from "./grounds.ts";
import { hide, optionsOf } from "./npc.ts";
import type { Play } from "./play.ts";
import { debriefOf, upshotOf } from "./results.ts";
import { apply, isOver, newRound, PHASE_TICKS, tick } from "./rounds.ts";
import { entitiesOf } from "./scene.ts";
import { heed, ponder } from "./seeking.ts";

const HIDER = "hider";
/** Minutes from midnight. The invitation waits until the morning's groups have settled. */
const INVITED_FROM = 10 * 60;
/** A busy server may keep the seeker waiting for thoughts, and the search's clock with them. */
const SLACK_TICKS = ticksIn(120);

const WORDS = {
  name: ["Hide-and-seek", "Cache-cache"],
  brief: ["Stay out of sight until the time is up.", "Restez hors de vue jusqu’à la fin du temps."],
  doing: ["Find whoever is hiding", "Trouver qui se cache"],
  seeker: ["How the seeker thinks", "Comment raisonne le personnage qui cherche"],
  belief: [
    "The seeker never knows where the hider is, and keeps a chance for every cell.",
    "Il ne sait jamais où est la cachette, et garde une probabilité pour chaque case.",
  ],
  choice: [
    "Each step is chosen to leave the least doubt later. A cell that was just looked at is the safest.",
    "Chaque pas est choisi pour laisser le moins de doute ensuite. Une case qu’il vient de voir est la plus sûre.",
  ],
  watch: ["Where does the heat go after a noise?", "Où va la chaleur après un bruit ?"],
} as const satisfies Record<string, Pair>;

/** The star of the day that it is meant for, or else the child who most needs cheering up. */
function seekerIn(world: World): { seeker: string; isInviting: boolean } {
  const { star } = world.state.day;
  const { occasion } = groundsOf(world.script);
  if (star !== null && occasion === dayOf(world).occasion) return { seeker: star, isInviting: true };
  return { seeker: best(childrenAt(world), ({ mind }) => -mind.mood)?.id as string, isInviting: false };
}

/** Whoever the script leaves open is the first child who is not the other. */
function castAlone(script: Script): { seeker: string; hider: string } {
  const given = groundsOf(script);
  const [first, second] = Object.keys(script.children).filter((id) => id !== given.seeker && id !== given.hider);
  return { seeker: given.seeker ?? (second as string), hider: given.hider ?? (first as string) };
}

const characterOf = ({ children, counsellors }: Script, id: string) =>
  (children[id] ?? counsellors[id]) as Pick<Script["director"], "name" | "look">;

const playTicks = (script: Script) =>
  sum(groundsOf(script).rounds.map(({ seconds }) => PHASE_TICKS.counting + ticksIn(seconds) + PHASE_TICKS.over));

export const hideAndSeek: Interlude<Play, HiderMove, HuntDetails> = {
  id: HIDE_AND_SEEK,
  name: say(WORDS.name),
  moves: z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal(["ready", "throw", "give-up"]) }),
    z.strictObject({ type: z.literal("step"), way: z.enum(WAYS) }),
    z.strictObject({ type: z.literal("go"), cell: z.int().min(0) }),
  ]),

  termsOf(script) {
    if (!script.hideAndSeek) return undefined;
    const { rounds, hedges } = groundsOf(script);
    return { mostTicks: playTicks(script) + rounds.length * PHASE_TICKS.ready + SLACK_TICKS, backdrop: hedges };
  },
  faults: huntFaults,

  /** The first of several days is for learning the camp, and nobody plays in the rain. */
  offer(world) {
    const { state, script } = world;
    if ((state.day.number === 1 && script.targets.length > 1) || ["rain", "storm"].includes(weatherOf(world)))
      return undefined;
    const { seeker, isInviting } = minuteOf(world) >= INVITED_FROM && state.day.star ? seekerIn(world) : {};
    return seeker && isInviting
      ? { urgency: "invited", text: { key: "hunt.invited", params: { seeker: nameOf(world, seeker) } } }
      : { urgency: "open", text: { key: "hunt.open" } };
  },

  begin(world, now, seat) {
    const { script, state } = world;
    const random = randomStream(state.seed, HIDE_AND_SEEK, state.day.number);
    const cast = seat === null ? castAlone(script) : { seeker: seekerIn(world).seeker, hider: seat };
    const round = newRound(groundsOf(script), random, 0, now);
    return { ...cast, random, seat: seat ?? HIDER, past: [], isGivenUp: false, round };
  },
  tick,
  apply,
  isOver,
  end: upshotOf,

  entities: entitiesOf,
  options: optionsOf,
  // biome-ignore lint/correctness/useYield: the hider's choice takes no time
  *decide(sight, random) {
    return hide(sight, random);
  },
  ponder,
  heed,

  characters({ world: { script }, play: { seeker } }) {
    const { name, look } = characterOf(script, seeker);
    return script.alone === null ? [] : [{ entity: `figure:${seeker}`, name, colour: look.clothes }];
  },
  inspect({ world, play: { seeker, round } }, entity) {
    if (entity !== `figure:${seeker}`) return null;
    const { hunt, hedges } = groundsOf(world.script);
    const tab = suspicionTab(hunt, round.suspicion, round.cell, (cell) => untranslated(nameOfCell(hedges, cell)));
    return { doing: say(WORDS.doing), tabs: [tab] };
  },

  alone: {
    briefing(script) {
      const { name, look } = characterOf(script, castAlone(script).hider);
      const seats = [{ id: HIDER, name, brief: say(WORDS.brief), colour: look.clothes }];
      return { seats, minutes: Math.ceil(playTicks(script) / TICKS_PER_SECOND / 60), rank: 110 };
    },
    guide: () => ({
      variant: null,
      sections: section(say(WORDS.seeker), [say(WORDS.belief), say(WORDS.choice)]),
      watchFor: [say(WORDS.watch)],
    }),
    debrief: debriefOf,
  },
};
