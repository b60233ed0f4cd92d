import type { Refusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";
import { reword } from "../classes/reword.ts";

/** Posts to one of a competition's routes. */
export function post<Answer extends object>(id: string, path: string, body: object = {}): Promise<Answer | Refusal> {
  return reword(ask<Answer>(`competitions/${id}/${path}`, body), {
    "name-taken": "competitions.refusal-name-taken",
    "limit-reached": "competitions.refusal-limit-reached",
    "already-started": "competitions.refusal-already-started",
    ended: "competitions.refusal-ended",
    "nobody-here": "competitions.refusal-nobody-here",
  });
}
