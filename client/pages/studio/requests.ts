import type { Work } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask, send } from "../../api.ts";
import { reword } from "../classes/reword.ts";

/** A work is too large for a JSON body, so it goes as a file. */
export function sendWork<Answer extends object>(
  path: string,
  work: Work,
  signal?: AbortSignal,
): Promise<Answer | Refusal> {
  return send<Answer>(path, new Blob([JSON.stringify(work)]), signal);
}

/** Like `need`, with the studio's own words for someone whom it is not for. */
export async function needOwn<Answer extends object>(path: string): Promise<Answer> {
  const answer = await reword(ask<Answer>(path), {
    "signed-out": "studio.signed-out",
    "not-found": "studio.not-yours",
  });
  if (isRefusal(answer)) throw answer;
  return answer;
}
