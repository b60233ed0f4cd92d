import { useCallback, useEffect, useRef, useState } from "react";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";

const ASK_EVERY_MS = 1_500;

/** What a path answers, kept fresh while the page is in view and `live` holds. A refusal leaves the last answer. */
export function useLive<Answer extends object>(path: string, live: (answer: Answer) => boolean, first?: Answer) {
  const [known, setKnown] = useState<{ answer?: Answer; refusal?: Refusal }>({ answer: first });
  const asked = useRef(0);
  const refresh = useCallback(async () => {
    const mine = ++asked.current;
    const answer = await ask<Answer>(path);
    if (mine === asked.current) setKnown((old) => (isRefusal(answer) ? { ...old, refusal: answer } : { answer }));
  }, [path]);

  const isLive = known.refusal ? known.refusal.refused !== "not-found" : !known.answer || live(known.answer);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let left = false;
    async function again() {
      if (!document.hidden) await refresh();
      if (isLive && !left) timer = setTimeout(again, ASK_EVERY_MS);
    }
    void again();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [refresh, isLive]);
  return { ...known, refresh };
}
