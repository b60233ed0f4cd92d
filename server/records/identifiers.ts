import { createHash } from "node:crypto";
import type { Attendee } from "./played.ts";

/** A UUID of version 5 (RFC 9562, section 5.5): the same namespace and name always give the same. */
export function uuidOf(namespace: string, name: string): string {
  const bytes = createHash("sha1").update(namespace.replaceAll("-", ""), "hex").update(name).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** A learner has one across sessions. Anyone else, and a learner once erased, has a new one in each. */
export function pseudonymOf(session: string, { learnerId, number }: Pick<Attendee, "learnerId" | "number">): string {
  return learnerId === null ? uuidOf(session, `player/${number}`) : uuidOf(learnerId, "learner");
}
