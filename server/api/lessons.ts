import { Router } from "express";
import { z } from "zod";
import type { Briefing } from "../../shared/briefing.ts";
import { type LessonDoor, LONGEST_LEARNER_NAME, type Plan, planSchema } from "../../shared/protocol/lessons.ts";
import { oneLine } from "../../shared/protocol/messages.ts";
import { checkChoices } from "../../shared/protocol/settings.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { editionOf } from "../games/catalogue.ts";
import { answersOf, variantsOf, withTranslations } from "../lessons/answers.ts";
import { freeSeats } from "../lessons/rounds.ts";
import { asClassTeacher, asLessonTeacher, byId } from "./access.ts";
import { accountOf, byCode, deviceOf, type Exchange, enrolDevice, route } from "./exchange.ts";
import type { Services } from "./services.ts";

/** Launching a lesson, and joining one. The orders that run it go over the wall's socket. */
export function lessonRoutes({ store, repertoire, conductor, limits }: Services): Router {
  const { lessons, attendance } = store;

  async function doorTo(exchange: Exchange<{ code: string }>, device: string): Promise<LessonDoor | Refusal> {
    const found = (await attendance.door(exchange.input.code, device)) ?? refuse("unknown-code");
    return limits.code<LessonDoor>(exchange, found, ({ you, known }) => you !== null || known !== null);
  }

  return Router()
    .get(
      "/scenarios/:id/variants",
      route(byId, async (exchange) => {
        const account = await accountOf(exchange, store);
        if (!account) return refuse("signed-out");
        const playable = await repertoire.find(exchange.input.id, account);
        return isRefusal(playable) ? playable : variantsOf(playable.rules);
      }),
    )
    .get(
      "/classes/:id/lessons",
      route(byId.extend({ after: z.uuid().optional() }), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        return isRefusal(teacher) ? teacher : lessons.page(exchange.input.id, exchange.input.after);
      }),
    )
    .post(
      "/classes/:id/lessons",
      route(planSchema.extend({ ...byId.shape, scenario: z.string() }), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        if (isRefusal(teacher)) return teacher;
        const { id, scenario, ...plan } = exchange.input;
        const playable = await repertoire.forClass(scenario, id);
        if (isRefusal(playable)) return playable;
        const { rules } = playable;
        return faultOf(plan, rules.briefing) ?? lessons.create(id, editionOf(playable), withTranslations(plan, rules));
      }),
    )
    .get(
      "/lessons/:id",
      route(byId, async (exchange) => {
        const teacher = await asLessonTeacher(exchange, store);
        return isRefusal(teacher) ? teacher : lessons.describe(exchange.input.id);
      }),
    )
    .get(
      "/lessons/:id/answers",
      route(byId, async (exchange) => {
        const teacher = await asLessonTeacher(exchange, store);
        if (isRefusal(teacher)) return teacher;
        const [rules, roll] = await Promise.all([
          conductor.rulesOf(exchange.input.id),
          lessons.roll(exchange.input.id),
        ]);
        if (isRefusal(rules)) return rules;
        return roll ? answersOf(rules, roll) : refuse("not-found");
      }),
    )
    .get(
      "/lesson-codes/:code",
      route(byCode, (exchange) => doorTo(exchange, deviceOf(exchange))),
    )
    .post(
      "/lesson-codes/:code/learners",
      route(byCode.extend({ name: oneLine(LONGEST_LEARNER_NAME).min(1).optional() }), async (exchange) => {
        const { code, name } = exchange.input;
        const device = enrolDevice(exchange);
        const door = await doorTo(exchange, device);
        if (isRefusal(door)) return door;
        const attending = await attendance.join(code, device, name);
        if (isRefusal(attending)) return attending;
        // One who cannot be seated has still joined: the wall shows them waiting.
        await conductor.welcome(attending);
        return doorTo(exchange, device);
      }),
    );
}

function faultOf(plan: Plan, briefing: Briefing): Refusal | undefined {
  const named = [...plan.reserved, ...Object.values(plan.professions).flat()];
  const unknown = named.find((seat) => briefing.seats.every(({ id }) => id !== seat));
  if (unknown !== undefined) return refuse("unknown-seat", `The scenario has no seat "${unknown}".`);
  if (freeSeats(briefing, plan).length === 0) return refuse("malformed", "Leave at least one seat for learners.");
  return checkChoices(briefing, plan.settings);
}
