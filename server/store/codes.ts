import { randomInt } from "node:crypto";
import { CODE_LENGTH } from "../../shared/protocol/session.ts";
import type { Prisma } from "./generated/client.ts";

/** No vowel, so that a code spells nothing, and no character that reads like another. */
const CODE_ALPHABET = "BCDFGHJKMNPQRTVWXZ234679";

/** Sessions and lessons are joined from one field, so they share their codes. */
export async function freeCode(db: Prisma.TransactionClient): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
  const where = { where: { code } };
  return (await db.playSession.count(where)) + (await db.lesson.count(where)) === 0 ? code : freeCode(db);
}
