import type { Effect } from "../../../../shared/games/day-camp/phrases/vignettes.ts";
import { strain } from "../../../ai/behaviour/needs.ts";
import { happen } from "../life/feelings.ts";
import { behave } from "../life/quarrels.ts";
import { affect, PRIDE, some } from "../life/things.ts";
import { type Person, personOf, type World } from "../state.ts";
import { greet, summon } from "./parents.ts";

/** How much of a need each one meets. */
const RELIEF = { storyRest: 0.2, fun: 0.3 };
/** What is left of a surge after a friend's comfort. The director's leaves less. */
const CONSOLED_SURGE = 0.6;

/** What an actor's `cause` step does. The lead may be the actor. */
export const EFFECTS: Record<Effect, (world: World, actor: Person, lead: Person) => void> = {
  story(world, actor, teller) {
    if (actor.mind.fears.fire) return void happen(world, { kind: "flames", patient: actor, features: ["fire"] });
    strain(actor.needs, "rest", -RELIEF.storyRest);
    strain(actor.needs, "fun", -RELIEF.fun);
    if (actor !== teller) happen(world, { kind: "story", patient: actor, agent: teller });
  },

  rally(world, actor, captain) {
    strain(actor.needs, "fun", -RELIEF.fun);
    happen(world, { kind: "rally", patient: actor, agent: actor === captain ? undefined : captain });
  },

  triumph(world, actor) {
    affect(world, actor, "gain", PRIDE);
    happen(world, { kind: "triumph", patient: actor, agent: actor });
  },

  /** It is worth as much as there are children round them. */
  celebrated(world, actor) {
    const { parts } = world.state.day.vignettes;
    const isGuest = (id: string) => parts[id]?.zone === parts[actor.id]?.zone && personOf(world, id).role === "child";
    const guests = Object.keys(parts).filter((id) => id !== actor.id && isGuest(id)).length;
    affect(world, actor, "consume", some("attention", guests));
    if (guests === 0) happen(world, { kind: "uncelebrated", patient: actor });
    else happen(world, { kind: "celebrated", patient: actor, does: { attention: Math.min(1, 0.25 * guests) } });
  },

  party(world, actor) {
    strain(actor.needs, "fun", -RELIEF.fun);
    happen(world, { kind: "party", patient: actor });
  },

  "stared-at"(world, actor, lead) {
    for (const id of lead.quarrel ? [lead.id, lead.quarrel.with] : [])
      happen(world, { kind: "stared-at", patient: personOf(world, id), agent: actor });
  },

  aftermath(world, actor, lead) {
    happen(world, { kind: lead.grudge || lead.quarrel ? "bad-blood" : "peace", patient: actor, about: lead.id });
  },

  console(world, actor, lead) {
    if (actor === lead || lead.group === null) return;
    behave(world, actor, true, lead);
    lead.surge = Math.min(lead.surge, CONSOLED_SURGE * lead.surge);
    lead.urge = null;
    happen(world, { kind: "console", patient: lead, agent: actor });
  },

  "parent-comes": summon,
  reunion: greet,
};
