import { useEffect, useMemo, useRef, useState } from "react";
import { REHEARSAL_RUNS, type RehearsalPlan, type Run, type Work } from "../../../shared/protocol/studio.ts";
import { isRefusal, type Refusal } from "../../../shared/refusal.ts";
import { rehearsalOf } from "../../../shared/rehearsal.ts";
import { sendWork } from "./requests.ts";

type Progress = { work: Work; runs: Run[]; plan: RehearsalPlan | undefined; isRunning: boolean; refusal?: Refusal };

const runsIn = (plan: RehearsalPlan | undefined) => plan?.runs ?? REHEARSAL_RUNS;

export type Rehearsing = ReturnType<typeof useRehearsal>;

/** The page asks for a few runs at a time, so a rehearsal stops with its page. */
export function useRehearsal(work: Work, checkedPlan: RehearsalPlan | undefined) {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const stale = progress?.work !== work;
  const unfinished = progress && !stale && progress.runs.length < runsIn(progress.plan) ? progress.runs : [];

  /** One that was stopped goes on from there, unless the work has changed. */
  async function start() {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    let runs = unfinished;
    // The check may be behind the work, so each answer has the last word.
    let plan = checkedPlan;
    setProgress({ work, runs, plan, isRunning: true });
    while (runs.length < runsIn(plan)) {
      const path = `studio/runs?first=${runs.length + 1}&last=${REHEARSAL_RUNS}`;
      const answer = await sendWork<Pick<Progress, "runs" | "plan">>(path, work, signal);
      if (signal.aborted) return;
      if (isRefusal(answer)) return setProgress({ work, runs, plan, isRunning: false, refusal: answer });
      runs = [...runs, ...answer.runs];
      plan = answer.plan;
      setProgress({ work, runs, plan, isRunning: runs.length < runsIn(plan) });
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
  const plan = progress?.plan ?? checkedPlan;
  return {
    rehearsal,
    all: runsIn(plan),
    plays: plan?.plays,
    isRunning,
    refusal,
    canGoOn: unfinished.length > 0,
    start,
    stop,
  };
}
