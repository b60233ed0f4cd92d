import type { Briefing } from "../../shared/briefing.ts";
import type { Scope } from "../../shared/protocol/records.ts";
import type { Header } from "../../shared/recording/format.ts";
import { type Digest, digestOf } from "../records/digest.ts";
import type { Played } from "../records/played.ts";
import type { Phrasebook } from "../records/words.ts";
import { Prisma, type PrismaClient } from "./generated/client.ts";
import { briefOutcomes } from "./outcomes.ts";
import { unpack } from "./packing.ts";

/** About 4 kB each. */
const MOST_DIGESTS = 5000;
/** An outcome may be a hundred times the size of its digest, so only so many are read at once. */
const OUTCOMES_AT_ONCE = 200;

const COLUMNS = { sessions: "id", lessons: "lessonId", classes: "classId" } as const;

/** Its times are in UTC, without saying so. */
type Row = Omit<Played, keyof Digest | "briefing" | "createdAt" | "updatedAt"> &
  Record<"editionHash" | "createdAt" | "updatedAt", string>;

export function within({ kind, id }: Scope): Prisma.PlaySessionWhereInput {
  return { [COLUMNS[kind]]: id };
}

/** Reads ended sessions for their results. An outcome never changes and names nobody, so its digest is kept. */
export class PlayedSessions {
  readonly #digests = new Map<string, Digest>();

  constructor(private readonly prisma: PrismaClient) {}

  /** In the order of their making. */
  async of(scope: Scope, phrasebook: Phrasebook): Promise<Played[]> {
    const rows = await this.#rows(scope);
    const briefings = await this.#briefings(rows.map(({ editionHash }) => editionHash));
    const games = new Map(rows.map(({ id, editionHash }) => [id, briefings.get(editionHash)?.game ?? ""]));
    const digests = await this.#digestsOf(games, phrasebook);
    return rows.flatMap((row) => {
      const [briefing, digest] = [briefings.get(row.editionHash), digests.get(row.id)];
      const dates = { createdAt: new Date(`${row.createdAt}Z`), updatedAt: new Date(`${row.updatedAt}Z`) };
      return briefing && digest ? Object.assign(row, digest, dates, { briefing }) : [];
    });
  }

  /** As one text: a class has thousands of rows, and the driver takes longer over each than the database does. */
  async #rows({ kind, id }: Scope): Promise<Row[]> {
    const [found] = await this.prisma.$queryRaw<{ rows: string }[]>`
      SELECT coalesce(json_agg(played ORDER BY id), '[]')::text AS rows FROM (
        SELECT id, "editionHash", "createdAt", "updatedAt", tick AS ticks, "branchTick",
          "classId", "lessonId", round, team, "teamName",
          ARRAY(SELECT p FROM (
            SELECT number, name, "learnerId", removed FROM "Player" WHERE "sessionId" = s.id ORDER BY number
          ) p) AS players,
          ARRAY(SELECT t FROM (
            SELECT tick, seat, player FROM "Tenure" WHERE "sessionId" = s.id ORDER BY sequence
          ) t) AS tenures
        FROM "PlaySession" s WHERE ${Prisma.raw(`"${COLUMNS[kind]}"`)} = ${id} AND phase = 'ended'
          AND "competitionId" IS NULL
      ) played`;
    return JSON.parse(found?.rows ?? "[]");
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
      for (const [id, outcome] of await briefOutcomes(this.prisma, unread.splice(0, OUTCOMES_AT_ONCE))) {
        const digest = digestOf(outcome, phrasebook[games.get(id) ?? ""]);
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
