import { editionOf } from "../../server/games/catalogue.ts";
import { type DatabaseLocation, openDatabase } from "../../server/store/database.ts";
import type { PrismaClient } from "../../server/store/generated/client.ts";
import { pack, parseRows, unpack } from "../../server/store/packing.ts";
import type { Cut } from "../../server/store/records.ts";
import { inOrder, Sessions } from "../../server/store/sessions.ts";
import type { Recorded } from "../../shared/event.ts";
import type { Frame, LoggedInput, Reel } from "../../shared/recording/format.ts";
import { ticksIn } from "../../shared/time.ts";
import { CUT_TICKS, type Play } from "./plays.ts";

/** Few sessions should end before they have been measured. */
const SPARED_TICKS = ticksIn(60);

export type Stocked = { id: string; code: string; play: Play };

/** The benchmark's own way into the server's database, before and after play. */
export class Records {
  private constructor(private readonly prisma: PrismaClient) {}

  /** The embedded database cannot be opened while its server runs. */
  static async with<Result>(location: DatabaseLocation, task: (records: Records) => Promise<Result>): Promise<Result> {
    const { prisma, close } = await openDatabase(location);
    return task(new Records(prisma)).finally(close);
  }

  /** Stores a session that was paused a `share` of the way through a play. */
  async stock(play: Play, share: number): Promise<Stocked> {
    const { playable, match, cuts } = play;
    const sessions = new Sessions(this.prisma);
    const tick = Math.floor(share * Math.max(0, match.tick - SPARED_TICKS));
    const cut = cuts[Math.floor(tick / CUT_TICKS)] as Cut;
    const { id, code } = await sessions.create({ edition: editionOf(playable), seed: match.seed, instructorId: null });
    await sessions.commit([
      {
        ...{ id, epoch: 0, tick, phase: "paused", outcome: null, cuts: [cut], tenures: [], players: [], chat: [] },
        events: match.events.slice(0, cut.checkpoint.events),
        inputs: match.inputs.filter((input) => input.tick < tick),
      },
    ]);
    return { id, code, play };
  }

  /** The tick after which each of the players' actions was applied, by the action's id. */
  async actionTicks(ids: string[]): Promise<Map<string, number>> {
    const where = { sessionId: { in: ids }, body: { contains: '"request":' } };
    const inputs = parseRows<LoggedInput>(await this.prisma.input.findMany({ where }));
    return new Map(inputs.map(({ request = "", tick }) => [request.replace(/^\d+:/, ""), tick]));
  }

  /** All that was recorded since the session was stocked. */
  async footage(sessionId: string): Promise<{ frames: Frame[]; events: Recorded[] }> {
    const query = { where: { sessionId }, ...inOrder };
    const reels = await this.prisma.reel.findMany(query);
    const events = parseRows<Recorded>(await this.prisma.event.findMany(query));
    return { frames: reels.flatMap(({ body }) => unpack<Reel>(body)), events };
  }

  /** The events and inputs stored after a tick, and their bytes with those of the packed frames. */
  async weigh(sessionId: string, from: number): Promise<{ rows: number; bytes: number }> {
    const where = { sessionId };
    const logs = [...(await this.prisma.event.findMany({ where })), ...(await this.prisma.input.findMany({ where }))];
    const lines = logs.map(({ body }) => body).filter((body) => JSON.parse(body).tick > from);
    const reels = await this.prisma.reel.findMany({ where });
    const frames = reels.flatMap(({ body }) => unpack<Reel>(body)).filter(({ tick }) => tick > from);
    return { rows: lines.length, bytes: Buffer.byteLength(lines.join("")) + pack(frames).length };
  }
}
