import { Router } from "express";
import { z } from "zod";
import type { Connection, Door, Joined } from "../../shared/protocol/http.ts";
import { nameSchema } from "../../shared/protocol/messages.ts";
import { byRank } from "../../shared/protocol/ranking.ts";
import { checkChoices } from "../../shared/protocol/settings.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Entrance } from "../store/archive.ts";
import { asInstructor, byId, instructs } from "./access.ts";
import { accountOf, byCode, deviceOf, type Exchange, enrolDevice, route } from "./exchange.ts";
import { mayStart } from "./guests.ts";
import type { Services } from "./services.ts";

const newSession = z.object({
  scenario: z.string(),
  name: nameSchema.default(""),
  start: z.boolean().default(false),
  seat: z.string().nullable().default(null),
  settings: z.record(z.string(), z.string()).default({}),
});

/** The way into a session: start one, find one by its code, join it, connect. None of it needs an account. */
export function playRoutes(services: Services): Router {
  const { store, catalogue, repertoire, host, desk, limits, guests } = services;

  async function entranceTo(exchange: Exchange<{ code: string }>, device: string): Promise<Entrance | Refusal> {
    const { code } = exchange.input;
    const found =
      (await store.archive.entrance(code, device)) ??
      refuse((await store.attendance.isLessonCode(code)) ? "lesson-code" : "unknown-code");
    return limits.code<Entrance>(exchange, found, ({ door, removed }) => door.players.length + removed.length > 0);
  }

  /** The first account may review a practice session, but does not lead it. */
  async function leads(exchange: Exchange<unknown>, { owners }: Entrance): Promise<boolean> {
    return owners.instructorId !== null && instructs(await accountOf(exchange, store), owners);
  }

  async function join(
    { id, code }: Pick<Door, "id" | "code">,
    device: string,
    name: string,
  ): Promise<Joined | Refusal> {
    const player = await desk.admit(id, device, name);
    return isRefusal(player) ? player : { id, code, player };
  }

  async function create(exchange: Exchange<z.output<typeof newSession>>): Promise<Joined | Refusal> {
    const { scenario, name, start, seat, settings } = exchange.input;
    const account = await accountOf(exchange, store);
    const playable = await repertoire.find(scenario, account);
    if (isRefusal(playable)) return playable;
    const { briefing } = playable.rules;
    if (seat !== null && !briefing.seats.some(({ id }) => id === seat)) return refuse("unknown-seat");
    const unknown = checkChoices(briefing, settings);
    if (unknown) return unknown;

    const limited = account || guests ? await mayStart(account, exchange, services) : refuse("no-guests");
    if (limited) return limited;
    const { id, code } = await host.create(playable, account?.id ?? null);
    const founder = { device: enrolDevice(exchange), name: name || (account?.name ?? ""), seat, settings, start };
    const player = await desk.found(id, founder);
    return isRefusal(player) ? player : { id, code, player };
  }

  return Router()
    .get(
      "/scenarios",
      route(z.object({}), async () => catalogue.offered.map(({ rules }) => rules.briefing).sort(byRank)),
    )
    .post("/sessions", route(newSession, create))
    .post(
      "/sessions/:id/visits",
      route(byId, async (exchange) => {
        const granted = await asInstructor(exchange, store);
        if (isRefusal(granted)) return granted;
        return join({ id: exchange.input.id, code: granted.code }, enrolDevice(exchange), granted.account.name);
      }),
    )
    .get(
      "/codes/:code",
      route(byCode, async (exchange): Promise<Door | Refusal> => {
        const entrance = await entranceTo(exchange, deviceOf(exchange));
        if (isRefusal(entrance)) return entrance;
        return entrance.door;
      }),
    )
    .post(
      "/codes/:code/players",
      route(byCode.extend({ name: nameSchema.min(1) }), async (exchange) => {
        const device = enrolDevice(exchange);
        const entrance = await entranceTo(exchange, device);
        if (isRefusal(entrance)) return entrance;
        // Learners come to a team through their lesson's code.
        if (entrance.door.lesson && !(await leads(exchange, entrance))) return refuse("not-allowed");
        return join(entrance.door, device, exchange.input.name);
      }),
    )
    .post(
      "/codes/:code/connections",
      route(byCode.extend({ player: z.int() }), async (exchange): Promise<Connection | Refusal> => {
        const { player } = exchange.input;
        const entrance = await entranceTo(exchange, deviceOf(exchange));
        if (isRefusal(entrance)) return entrance;
        const { door, removed, learners } = entrance;
        if (removed.includes(player)) return refuse("removed");
        if (!door.players.some(({ number }) => number === player)) return refuse("not-joined");
        if (door.phase === "ended") return refuse("ended");
        // An instructor who tries their own lesson as a learner sees what a learner sees.
        const instructor = !learners.includes(player) && (await leads(exchange, entrance));
        if (door.lesson && !instructor && !learners.includes(player)) return refuse("not-allowed");
        return desk.connect(door.id, { player, instructor });
      }),
    );
}
