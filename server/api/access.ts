import { z } from "zod";
import type { Account } from "../../shared/protocol/http.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Owners, Ownership } from "../store/archive.ts";
import type { Store } from "../store/store.ts";
import { accountOf, deviceOf, type Exchange } from "./exchange.ts";

/** The `:id` of a route. One that is no UUID is simply not found. */
export const byId = z.object({ id: z.string().max(100) });

export type Standing = Ownership & { account: Account | null; instructor: boolean };

export const isId = (id: string) => z.uuid().safeParse(id).success;
const outsider = (account: Account | null) => refuse(account ? "not-allowed" : "signed-out");

/** A class's sessions belong to whoever teaches it now, and practice sessions to the first account. */
export function instructs(account: Account | null, { instructorId, classId, teachers }: Owners): boolean {
  if (!account) return false;
  if (classId !== null) return teachers.includes(account.id);
  return instructorId === null ? account.first : instructorId === account.id;
}

/** A session's instructors and its own players, in any phase. A match's id is told only through its competition's link. */
export async function asParticipant(exchange: Exchange<{ id: string }>, store: Store): Promise<Standing | Refusal> {
  const { id } = exchange.input;
  const owned = isId(id) && (await store.archive.ownership(id, deviceOf(exchange)));
  if (!owned) return refuse("not-found");
  const account = await accountOf(exchange, store);
  const instructor = instructs(account, owned);
  const isWelcome = instructor || owned.players.length > 0 || owned.competitionId !== null;
  return isWelcome ? { ...owned, account, instructor } : outsider(account);
}

/** The one rule of who may open a session: its instructors at any time, and its own players once it has ended. */
export async function asReviewer(exchange: Exchange<{ id: string }>, store: Store): Promise<Standing | Refusal> {
  const standing = await asParticipant(exchange, store);
  return isRefusal(standing) || standing.instructor || standing.phase === "ended" ? standing : refuse("not-ended");
}

export async function asInstructor(
  exchange: Exchange<{ id: string }>,
  store: Store,
): Promise<(Standing & { account: Account }) | Refusal> {
  const standing = await asParticipant(exchange, store);
  if (isRefusal(standing)) return standing;
  const { account, instructor } = standing;
  return account && instructor ? { ...standing, account } : outsider(account);
}

export async function teacherOfClass(
  account: Account | null,
  classId: string,
  store: Store,
): Promise<Account | Refusal> {
  if (!account) return refuse("signed-out");
  const teachers = isId(classId) && (await store.archive.teachersOf(classId));
  if (!teachers) return refuse("not-found");
  return teachers.includes(account.id) ? account : refuse("not-allowed");
}

export async function teacherOfLesson(
  account: Account | null,
  lessonId: string,
  store: Store,
): Promise<Account | Refusal> {
  return teacherOfClass(account, (account && isId(lessonId) && (await store.archive.classOf(lessonId))) || "", store);
}

/** For a route whose `:id` is a class's. */
export async function asClassTeacher(exchange: Exchange<{ id: string }>, store: Store): Promise<Account | Refusal> {
  return teacherOfClass(await accountOf(exchange, store), exchange.input.id, store);
}

/** For a route whose `:id` is a lesson's. */
export async function asLessonTeacher(exchange: Exchange<{ id: string }>, store: Store): Promise<Account | Refusal> {
  return teacherOfLesson(await accountOf(exchange, store), exchange.input.id, store);
}
