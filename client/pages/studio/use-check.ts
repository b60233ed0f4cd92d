import { useEffect, useState } from "react";
import type { Checked, Work } from "../../../shared/protocol/studio.ts";
import { isPassing, isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { sendWork } from "./requests.ts";

const PAUSE_MS = 400;
const RETRY_MS = 4_000;

export type Check = Checked & { isCurrent: boolean; refusal: Refusal | undefined };

/** The problems of a work, asked for once it has stood still for a moment. One request is under way at a time. */
export function useCheck(work: Work): Check {
  const [last, setLast] = useState<{ checked: Checked; work?: Work; refusal?: Refusal }>({
    checked: { problems: [], more: 0, found: {} },
  });
  const [isAsking, setAsking] = useState(false);

  useEffect(() => {
    const isAnswered = last.work === work;
    if (isAsking || (isAnswered && !(last.refusal && isPassing(last.refusal)))) return;
    async function check() {
      setAsking(true);
      const answer = await sendWork<Checked>("studio/checks", work);
      setLast(({ checked }) => (isRefusal(answer) ? { work, checked, refusal: answer } : { work, checked: answer }));
      setAsking(false);
    }
    const timer = setTimeout(check, isAnswered ? RETRY_MS : last.work ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [work, last, isAsking]);

  return { ...last.checked, isCurrent: last.work === work && !last.refusal, refusal: last.refusal };
}
