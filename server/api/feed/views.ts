import { Spotlight } from "../../../shared/observer/spotlight.ts";
import type { Scene, Wall } from "../../../shared/protocol/wall.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import type { Glance } from "../../host/glance.ts";
import { currentOf } from "../../lessons/rounds.ts";
import { wallOf } from "../../lessons/wall.ts";
import type { Services } from "../services.ts";
import { type Feed, learnersOf } from "./feed.ts";

/** Gives a lesson's wall as it stands at each call. It remembers where its spotlight has been. */
export function wallView(lesson: string, feed: Feed, { store, desk, clock }: Services): () => Promise<Wall | Refusal> {
  const spotlight = new Spotlight();
  return async () => {
    const roll = await store.lessons.roll(lesson);
    if (!roll) return refuse("not-found");
    const glances = new Map<string, Glance>();
    await Promise.all(
      currentOf(roll).map(async ({ id, phase }) => {
        const glance = phase === "ended" ? undefined : await desk.glance(id);
        if (glance && !isRefusal(glance)) glances.set(id, glance);
      }),
    );
    const online = (await feed.in(learnersOf(lesson)).fetchSockets()).flatMap(({ data }) => data.learner ?? []);
    const begun = [...glances].filter(([, { phase }]) => phase === "playing" || phase === "paused");
    const interests = Object.fromEntries(begun.map(([id, { interest }]) => [id, interest]));
    return {
      lesson,
      ...wallOf(roll, glances, new Set(online)),
      spotlight: spotlight.pick(interests, clock.now() / 1000),
    };
  };
}

/** Gives what has changed in a session's picture since the last call. */
export function sceneView(session: string, { desk }: Services): () => Promise<Scene | Refusal> {
  let shown = new Map<string, string>();
  let heard: number | null = null;
  return async () => {
    const whole = await desk.peek(session, heard);
    if (isRefusal(whole)) return whole;
    const before = shown;
    shown = new Map(whole.set.map((entity) => [entity.id, JSON.stringify(entity)]));
    heard = (heard ?? 0) + whole.events.length;
    return {
      ...whole,
      set: whole.set.filter(({ id }) => before.get(id) !== shown.get(id)),
      removed: [...before.keys()].filter((id) => !shown.has(id)),
    };
  };
}
