import type { Work } from "../../../shared/protocol/studio.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import { send } from "../../api.ts";

/** A work is too large for a JSON body, so it goes as a file. */
export function sendWork<Answer extends object>(
  path: string,
  work: Work,
  signal?: AbortSignal,
): Promise<Answer | Refusal> {
  return send<Answer>(path, new Blob([JSON.stringify(work)]), signal);
}
