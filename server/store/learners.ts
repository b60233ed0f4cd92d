import { randomBytes, randomUUID } from "node:crypto";
import { type Enrolment, MOST_LEARNERS, type Person, type RosterChange } from "../../shared/protocol/classes.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { reconcile } from "../rosters/reconcile.ts";
import { lockClass } from "./classes.ts";
import type { Prisma, PrismaClient } from "./generated/client.ts";

/** Time enough to change every learner of the largest class. */
const IMPORT_TIMEOUT_MS = 60_000;
const LESSONS_OFFERED = 3;

const newToken = () => randomBytes(18).toString("base64url");

/** Rosters, and the devices that personal links tie to them. */
export class Learners {
  constructor(private readonly prisma: PrismaClient) {}

  /** A `preview` stores nothing, and `add` refuses to change anyone who is on the roster. */
  async enrol(
    classId: string,
    people: Person[],
    mode: "merge" | "add" | "preview" = "merge",
  ): Promise<RosterChange[] | Refusal> {
    return this.prisma.$transaction(
      async (transaction) => {
        await lockClass(transaction, classId);
        const learners = await transaction.learner.findMany({ where: { classId }, orderBy: { id: "asc" } });
        const changes = reconcile(learners, people);
        if (learners.length + changes.filter(({ kind }) => kind === "new").length > MOST_LEARNERS)
          return refuse("limit-reached", `A class may have ${MOST_LEARNERS} learners.`);
        const listed = new Set(learners.filter((learner) => learner.listed).map(({ id }) => id));
        if (mode === "add" && changes.some((change) => change.kind !== "new" && listed.has(change.id)))
          return refuse("name-taken", "Someone with that email or name is on the roster.");
        if (mode !== "preview") await apply(transaction, classId, changes);
        return changes;
      },
      { timeout: IMPORT_TIMEOUT_MS },
    );
  }

  /** It also puts an unlisted learner on the roster. */
  async edit(classId: string, id: string, person: Person): Promise<Reply> {
    return this.prisma.$transaction(async (transaction) => {
      await lockClass(transaction, classId);
      const learners = await transaction.learner.findMany({ where: { classId }, select: { id: true, email: true } });
      if (!learners.some((learner) => learner.id === id)) return refuse("not-found");
      const email = person.email?.toLowerCase();
      if (email && learners.some((other) => other.id !== id && other.email?.toLowerCase() === email))
        return refuse("email-taken");
      await transaction.learner.update({ where: { id }, data: { ...person, listed: true } });
      return { ok: true };
    });
  }

  /** The old link stops working, and the devices that opened it are forgotten. */
  async renewLink(classId: string, id: string): Promise<{ token: string } | Refusal> {
    const token = newToken();
    const [{ count }] = await this.prisma.$transaction([
      this.prisma.learner.updateMany({ where: { id, classId }, data: { token } }),
      this.prisma.learnerDevice.deleteMany({ where: { learner: { id, classId } } }),
    ]);
    return count > 0 ? { token } : refuse("not-found");
  }

  /** A device is one learner in each class, so a shared tablet passes to whoever opened their link last. */
  async tie(token: string, device: string): Promise<Reply> {
    return this.prisma.$transaction(async (transaction) => {
      const [learner] = await transaction.$queryRaw<{ id: string; classId: string }[]>`
        SELECT id, "classId" FROM "Learner" WHERE token = ${token} FOR SHARE`;
      if (!learner) return refuse("link-used");
      await untie(transaction, device, { classId: learner.classId, id: { not: learner.id } });
      await transaction.learnerDevice.createMany({ data: { device, learnerId: learner.id }, skipDuplicates: true });
      return { ok: true };
    });
  }

  async forget(device: string): Promise<void> {
    await this.prisma.$transaction((transaction) => untie(transaction, device, {}));
  }

  async on(device: string): Promise<Enrolment[]> {
    const lessons = {
      where: { open: true },
      orderBy: { id: "desc" },
      take: LESSONS_OFFERED,
      select: { code: true, edition: { select: { title: true } } },
    } as const;
    const learners = await this.prisma.learner.findMany({
      where: { devices: { some: { device } } },
      orderBy: { id: "desc" },
      select: { id: true, name: true, class: { select: { name: true, lessons } } },
    });
    return learners.map(({ id, name, class: taught }) => ({
      id,
      name,
      className: taught.name,
      lessons: taught.lessons.map(({ code, edition }) => ({ code, title: JSON.parse(edition.title) })),
    }));
  }
}

/** In one statement. Prisma takes far longer over each row than the database does, and the journal waits meanwhile. */
async function apply(transaction: Prisma.TransactionClient, classId: string, changes: RosterChange[]): Promise<void> {
  const ids = risingIds(changes.length);
  const rows = changes
    .filter(({ kind }) => kind !== "unchanged")
    .map((change, place) => ({ ...change.person, id: "id" in change ? change.id : ids[place], token: newToken() }));
  await transaction.$executeRaw`
    INSERT INTO "Learner" (id, "classId", name, email, "group", profession, token)
    SELECT id, ${classId}, name, email, "group", profession, token
    FROM json_populate_recordset(NULL::"Learner", ${JSON.stringify(rows)}::text::json)
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, email = excluded.email, "group" = excluded."group",
      profession = excluded.profession, listed = true`;
}

/** UUIDs of version 7 (RFC 9562), as Prisma gives learners: their order is the roster's. */
function risingIds(length: number): string[] {
  const time = Date.now().toString(16).padStart(12, "0");
  return Array.from({ length }, () => `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15)}`).sort();
}

/** The device also stops standing for these learners at a lesson's door, or its next user would be taken for them. */
async function untie(transaction: Prisma.TransactionClient, device: string, learner: Prisma.LearnerWhereInput) {
  await transaction.attendance.updateMany({
    where: { device, learner: { ...learner, devices: { some: { device } } } },
    data: { device: "", freed: true },
  });
  await transaction.learnerDevice.deleteMany({ where: { device, learner } });
}
