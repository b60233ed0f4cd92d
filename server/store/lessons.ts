import type { SeatId } from "../../shared/audience.ts";
import type { Lesson, LessonPage, LessonSummary, Plan, TeamSession } from "../../shared/protocol/lessons.ts";
import { FORMAT_VERSION, type Header, type LoggedInput } from "../../shared/recording/format.ts";
import { ticksIn } from "../../shared/time.ts";
import { freeCode } from "./codes.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";
import { unpack } from "./packing.ts";
import type { Edition, SavedSession } from "./records.ts";
import { asText, keepEdition, TRANSACTION } from "./sessions.ts";

const PAGE_SIZE = 30;

export type Present = {
  learnerId: string;
  name: string;
  group: string | null;
  profession: string | null;
  listed: boolean;
  device: string;
  team: number | null;
  removed: boolean;
};

export type Sitting = TeamSession & { seed: number; tick: number };

/** A lesson as it stands. `sittings` are all its sessions, oldest first. */
export type Roll = {
  open: boolean;
  round: number;
  plan: Plan;
  present: Present[];
  absent: string[];
  sittings: Sitting[];
};

export type NewTeam = {
  team: number;
  teamName: string | null;
  seed: number;
  /** The lesson's settings. */
  inputs: LoggedInput[];
  members: (Pick<Present, "learnerId" | "device" | "name"> & { seat: SeatId | null })[];
};

const forSummary = {
  edition: { select: { game: true, title: true } },
  _count: { select: { attendances: true } },
} as const;

const forSitting = {
  orderBy: { id: "asc" },
  omit: { outcome: true },
  include: { players: { where: { removed: false }, orderBy: { number: "asc" } } },
} as const;

/** Lessons and their teams, for instructors. It checks no one's rights: the routes do. */
export class Lessons {
  constructor(private readonly prisma: PrismaClient) {}

  async create(classId: string, edition: Edition, plan: Plan): Promise<{ id: string; code: string }> {
    await keepEdition(this.prisma, edition);
    const data = { classId, code: await freeCode(this.prisma), editionHash: edition.hash, plan: JSON.stringify(plan) };
    return this.prisma.lesson.create({ data, select: { id: true, code: true } });
  }

  async page(classId: string, after: string | undefined): Promise<LessonPage> {
    const rows = await this.prisma.lesson.findMany({
      where: { classId, ...(after ? { id: { lt: after } } : {}) },
      orderBy: { id: "desc" },
      take: PAGE_SIZE + 1,
      include: forSummary,
    });
    const lessons = rows.slice(0, PAGE_SIZE).map(summaryOf);
    return { lessons, next: rows.length > PAGE_SIZE ? (lessons.at(-1)?.id ?? null) : null };
  }

  async describe(id: string): Promise<Lesson> {
    const row = await this.prisma.lesson.findUniqueOrThrow({
      where: { id },
      include: {
        ...forSummary,
        edition: { omit: { scenario: true } },
        class: { select: { id: true, name: true } },
        sessions: forSitting,
      },
    });
    return {
      ...summaryOf(row),
      class: row.class,
      briefing: unpack<Header>(row.edition.header).briefing,
      plan: JSON.parse(row.plan),
      sessions: row.sessions.map(sittingOf).map(({ seed, tick, ...session }) => session),
    };
  }

  async scenarioOf(id: string): Promise<Pick<SavedSession, "game" | "rulesVersion" | "scenario">> {
    const { edition } = await this.prisma.lesson.findUniqueOrThrow({
      where: { id },
      select: { edition: { select: { game: true, rulesVersion: true, scenario: true } } },
    });
    return { ...edition, scenario: unpack(edition.scenario) };
  }

  /** Null once the lesson has been deleted. */
  async roll(id: string): Promise<Roll | null> {
    const learner = { select: { name: true, group: true, profession: true, listed: true } } as const;
    const row = await this.prisma.lesson.findUnique({
      where: { id },
      include: { attendances: { include: { learner }, omit: { lessonId: true, freed: true } }, sessions: forSitting },
    });
    if (!row) return null;
    const absent = await this.prisma.learner.findMany({
      where: { classId: row.classId, listed: true, attendances: { none: { lessonId: id } } },
      select: { name: true },
    });
    const { compare } = new Intl.Collator();
    return {
      ...{ open: row.open, round: row.round, plan: JSON.parse(row.plan), sittings: row.sessions.map(sittingOf) },
      present: row.attendances
        .map(({ learner, ...rest }) => ({ ...rest, ...learner }))
        .sort((a, b) => compare(a.name, b.name)),
      absent: absent.map(({ name }) => name).sort(compare),
    };
  }

  /** Adds teams to round `to`, all or none. False when the lesson is no longer at round `from`, or has one of them. */
  addTeams(lessonId: string, { from, to }: { from: number; to: number }, teams: NewTeam[]): Promise<boolean> {
    return this.prisma.$transaction(async (db) => {
      const [lesson] = await db.lesson.updateManyAndReturn({
        where: { id: lessonId, round: from },
        data: { round: to },
      });
      const twins = { lessonId, round: to, team: { in: teams.map(({ team }) => team) } };
      if (!lesson || (await db.playSession.count({ where: twins })) > 0) return false;
      const { classId, editionHash } = lesson;
      const { userId: instructorId } = await db.teacher.findFirstOrThrow({ where: { classId } });
      const { minutes }: Plan = JSON.parse(lesson.plan);
      for (const { members, inputs, ...team } of teams) {
        await db.playSession.create({
          select: { id: true },
          data: {
            ...{ ...team, lessonId, round: to, classId, instructorId, editionHash, formatVersion: FORMAT_VERSION },
            code: await freeCode(db),
            beatsLeft: minutes && ticksIn(minutes * 60),
            inputs: { createMany: { data: inputs.map(asText) } },
            players: { createMany: { data: members.map((member, index) => ({ ...member, number: index + 1 })) } },
          },
        });
        const learnerId = { in: members.map((member) => member.learnerId) };
        await db.attendance.updateMany({ where: { lessonId, learnerId }, data: { team: team.team } });
      }
      return true;
    }, TRANSACTION);
  }

  async close(id: string): Promise<void> {
    await this.prisma.lesson.updateMany({ where: { id }, data: { open: false } });
  }
}

function summaryOf(row: Prisma.LessonGetPayload<{ include: typeof forSummary }>): LessonSummary {
  const { id, code, open, edition } = row;
  return {
    ...{ id, code, open, game: edition.game, title: JSON.parse(edition.title) },
    ...{ createdAt: row.createdAt.toISOString(), rounds: row.round, attended: row._count.attendances },
  };
}

function sittingOf(row: Prisma.PlaySessionGetPayload<Omit<typeof forSitting, "orderBy">>): Sitting {
  const { id, phase, score, seed, tick, teamName, branchTick } = row;
  return {
    ...{ id, phase, score, seed, tick, teamName, round: row.round as number, team: row.team as number },
    branch: branchTick === null ? null : { parent: row.parentId, tick: branchTick },
    players: row.players.map(({ learnerId, name, seat }) => ({ learner: learnerId, name, seat })),
  };
}
