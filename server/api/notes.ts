import { Router } from "express";
import { type ZodType, z } from "zod";
import { draftSchema, type Notes, revisionSchema } from "../../shared/protocol/notes.ts";
import { isRefusal, refuse } from "../../shared/refusal.ts";
import type { Reader } from "../store/notes.ts";
import { asParticipant, byId, type Standing } from "./access.ts";
import { route } from "./exchange.ts";
import type { Services } from "./services.ts";

const byNote = byId.extend({ note: z.string().regex(/^[\w-]{1,100}$/) });

export function noteRoutes({ store }: Services): Router {
  const forParticipants = <Input extends { id: string }>(
    schema: ZodType<Input>,
    handle: (input: Input, reader: Reader, standing: Standing) => Promise<object>,
  ) =>
    route(schema, async (exchange) => {
      const standing = await asParticipant(exchange, store);
      if (isRefusal(standing)) return standing;
      const userId = standing.instructor ? (standing.account?.id ?? null) : null;
      return handle(exchange.input, { sessionId: exchange.input.id, userId, players: standing.players }, standing);
    });

  return Router()
    .get(
      "/sessions/:id/notes",
      forParticipants(byId, async (_input, reader, { instructor, phase }): Promise<Notes> => {
        // In play, what an observer has noticed would give the case away.
        return { notes: await store.notes.list(reader, instructor || phase === "ended") };
      }),
    )
    .post(
      "/sessions/:id/notes",
      forParticipants(byId.extend(draftSchema.shape), async ({ id: _, player, shared, ...note }, reader, session) => {
        if (session.phase === "lobby") return refuse("not-started");
        if (session.phase === "ended" && note.tick > session.tick)
          return refuse("malformed", `The session ended at tick ${session.tick}.`);
        const { userId, players } = reader;
        if (player === undefined && userId !== null)
          return store.notes.add(reader, { userId }, { ...note, shared: shared ?? note.text === "" });
        const author = { player: player ?? Math.max(...players) };
        if (!players.includes(author.player)) return refuse("not-joined");
        return store.notes.add(reader, author, { ...note, shared: shared ?? true });
      }),
    )
    .post(
      "/sessions/:id/notes/:note",
      forParticipants(byNote.extend(revisionSchema.shape), ({ note, text, shared }, reader) =>
        store.notes.revise(reader, note, { text, shared }),
      ),
    )
    .post(
      "/sessions/:id/notes/:note/delete",
      forParticipants(byNote, async ({ note }, reader) =>
        (await store.notes.remove(reader, note)) ? { ok: true } : refuse("not-found"),
      ),
    );
}
