import { FROM_INSTRUCTOR } from "../../shared/protocol/chat.ts";
import { MOST_NOTES, type Note, type Revision } from "../../shared/protocol/notes.ts";
import type { Header } from "../../shared/recording/format.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";
import { unpack } from "./packing.ts";

/** Who asks, in one session: an instructor's account, the players that their device is, or both. */
export type Reader = { sessionId: string; userId: string | null; players: number[] };

type Written = Omit<Note, "id" | "author" | "mine">;
type Author = { userId: string } | { player: number };

const writtenBy = ({ userId, players }: Reader): Prisma.NoteWhereInput[] => [
  { player: { in: players } },
  ...(userId === null ? [] : [{ userId }]),
];

export class Notes {
  constructor(private readonly prisma: PrismaClient) {}

  /** The reader's own notes, and with `others` those that anyone else has shared. */
  list(reader: Reader, others: boolean): Promise<Note[]> {
    return this.#find(reader, { OR: [...writtenBy(reader), ...(others ? [{ shared: true }] : [])] });
  }

  async add(reader: Reader, author: Author, note: Written): Promise<Note | Refusal> {
    const { sessionId } = reader;
    if (note.seat !== null && !(await this.#hasSeat(sessionId, note.seat))) return refuse("unknown-seat");
    const added = await this.prisma.$transaction(async (transaction) => {
      // The lock keeps notes that arrive together from passing the limit together.
      await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${sessionId}))`;
      const full = (await transaction.note.count({ where: { sessionId, ...author } })) >= MOST_NOTES;
      return full ? null : transaction.note.create({ data: { sessionId, ...author, ...note } });
    });
    return added ? this.#one(reader, added.id) : refuse("limit-reached", `One person may write ${MOST_NOTES} notes.`);
  }

  async revise(reader: Reader, id: string, revision: Revision): Promise<Note | Refusal> {
    const where = { id, sessionId: reader.sessionId, OR: writtenBy(reader) };
    await this.prisma.note.updateMany({ where, data: revision });
    return this.#one(reader, id);
  }

  /** An instructor may also delete what a player has shared, since it would reach the projector. */
  async remove(reader: Reader, id: string): Promise<boolean> {
    const moderated = reader.userId === null ? [] : [{ shared: true, userId: null }];
    const where = { id, sessionId: reader.sessionId, OR: [...writtenBy(reader), ...moderated] };
    return (await this.prisma.note.deleteMany({ where })).count > 0;
  }

  async #hasSeat(sessionId: string, seat: string): Promise<boolean> {
    const { edition } = await this.prisma.playSession.findUniqueOrThrow({
      where: { id: sessionId },
      select: { edition: { select: { header: true } } },
    });
    return unpack<Header>(edition.header).briefing.seats.some(({ id }) => id === seat);
  }

  async #one(reader: Reader, id: string): Promise<Note | Refusal> {
    const [note] = await this.#find(reader, { id, OR: writtenBy(reader) });
    return note ?? refuse("not-found");
  }

  async #find(reader: Reader, where: Prisma.NoteWhereInput): Promise<Note[]> {
    const session = await this.prisma.playSession.findUniqueOrThrow({
      where: { id: reader.sessionId },
      select: {
        phase: true,
        tick: true,
        players: { select: { number: true, name: true } },
        notes: { where, orderBy: [{ tick: "asc" }, { id: "asc" }], include: { user: { select: { name: true } } } },
      },
    });
    return session.notes.map(({ id, tick, text, topic, seat, shared, userId, user, player }) => ({
      ...{ id, text, topic, seat, shared },
      // A note written in play may name a tick that the session never reached, as after a crash.
      tick: session.phase === "ended" ? Math.min(tick, session.tick) : tick,
      author: {
        number: player ?? FROM_INSTRUCTOR,
        name: (user ?? session.players.find(({ number }) => number === player))?.name ?? "",
      },
      mine: player === null ? userId !== null && userId === reader.userId : reader.players.includes(player),
    }));
  }
}
