import { MOST_LEARNERS } from "../../shared/protocol/classes.ts";
import { type LessonDoor, MOST_ATTENDING, type Place } from "../../shared/protocol/lessons.ts";
import type { Header } from "../../shared/recording/format.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { wordsOf } from "../../shared/words.ts";
import { lockClass } from "./classes.ts";
import type { Learner, Prisma, PrismaClient } from "./generated/client.ts";
import { unpack } from "./packing.ts";
import { TRANSACTION } from "./sessions.ts";

export type Attending = { lessonId: string; learnerId: string };

/** "Curie, marie" is Marie Curie. */
const nameKey = (name: string) => wordsOf(name).sort().join(" ") || name;

/** Who has joined a lesson, and from which browser. A browser is one learner, and a learner one browser. */
export class Attendance {
  constructor(private readonly prisma: PrismaClient) {}

  async door(code: string, device: string): Promise<LessonDoor | null> {
    const lesson = await this.prisma.lesson.findUnique({
      where: { code },
      include: {
        edition: { select: { header: true } },
        class: {
          select: { name: true, learners: { where: { devices: { some: { device } } }, select: { name: true } } },
        },
        attendances: { where: { device }, include: { learner: { select: { name: true, listed: true } } } },
      },
    });
    if (!lesson) return null;
    const [own] = lesson.attendances;
    const place = own && !own.removed && own.team !== null ? await this.#placeOf(own) : null;
    return {
      ...{
        code,
        className: lesson.class.name,
        briefing: unpack<Header>(lesson.edition.header).briefing,
        open: lesson.open,
      },
      known: lesson.class.learners[0]?.name ?? null,
      you: own ? { ...own.learner, removed: own.removed, place } : null,
    };
  }

  async find(code: string, device: string): Promise<Attending | null> {
    return this.prisma.attendance.findFirst({
      where: { lesson: { code }, device },
      select: { lessonId: true, learnerId: true },
    });
  }

  async isLessonCode(code: string): Promise<boolean> {
    return (await this.prisma.lesson.count({ where: { code } })) > 0;
  }

  /** `typed` is a name or an email address. Without it, the device's personal link says who joins. */
  join(code: string, device: string, typed: string | undefined): Promise<Attending | Refusal> {
    return this.prisma.$transaction(async (db) => {
      const lesson = await db.lesson.findUnique({ where: { code } });
      if (!lesson) return refuse("unknown-code");
      if (!lesson.open) return refuse("ended");
      const { id: lessonId, classId } = lesson;
      await lockClass(db, classId);
      const attendances = await db.attendance.findMany({ where: { lessonId } });
      const earlier = attendances.find((each) => each.device === device);
      if (earlier?.removed) return refuse("removed");

      const learners = await db.learner.findMany({ where: { classId } });
      const linked = await db.learner.findFirst({ where: { classId, devices: { some: { device } } } });
      const named = typed === undefined ? linked : whoIs(typed, learners);
      if (isRefusal(named)) return named;
      const known = attendances.find((each) => each.learnerId === named?.id);
      if (known?.removed) return refuse("removed");
      if (known && known !== earlier && !known.freed && named?.id !== linked?.id) return refuse("name-taken");
      if (!known && (attendances.length >= MOST_ATTENDING || (!named && learners.length >= MOST_LEARNERS)))
        return refuse("limit-reached", `A lesson takes ${MOST_ATTENDING} learners, and a class ${MOST_LEARNERS}.`);
      const learner = named ?? (typed && (await db.learner.create({ data: { classId, name: typed, listed: false } })));
      if (!learner) return refuse("malformed", "A name is needed.");

      if (earlier && earlier !== known) await release(db, earlier);
      const attending = { lessonId, learnerId: learner.id };
      await db.attendance.upsert({
        where: { lessonId_learnerId: attending },
        create: { ...attending, device },
        update: { device, freed: false },
      });
      return attending;
    }, TRANSACTION);
  }

  async change(
    attending: Attending,
    data: { team?: number | null; removed?: boolean; freed?: boolean },
  ): Promise<void> {
    await this.prisma.attendance.updateMany({ where: attending, data });
  }

  async #placeOf({ lessonId, learnerId }: Attending): Promise<Place | null> {
    const player = await this.prisma.player.findFirst({
      where: { learnerId, removed: false, session: { lessonId } },
      orderBy: { sessionId: "desc" },
      include: { session: { select: { id: true, code: true, phase: true, round: true, team: true, teamName: true } } },
    });
    return player && ({ ...player.session, player: player.number } as Place);
  }
}

function whoIs(typed: string, learners: Learner[]): Learner | Refusal | null {
  const found = learners.filter(
    ({ name, email }) => email?.toLowerCase() === typed.toLowerCase() || nameKey(name) === nameKey(typed),
  );
  return found.length > 1 ? refuse("ambiguous-name") : (found[0] ?? null);
}

/** The browser now goes by another name. A mistyped one that never played leaves no trace. */
async function release(
  db: Prisma.TransactionClient,
  { lessonId, learnerId, team }: Attending & { team: number | null },
) {
  const where = { lessonId, learnerId };
  if (team !== null) return void (await db.attendance.updateMany({ where, data: { device: "", freed: true } }));
  await db.attendance.deleteMany({ where });
  await db.learner.deleteMany({
    where: { id: learnerId, listed: false, attendances: { none: {} }, players: { none: {} } },
  });
}
