import type { Briefing } from "../../shared/briefing.ts";
import type { Scope } from "../../shared/protocol/records.ts";
import type { Header } from "../../shared/recording/format.ts";
import { type Digest, digestOf } from "../records/digest.ts";
import type { Played } from "../records/played.ts";
import type { Phrasebook } from "../records/words.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";
import { unpack } from "./packing.ts";

/** About 4 kB each. */
const MOST_DIGESTS = 5000;
/** An outcome may be a hundred times the size of its digest, so only so many are read at once. */
const OUTCOMES_AT_ONCE = 200;

export function within({ kind, id }: Scope): Prisma.PlaySessionWhereInput {
  return { sessions: { id }, lessons: { lessonId: id }, classes: { classId: id } }[kind];
}

/** Reads ended sessions for their results. An outcome never changes and names nobody, so its digest is kept. */
export class PlayedSessions {
  readonly #digests = new Map<string, Digest>();

  constructor(private readonly prisma: PrismaClient) {}

  /** In the order of their making. */
  async of(scope: Scope, phrasebook: Phrasebook): Promise<Played[]> {
    const where = { ...within(scope), phase: "ended" } as const;
    const rows = await this.prisma.playSession.findMany({
      where,
      orderBy: { id: "asc" },
      select: {
        ...{ id: true, editionHash: true, createdAt: true, updatedAt: true, tick: true, branchTick: true },
        ...{ classId: true, lessonId: true, round: true, team: true, teamName: true },
      },
    });
    const casts = await this.#casts(rows.map(({ id }) => id));
    const briefings = await this.#briefings(rows.map(({ editionHash }) => editionHash));
    const games = new Map(rows.map(({ id, editionHash }) => [id, briefings.get(editionHash)?.game ?? ""]));
    const digests = await this.#digestsOf(games, phrasebook);
    return rows.flatMap(({ editionHash, tick, ...row }) => {
      const [briefing, digest, cast] = [briefings.get(editionHash), digests.get(row.id), casts.get(row.id)];
      return briefing && digest && cast ? { ...row, ...digest, ...cast, briefing, ticks: tick } : [];
    });
  }

  /** A class has thousands of these rows, and the driver takes longer over each than the database does over all. */
  async #casts(ids: string[]): Promise<Map<string, Pick<Played, "players" | "tenures">>> {
    const rows = await this.prisma.$queryRaw<{ id: string; players: string; tenures: string }[]>`
      SELECT id,
        (SELECT coalesce(json_agg(p ORDER BY number), '[]')::text
          FROM (SELECT number, name, "learnerId", removed FROM "Player" WHERE "sessionId" = s.id) p) AS players,
        (SELECT coalesce(json_agg(t ORDER BY sequence), '[]')::text
          FROM (SELECT sequence, tick, seat, player FROM "Tenure" WHERE "sessionId" = s.id) t) AS tenures
      FROM json_array_elements_text(${JSON.stringify(ids)}::text::json) AS s(id)`;
    return new Map(rows.map((row) => [row.id, { players: JSON.parse(row.players), tenures: JSON.parse(row.tenures) }]));
  }

  async #briefings(hashes: string[]): Promise<Map<string, Briefing>> {
    const editions = await this.prisma.edition.findMany({
      where: { hash: { in: [...new Set(hashes)] } },
      select: { hash: true, header: true },
    });
    return new Map(editions.map(({ hash, header }) => [hash, unpack<Header>(header).briefing]));
  }

  /** `games` has each session's game, by the session's id. */
  async #digestsOf(games: Map<string, string>, phrasebook: Phrasebook): Promise<Map<string, Digest | undefined>> {
    const digests = new Map([...games.keys()].map((id) => [id, this.#digests.get(id)]));
    const unread = [...games.keys()].filter((id) => !digests.get(id));
    while (unread.length > 0) {
      const rows = await this.prisma.playSession.findMany({
        where: { id: { in: unread.splice(0, OUTCOMES_AT_ONCE) } },
        select: { id: true, outcome: true },
      });
      for (const { id, outcome } of rows) {
        if (outcome === null) continue;
        const digest = digestOf(JSON.parse(outcome), phrasebook[games.get(id) ?? ""]);
        digests.set(id, digest);
        this.#digests.set(id, digest);
      }
    }
    for (const oldest of this.#digests.keys()) {
      if (this.#digests.size <= MOST_DIGESTS) break;
      this.#digests.delete(oldest);
    }
    return digests;
  }
}
