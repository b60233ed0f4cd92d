import { Accounts } from "../../server/store/accounts.ts";
import type { PrismaClient } from "../../server/store/generated/client.ts";
import type { Edition } from "../../server/store/records.ts";
import { keepEdition } from "../../server/store/sessions.ts";
import { PASSWORD } from "../../server/testing/device.ts";
import { planSchema } from "../../shared/protocol/lessons.ts";

/** 25 lessons of three rounds for eight teams of four. The other classes have as many, bar the last. */
export const PER_CLASS = 600;
const [PER_LESSON, TEAMS, PLAYERS] = [24, 8, 4];
export const INSTRUCTOR = { email: "instructor@example.org", password: PASSWORD };

/** A session that was really played, for others to copy. */
export type Model = { edition: Edition; outcome: string; tick: number };

/** Ids rise with the number, as real ones do with time. */
export const idOf = (number: number) => `00000000-0000-7000-8000-${String(number).padStart(12, "0")}`;
const sqlId = (number: string) => `'00000000-0000-7000-8000-' || lpad((${number})::text, 12, '0')`;
const series = (count: number) => `generate_series(0, ${Math.ceil(count) - 1}) n`;

/** One instructor who teaches every class. Lessons take the games in turn. No page reads logs or reels, so there are none. */
export async function fillSchool(prisma: PrismaClient, models: Model[], count: number): Promise<void> {
  const accounts = await Accounts.open(prisma);
  await accounts.signUp(await accounts.invite(true), { name: "Instructor", ...INSTRUCTOR });
  const { id: user } = await prisma.user.findFirstOrThrow();
  const run = (sql: string, ...values: unknown[]) => prisma.$executeRawUnsafe(sql, ...values);

  await run(`CREATE TABLE model (place int, hash text, outcome text, tick int, seats text[])`);
  for (const [place, { edition, outcome, tick }] of models.entries()) {
    await keepEdition(prisma, edition);
    const seats = edition.header.briefing.seats.map(({ id }) => id).join();
    await run(
      `INSERT INTO model VALUES ($1, $2, $3, $4, string_to_array($5, ','))`,
      place,
      edition.hash,
      outcome,
      tick,
      seats,
    );
  }
  const classes = Math.ceil(count / PER_CLASS);
  const learners = TEAMS * PLAYERS;
  const sessions = `${series(count)} JOIN model ON place = n / ${PER_LESSON} % ${models.length}`;
  const players = `${sessions}, generate_series(1, ${PLAYERS}) p`;
  const learner = `n / ${PER_CLASS} * ${learners} + n % ${TEAMS} * ${PLAYERS} + p - 1`;
  const inserts = [
    `"Class" (id, name) SELECT ${sqlId("n")}, 'Class ' || n FROM ${series(classes)}`,
    `"Teacher" ("classId", "userId") SELECT id, '${user}' FROM "Class"`,
    `"Learner" (id, "classId", name, email, token)
      SELECT ${sqlId("n")}, ${sqlId(`n / ${learners}`)}, 'Learner ' || n, n || '@example.org', 'token-' || n
      FROM ${series(classes * learners)}`,
    `"Lesson" (id, code, "classId", "editionHash", plan, round, open)
      SELECT ${sqlId("n")}, 'L' || n, ${sqlId(`n * ${PER_LESSON} / ${PER_CLASS}`)}, hash,
        '${JSON.stringify(planSchema.parse({}))}', ${PER_LESSON / TEAMS}, false
      FROM ${series(count / PER_LESSON)} JOIN model ON place = n % ${models.length}`,
    `"Attendance" ("lessonId", "learnerId", device)
      SELECT lesson.id, learner.id, learner.id FROM "Lesson" lesson JOIN "Learner" learner USING ("classId")`,
    `"PlaySession" (id, code, "formatVersion", "editionHash", seed, "instructorId", phase, tick, score, outcome,
        "classId", "lessonId", round, team)
      SELECT ${sqlId("n")}, 'S' || n, 1, hash, n, '${user}', 'ended', tick, n % 101, outcome,
        ${sqlId(`n / ${PER_CLASS}`)}, ${sqlId(`n / ${PER_LESSON}`)}, n % ${PER_LESSON} / ${TEAMS} + 1, n % ${TEAMS} + 1
      FROM ${sessions} ORDER BY n`,
    `"Player" ("sessionId", number, device, name, seat, "learnerId")
      SELECT ${sqlId("n")}, p, md5((${learner})::text), 'Learner ' || ${learner}, seats[p], ${sqlId(learner)} FROM ${players}`,
    `"Tenure" ("sessionId", sequence, tick, seat, player)
      SELECT ${sqlId("n")}, p - 1, 0, seats[p], p FROM ${players} WHERE seats[p] IS NOT NULL`,
  ];
  for (const insert of inserts) await run(`INSERT INTO ${insert}`);
  await run("DROP TABLE model");
}
