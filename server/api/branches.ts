import { Router } from "express";
import { z } from "zod";
import type { Branched, Branches } from "../../shared/protocol/http.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { forkAt } from "../host/branching.ts";
import { currentOf } from "../lessons/rounds.ts";
import type { Fork } from "../store/records.ts";
import { asReviewer, byId, type Standing } from "./access.ts";
import { deviceOf, route } from "./exchange.ts";
import { mayStart } from "./guests.ts";
import type { Services } from "./services.ts";

const newBranch = byId.extend({ tick: z.int().nonnegative(), alone: z.boolean().default(false) });

/** "Play again from here". */
export function branchRoutes(services: Services): Router {
  const { store, catalogue, conductor, log, guests } = services;

  async function forkOf(id: string, tick: number): Promise<Fork | Refusal> {
    const past = await store.branches.past(id, tick);
    if (!past) return refuse("no-resume");
    const playable = catalogue.restore(past.game, past.rulesVersion, past.scenario);
    if (!playable) return refuse("other-rules");
    // A session that a rule brought down fails in the same way again.
    return forkAt(past, playable.rules, tick).catch((err) => {
      log.error({ err, session: id }, "A session could not be played again.");
      return refuse("no-resume");
    });
  }

  async function isTeamBusy({ lessonId, team }: Standing): Promise<boolean> {
    const roll = lessonId === null ? null : await store.lessons.roll(lessonId);
    return roll !== null && currentOf(roll).some((sitting) => sitting.team === team && sitting.phase !== "ended");
  }

  return Router()
    .get(
      "/sessions/:id/branches",
      route(byId, async (exchange): Promise<Branches | Refusal> => {
        const granted = await asReviewer(exchange, store);
        if (isRefusal(granted)) return granted;
        return { branches: await store.branches.of(exchange.input.id, granted.instructor ? null : deviceOf(exchange)) };
      }),
    )
    .post(
      "/sessions/:id/branches",
      route(newBranch, async (exchange): Promise<Branched | Refusal> => {
        const granted = await asReviewer(exchange, store);
        if (isRefusal(granted)) return granted;
        const { id, tick } = exchange.input;
        if (granted.phase !== "ended") return refuse("not-ended");
        if (tick > granted.tick) return refuse("malformed", `The session ends at tick ${granted.tick}.`);
        const player = granted.players.at(-1) ?? null;
        // Only an instructor may call an instructor's team back.
        const alone = exchange.input.alone || (!granted.instructor && granted.instructorId !== null) ? player : null;
        if (alone === null && (await isTeamBusy(granted))) return refuse("teams-playing");

        if (!guests && granted.instructorId === null && !granted.account) return refuse("no-guests");
        const limited = await mayStart(granted.account, exchange, services);
        if (limited) return limited;

        const fork = await forkOf(id, tick);
        if (isRefusal(fork)) return fork;
        const branch = await store.branches.create(id, fork, alone);
        if (alone === null && granted.lessonId !== null) conductor.onChange(granted.lessonId);
        return { ...branch, player };
      }),
    );
}
