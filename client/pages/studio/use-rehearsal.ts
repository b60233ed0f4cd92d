import { useEffect, useMemo, useRef, useState } from "react";
import { REHEARSAL_RUNS, type Run, type Work } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { rehearsalOf } from "../../../shared/rehearsal.ts";
import { sendWork } from "./requests.ts";

type Progress = { work: Work; runs: Run[]; isRunning: boolean; refusal?: Refusal };

export type Rehearsing = ReturnType<typeof useRehearsal>;

/** The page asks for a few runs at a time, so a rehearsal stops with its page. Seeds start at 1, as `simulate`'s do. */
export function useRehearsal(work: Work) {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const stale = progress?.work !== work;
  const unfinished = progress && !stale && progress.runs.length < REHEARSAL_RUNS ? progress.runs : [];

  /** One that was stopped goes on from there, unless the work has changed. */
  async function start() {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    let runs = unfinished;
    setProgress({ work, runs, isRunning: true });
    while (runs.length < REHEARSAL_RUNS) {
      const path = `studio/runs?first=${runs.length + 1}&last=${REHEARSAL_RUNS}`;
      const answer = await sendWork<{ runs: Run[] }>(path, work, signal);
      if (signal.aborted) return;
      if (isRefusal(answer)) return setProgress({ work, runs, isRunning: false, refusal: answer });
      runs = [...runs, ...answer.runs];
      setProgress({ work, runs, isRunning: runs.length < REHEARSAL_RUNS });
    }
  }

  function stop() {
    running.current?.abort();
    setProgress((before) => before && { ...before, isRunning: false });
  }

  const runs = progress?.runs;
  const rehearsal = useMemo(() => (runs?.length ? { ...rehearsalOf(runs), stale } : undefined), [runs, stale]);
  const isRunning = progress?.isRunning ?? false;
  const refusal = stale ? undefined : progress?.refusal;
  return { rehearsal, isRunning, refusal, canGoOn: unfinished.length > 0, start, stop };
}
