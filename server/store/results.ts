import type { ClassResults, LessonReport, Scope } from "../../shared/protocol/records.ts";
import { without } from "../../shared/recording/abandoned.ts";
import type { Checkpoint, LoggedInput } from "../../shared/recording/format.ts";
import type { Language, Localised } from "../../shared/text.ts";
import { progressOf, scenarioResults } from "../records/figures.ts";
import { participantsOf } from "../records/played.ts";
import { resultsApart, type Spreadsheet } from "../records/spreadsheets.ts";
import { statementsOf } from "../records/statements.ts";
import type { Reader } from "../records/table.ts";
import type { Phrasebook } from "../records/words.ts";
import type { PrismaClient } from "./generated/client.ts";
import { pack, parseRows, unpack } from "./packing.ts";
import { PlayedSessions, within } from "./played.ts";
import { inOrder } from "./sessions.ts";

/** What ended sessions come to. The rooms' thread only passes them on. */
export class Results {
  readonly #played: PlayedSessions;

  constructor(private readonly prisma: PrismaClient) {
    this.#played = new PlayedSessions(prisma);
  }

  /** `ClassResults` as gzipped JSON. */
  async ofClass(id: string, phrasebook: Phrasebook): Promise<Uint8Array> {
    const { name, learners } = await this.prisma.class.findUniqueOrThrow({
      where: { id },
      select: { name: true, learners: { select: { id: true, name: true, group: true } } },
    });
    const sessions = await this.#played.of({ kind: "classes", id }, phrasebook);
    const progress = progressOf(sessions);
    return pack({
      name,
      scenarios: scenarioResults(sessions),
      learners: learners.map((learner) => ({ ...learner, steps: progress.get(learner.id) ?? [] })),
    } satisfies ClassResults);
  }

  async ofLesson(id: string, phrasebook: Phrasebook): Promise<LessonReport> {
    const scope = { kind: "lessons", id } as const;
    const lesson = await this.prisma.lesson.findUniqueOrThrow({
      where: { id },
      select: { createdAt: true, class: { select: { id: true, name: true } }, edition: { select: { title: true } } },
    });
    const unfinished = await this.prisma.playSession.count({
      where: { lessonId: id, branchTick: null, phase: { not: "ended" } },
    });
    const sessions = await this.#played.of(scope, phrasebook);
    const notes = await this.#sharedNotes(scope);
    const teams = sessions
      .filter(({ branchTick }) => branchTick === null)
      .map((played) => ({
        ...{ session: played.id, round: played.round ?? 1, team: played.team ?? 1, teamName: played.teamName },
        ...{ score: played.score, ending: played.ending },
        people: participantsOf(played)
          .filter(({ removed }) => !removed)
          .map(({ number, name, roles, personalScore }) => ({ number, name, roles, personalScore })),
        missed: played.goals.filter(({ outcome }) => outcome === "missed").map(({ title }) => title),
        notes: notes.filter(({ sessionId }) => sessionId === played.id).map(({ sessionId: _, ...note }) => note),
      }));
    return {
      ...{ class: lesson.class, title: JSON.parse(lesson.edition.title), createdAt: lesson.createdAt.toISOString() },
      ...{ scenarios: scenarioResults(sessions), unfinished },
      teams: teams.sort((one, other) => one.round - other.round || one.team - other.team),
    };
  }

  async spreadsheet(scope: Scope, format: Spreadsheet, reader: Reader, phrasebook: Phrasebook): Promise<Uint8Array> {
    const sessions = await this.#played.of(scope, phrasebook);
    const learners = await this.prisma.learner.findMany({
      where: { players: { some: { session: within(scope) } } },
      select: { id: true, name: true, email: true, group: true },
    });
    return resultsApart({ sessions, learners, notes: await this.#sharedNotes(scope) }, format, reader);
  }

  /** The ids of the sessions that have ended, oldest first. */
  async ended(scope: Scope): Promise<string[]> {
    const where = { ...within(scope), phase: "ended" } as const;
    const rows = await this.prisma.playSession.findMany({ where, orderBy: { id: "asc" }, select: { id: true } });
    return rows.map(({ id }) => id);
  }

  /** Each as JSON text. There are none for a session that has not ended, or has just been deleted. */
  async statements(id: string, phrasebook: Phrasebook): Promise<string[]> {
    const [played] = await this.#played.of({ kind: "sessions", id }, phrasebook);
    if (!played) return [];
    const where = { sessionId: id };
    const rows = await this.prisma.input.findMany({ where, ...inOrder, select: { body: true } });
    const last = await this.prisma.checkpoint.findFirst({ where, orderBy: { sequence: "desc" } });
    const inputs = without(parseRows<LoggedInput>(rows), last ? unpack<Checkpoint>(last.body).abandoned?.inputs : []);
    return statementsOf(played, inputs).map((statement) => JSON.stringify(statement));
  }

  /** What a file is named after: a class's name, or else a scenario's title and the day. */
  async subject({ kind, id }: Scope, language: Language): Promise<string> {
    const where = { id };
    if (kind === "classes") return (await this.prisma.class.findUniqueOrThrow({ where })).name;
    const select = { createdAt: true, edition: { select: { title: true } } } as const;
    const { createdAt, edition } = await (kind === "lessons"
      ? this.prisma.lesson.findUniqueOrThrow({ where, select })
      : this.prisma.playSession.findUniqueOrThrow({ where, select }));
    return `${(JSON.parse(edition.title) as Localised)[language]} ${createdAt.toISOString().slice(0, 10)}`;
  }

  #sharedNotes(scope: Scope) {
    return this.prisma.note.findMany({
      where: { session: within(scope), shared: true, text: { not: "" } },
      orderBy: [{ tick: "asc" }, { id: "asc" }],
      select: { id: true, sessionId: true, tick: true, text: true },
    });
  }
}
