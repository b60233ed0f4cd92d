import { Router } from "express";
import { z } from "zod";
import type { Briefing } from "../../../shared/briefing.ts";
import {
  type Competition,
  type CompetitionList,
  competitionSchema,
  type MapOffer,
  type MatchPage,
  revisionSchema,
} from "../../../shared/protocol/competitions.ts";
import type { Reply } from "../../../shared/protocol/messages.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusal.ts";
import { unknownBot } from "../../competitions/fixtures.ts";
import { builtInOnAll } from "../../competitions/maps.ts";
import { Tables } from "../../competitions/tables.ts";
import { editionOf, type Playable } from "../../games/catalogue.ts";
import { asClassTeacher, byId } from "../access.ts";
import { route } from "../exchange.ts";
import type { Services } from "../services.ts";
import { botNumber, entrantRoutes } from "./entrants.ts";
import { guardsOn, refusalFor } from "./visits.ts";

const matchFilter = byId.extend({
  bot: botNumber.optional(),
  against: botNumber.optional(),
  practice: z.stringbool().default(false),
  after: z.coerce.number().pipe(z.int32()).optional(),
});

export function competitionRoutes(services: Services): Router {
  const { store, catalogue, repertoire, organiser } = services;
  const { forVisitors, forInstructors } = guardsOn(store);
  const tables = new Tables(store);

  function offerOf(briefing: Briefing, version: number | null): MapOffer[] {
    const { id, game, title } = briefing;
    const contest = catalogue.game(game)?.contest;
    return contest ? [{ id, game, title, version, bots: contest.builtIn(briefing) }] : [];
  }

  async function open(classId: string, { maps, ...fields }: z.infer<typeof competitionSchema>) {
    const playables: Playable[] = [];
    for (const map of maps) {
      const found = await repertoire.forClass(map, classId);
      if (isRefusal(found)) return found;
      playables.push(found);
    }
    const bots = builtInOnAll(playables);
    if (isRefusal(bots)) return bots;
    return (
      unknownBot(
        fields.builtIn,
        bots.map(({ id }) => id),
      ) ?? store.competitions.create({ ...fields, classId, bots, editions: playables.map(editionOf) })
    );
  }

  const announced = (change: Promise<Reply>) => change.finally(() => organiser.changed());

  return Router()
    .get(
      "/classes/:id/competitions",
      route(byId, async (exchange): Promise<CompetitionList | Refusal> => {
        const teacher = await asClassTeacher(exchange, store);
        if (isRefusal(teacher)) return teacher;
        const { id } = exchange.input;
        const maps = [
          ...(await store.versions.offeredTo(id)).flatMap(({ briefing, number }) => offerOf(briefing, number)),
          ...catalogue.offered.flatMap(({ rules }) => offerOf(rules.briefing, null)),
        ];
        return { competitions: await store.competitions.of(id), maps };
      }),
    )
    .post(
      "/classes/:id/competitions",
      route(byId.extend(competitionSchema.shape), async (exchange) => {
        const teacher = await asClassTeacher(exchange, store);
        const { id, ...plan } = exchange.input;
        return isRefusal(teacher) ? teacher : open(id, plan);
      }),
    )
    .get(
      "/competitions/:id",
      forVisitors(byId, async ({ competition, refusal }): Promise<Competition> => {
        const { briefing, entrants, ...shown } = competition;
        const bots = offerOf(briefing, null)[0]?.bots;
        return {
          ...shown,
          seats: briefing.seats,
          entrants: entrants.map(({ key, ...entrant }) => ({
            ...entrant,
            connected: organiser.door.lines.has(key),
            hint: bots?.find(({ id }) => id === entrant.builtIn)?.hint,
          })),
          table: await tables.of(competition),
          classId: refusal ? null : competition.classId,
        };
      }),
    )
    .get(
      "/competitions/:id/matches",
      forVisitors(matchFilter, async (visit): Promise<MatchPage | Refusal> => {
        const { id, ...filter } = visit.input;
        if (filter.practice && refusalFor(filter.bot, visit)) return refuse("not-allowed");
        const page = await store.fixtures.page(id, filter);
        for (const { bots, lapses } of page.matches)
          for (const lapse of lapses) if (refusalFor(bots[lapse.side], visit)) lapse.detail = "";
        return page;
      }),
    )
    .post(
      "/competitions/:id/terms",
      forInstructors(byId.extend(revisionSchema.shape), ({ input: { id, ...terms } }) =>
        announced(store.competitions.revise(id, terms)),
      ),
    )
    .post(
      "/competitions/:id/start",
      forInstructors(byId, ({ input }) => announced(store.competitions.start(input.id))),
    )
    .post(
      "/competitions/:id/end",
      forInstructors(byId, ({ input }) => announced(store.competitions.end(input.id))),
    )
    .post(
      "/competitions/:id/delete",
      forInstructors(byId, ({ input }) => announced(store.competitions.delete(input.id).then(() => ({ ok: true })))),
    )
    .use(entrantRoutes(services));
}
