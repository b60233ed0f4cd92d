import type { Errand } from "../../../../shared/games/day-camp/actions.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { strain } from "../../../ai/behaviour/needs.ts";
import { unit } from "../../../ai/range.ts";
import { warn } from "../drill/alarm.ts";
import { nameOf, type Person, personOf, type World } from "../state.ts";
import { advanceAims } from "../week/aims.ts";
import { happen } from "./feelings.ts";
import { breakUp, reconcile } from "./quarrels.ts";
import { affect, GOOD_NAME, some } from "./things.ts";
import { say } from "./walking.ts";

const CALLED_TICKS = ticksIn(20);
const CHASTENED_TICKS = ticksIn(70);
const ERRAND_FATIGUE = 0.025;

/** An adult has reached a child, and does what they came for. */
export function attend(world: World, adult: Person, errand: Errand): void {
  const child = personOf(world, errand.child);
  CARE[errand.type](world, child, adult);
  say(world, adult, errand.type);
  strain(adult.needs, "rest", ERRAND_FATIGUE);
  advanceAims(world, child, (aim) => (aim.type === "receive" && aim.care === errand.type ? 1 : 0));
  const text = { key: `log.${errand.type}`, params: { child: nameOf(world, child.id) } };
  world.events.push({
    kind: "care",
    audience: "everyone",
    ...(adult.id in world.state.controllers
      ? { seat: adult.id, text }
      : { text: { key: "log.by", params: { adult: nameOf(world, adult.id), deed: text } } }),
    data: { ...errand, adult: adult.id },
  });
}

const CARE: Record<Errand["type"], (world: World, child: Person, adult: Person) => void> = {
  /** It is worth as much as the child was upset, so hugging everyone in turn gets nowhere. */
  comfort(world, child, adult) {
    const distress = unit(Math.max(-1.5 * child.mind.mood, child.surge));
    const warmth = adult.role === "director" ? 1 : 0.5;
    child.surge = Math.min(child.surge, child.surge * (1 - 0.85 * warmth));
    child.urge = null;
    child.signals.push("comforted");
    if (distress > 0.2) child.lead = null;
    affect(world, child, "consume", some("attention", 2));
    happen(world, { kind: "comfort", patient: child, agent: adult, does: { comfort: warmth * (0.05 + distress) } });
  },

  mediate: (world, child, adult) => reconcile(world, child, adult),

  "call-back"(world, child) {
    const { state } = world;
    warn(world, child);
    child.obedientUntil = Math.max(child.obedientUntil, state.tick + CALLED_TICKS);
    child.signals.push("called");
  },

  praise(world, child, adult) {
    const earned = child.conduct?.good;
    happen(world, {
      kind: earned ? "praised" : "flattered",
      patient: child,
      agent: earned ? child : adult,
      about: adult.id,
    });
    if (!earned) return;
    affect(world, child, "gain", GOOD_NAME);
    child.conduct = null;
  },

  /** A child who did wrong is made to look at their own act. One who did not is wronged. */
  scold(world, child, adult) {
    const { conduct } = child;
    const deserved = child.quarrel !== null || conduct?.good === false;
    breakUp(world, child);
    child.conduct = null;
    affect(world, child, "lose", GOOD_NAME);
    if (!deserved) return void happen(world, { kind: "wronged", patient: child, agent: adult });
    child.obedientUntil = world.state.tick + CHASTENED_TICKS;
    child.signals.push("called");
    child.urge = null;
    const victim = conduct?.towards ? personOf(world, conduct.towards) : undefined;
    happen(world, { kind: "found-out", patient: child, agent: child, about: adult.id });
    if (child.urge && victim)
      Object.assign(child.urge, { what: { kind: "found-out", agent: child.id, patient: victim.id, about: null } });
    if (victim?.group) happen(world, { kind: "justice", patient: victim, agent: adult, about: child.id });
  },
};
