import { createHash, randomBytes } from "node:crypto";

export const hashOfToken = (token: string): string => createHash("sha256").update(token).digest("hex");

/** Only the hash is kept. 192 random bits need no slow one. */
export function newToken(): { token: string; tokenHash: string } {
  const token = `bot_${randomBytes(24).toString("base64url")}`;
  return { token, tokenHash: hashOfToken(token) };
}
