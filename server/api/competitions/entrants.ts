import { Router } from "express";
import { z } from "zod";
import { practiceSchema } from "../../../shared/protocol/bots.ts";
import { botNameSchema, type Entered } from "../../../shared/protocol/competitions.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import { newToken } from "../../competitions/tokens.ts";
import { byId } from "../access.ts";
import { enrolDevice } from "../exchange.ts";
import type { Services } from "../services.ts";
import { guardsOn, refusalFor } from "./visits.ts";

export const botNumber = z.coerce.number().pipe(z.int32());
const byBot = byId.extend({ bot: botNumber });

export function entrantRoutes({ store, organiser }: Services): Router {
  const { forVisitors, forInstructors } = guardsOn(store);

  return Router()
    .post(
      "/competitions/:id/bots",
      forVisitors(byId.extend({ name: botNameSchema }), async (visit): Promise<Entered | Refusal> => {
        const { token, tokenHash } = newToken();
        const device = visit.refusal ? enrolDevice(visit) : null;
        const entered = await store.entrants.enter(visit.input.id, visit.input.name, tokenHash, device);
        return isRefusal(entered) ? entered : { ...entered, token };
      }),
    )
    .post(
      "/competitions/:id/bots/:bot/token",
      forVisitors(byBot, async (visit): Promise<Entered | Refusal> => {
        const { id, bot } = visit.input;
        const { token, tokenHash } = newToken();
        const reply = refusalFor(bot, visit) ?? (await store.entrants.replaceToken(id, bot, tokenHash));
        if (isRefusal(reply)) return reply;
        organiser.changed();
        return { number: bot, token };
      }),
    )
    .post(
      "/competitions/:id/bots/:bot/practices",
      forVisitors(byBot.extend(practiceSchema.shape), async (visit) => {
        const { competition, input } = visit;
        const refusal = refusalFor(input.bot, visit);
        if (refusal) return refusal;
        const key = competition.entrants.find(({ number }) => number === input.bot)?.key;
        if (!key || !organiser.door.lines.has(key)) return refuse("nobody-here", "The bot is not connected.");
        return organiser.door.practise(competition, input.bot, input);
      }),
    )
    .post(
      "/competitions/:id/bots/:bot/delete",
      forInstructors(byBot, ({ input }) =>
        store.entrants.remove(input.id, input.bot).finally(() => organiser.changed()),
      ),
    );
}
