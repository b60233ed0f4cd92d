import { isRefusal, type Reason, type Refusal } from "../../../shared/refusal.ts";
import { SITE, type SiteWords } from "../../texts/site.ts";

/** A reason's usual words speak of sessions. This gives a request's refusals words of their own. */
export async function reword<Answer extends object>(
  request: Promise<Answer | Refusal>,
  keys: Partial<Record<Reason, keyof SiteWords>>,
): Promise<Answer | Refusal> {
  const answer = await request;
  const key = isRefusal(answer) && keys[answer.refused as Reason];
  return key ? { ...answer, text: { en: (SITE.en as SiteWords)[key], fr: (SITE.fr as SiteWords)[key] } } : answer;
}
