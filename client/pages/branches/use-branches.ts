import { useEffect, useState } from "react";
import type { Branches, SessionSummary } from "../../../shared/protocol/http.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { ask } from "../../api.ts";

const ASK_EVERY_MS = 4_000;

/** An ended session's branches, kept fresh while the page is in view. A failed request leaves the last answer. */
export function useBranches({ id, phase }: SessionSummary): SessionSummary[] {
  const [known, setKnown] = useState<Branches & { id: string }>();
  useEffect(() => {
    if (phase !== "ended") return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let left = false;
    async function refresh() {
      const answer = document.hidden ? undefined : await ask<Branches>(`sessions/${id}/branches`);
      if (left) return;
      if (answer && !isRefusal(answer)) setKnown({ ...answer, id });
      timer = setTimeout(refresh, ASK_EVERY_MS);
    }
    void refresh();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [id, phase]);
  return known?.id === id ? known.branches : [];
}
