import type { Scope, SessionPlayers } from "../../shared/protocol/records.ts";
import { partsOf, redactor } from "../records/redaction.ts";
import { eraseEntrants } from "./competitions/entrants.ts";
import { deleteCompetitions, deleteLessons, deleteSessions } from "./deletion.ts";
import type { Player, Prisma, PrismaClient } from "./generated/client.ts";
import { within } from "./played.ts";
import { Retention } from "./retention.ts";
import { TRANSACTION } from "./sessions.ts";

/** It equals no hash of a cookie, nor the empty text that stands for a browser without one. */
export const NO_DEVICE = "-";

/** A learner of a class, or a player who is none. */
export type Subject = { learner: string } | { session: string; player: number };

type Db = Prisma.TransactionClient;

/** `players` are the person's rows, and `sessions` those in which others may have called them by a part of their name. */
type Traces = { names: string[]; email: string | null; classId: string | null; players: Player[]; sessions: string[] };

/** Takes people and sessions out for good. The caller first sets aside the live sessions that are concerned. */
export class Erasure {
  readonly retention: Retention;

  constructor(private readonly prisma: PrismaClient) {
    this.retention = new Retention(prisma);
  }

  async people(sessionId: string): Promise<SessionPlayers> {
    const rows = await this.prisma.player.findMany({
      where: { sessionId, name: { not: "" } },
      orderBy: { number: "asc" },
    });
    return { players: rows.map(({ number, name, learnerId }) => ({ number, name, learner: learnerId })) };
  }

  async classOf(learner: string): Promise<string | null> {
    return (await this.prisma.learner.findUnique({ where: { id: learner } }))?.classId ?? null;
  }

  /** The sessions that have not ended, among those that erasing someone may alter. */
  async liveAround(subject: Subject): Promise<string[]> {
    return this.#live(reachOf(await tracesOf(this.prisma, subject)));
  }

  /** Scores and recordings stay: they hold seats, and no names. */
  erase(subject: Subject): Promise<void> {
    return this.prisma.$transaction(async (db) => {
      const traces = await tracesOf(db, subject);
      const authors = traces.players.map(({ sessionId, number }) => ({ sessionId, player: number }));
      await db.chatLine.deleteMany({ where: { OR: authors } });
      await db.note.deleteMany({ where: { OR: authors } });
      await db.player.updateMany({
        where: { OR: traces.players.map(({ sessionId, number }) => ({ sessionId, number })) },
        data: { name: "", device: NO_DEVICE, learnerId: null, seat: null },
      });
      if ("learner" in subject) {
        await eraseEntrants(db, { learnerId: subject.learner });
        await db.learner.deleteMany({ where: { id: subject.learner } });
      }
      await redact(db, traces);
    }, TRANSACTION);
  }

  /** The sessions that have not ended, among those that `delete` would take. */
  async liveWithin(scope: Scope): Promise<string[]> {
    return this.#live(await this.#doomed(scope));
  }

  async delete(scope: Scope): Promise<void> {
    const { kind, id } = scope;
    if (kind === "classes") await deleteCompetitions(this.prisma, { classId: id });
    await deleteSessions(this.prisma, await this.#doomed(scope));
    if (kind !== "sessions") await deleteLessons(this.prisma, kind === "lessons" ? { id } : { classId: id });
    if (kind === "classes") await this.prisma.class.deleteMany({ where: { id } });
  }

  /** A learner's own retry is in no lesson, but holds a copy of a part of one. */
  async #doomed(scope: Scope): Promise<Prisma.PlaySessionWhereInput> {
    if (scope.kind !== "lessons") return within(scope);
    const own = await this.prisma.playSession.findMany({ where: within(scope), select: { id: true } });
    return {
      OR: [
        within(scope),
        {
          id: {
            in: await withKin(
              this.prisma,
              own.map(({ id }) => id),
            ),
          },
        },
      ],
    };
  }

  async #live(where: Prisma.PlaySessionWhereInput): Promise<string[]> {
    const live = { AND: [where, { phase: { not: "ended" as const } }] };
    return (await this.prisma.playSession.findMany({ where: live, select: { id: true } })).map(({ id }) => id);
  }
}

const reachOf = ({ sessions, classId }: Traces): Prisma.PlaySessionWhereInput => ({
  OR: [{ id: { in: sessions } }, ...(classId === null ? [] : [{ classId }])],
});

async function tracesOf(db: Db, subject: Subject): Promise<Traces> {
  const learner = "learner" in subject ? await db.learner.findUnique({ where: { id: subject.learner } }) : null;
  const known = await db.player.findMany({
    where:
      "learner" in subject ? { learnerId: subject.learner } : { sessionId: subject.session, number: subject.player },
  });
  const sessions = await withKin(
    db,
    known.map(({ sessionId }) => sessionId),
  );
  const others = await db.player.findMany({ where: { sessionId: { in: sessions }, learnerId: null } });
  const players = [...known, ...others.filter((other) => known.some((player) => isCopy(player, other)))];
  const names = [...new Set([learner?.name ?? "", ...players.map(({ name }) => name)])];
  return { names, email: learner?.email ?? null, classId: learner?.classId ?? null, players, sessions };
}

/** A branch keeps a player's number, name and device. They may change their name there, or join under a new number. */
function isCopy(one: Player, other: Player): boolean {
  const same = (field: "number" | "name" | "device") =>
    !["", NO_DEVICE].includes(`${one[field]}`) && one[field] === other[field];
  return (["number", "name", "device"] as const).filter(same).length >= 2;
}

/** The sessions, with their parents and branches to any depth. */
async function withKin(db: Db, ids: string[]): Promise<string[]> {
  const found = new Set(ids);
  for (let fresh = [...found]; fresh.length > 0; ) {
    const rows = await db.playSession.findMany({
      where: { OR: [{ id: { in: fresh } }, { parentId: { in: fresh } }] },
      select: { id: true, parentId: true },
    });
    fresh = rows.flatMap(({ id, parentId }) => [id, parentId ?? id]).filter((id) => !found.has(id));
    for (const id of fresh) found.add(id);
  }
  return [...found];
}

/** The whole name and the email go from all the class's sessions, and each part of the name from the person's own. */
async function redact(db: Db, traces: Traces): Promise<void> {
  const { names, email, sessions } = traces;
  const whole = [...names, email ?? ""];
  const [near, far] = [redactor([...whole, ...names.flatMap(partsOf)]), redactor(whole)];
  const own = new Set(sessions);
  const changed = <Row extends { sessionId: string; text: string }>(rows: Row[]) =>
    rows.flatMap((row) => {
      const text = (own.has(row.sessionId) ? near : far)(row.text);
      return text === row.text ? [] : { ...row, text };
    });
  const where = { session: reachOf(traces) };
  for (const { sessionId, sequence, text } of changed(await db.chatLine.findMany({ where })))
    await db.chatLine.updateMany({ where: { sessionId, sequence }, data: { text } });
  for (const { id, text } of changed(await db.note.findMany({ where })))
    await db.note.updateMany({ where: { id }, data: { text } });
  if (traces.classId === null) return;
  const bots = { competition: { classId: traces.classId }, builtIn: null };
  for (const { id, name } of await db.entrant.findMany({ where: bots, select: { id: true, name: true } }))
    if (far(name) !== name) await db.entrant.updateMany({ where: { id }, data: { name: far(name) } });
}
