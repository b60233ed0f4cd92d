import { Play } from "lucide-react";
import { DRILL_TARGET_SECONDS, type DrillReport } from "../../../../shared/games/day-camp/drill.ts";
import { Avatar } from "../parts/avatar.tsx";
import { Gauge } from "../parts/gauge.tsx";
import { useWording } from "../words/use-wording.ts";
import "./drill.css";

export function useResult(): (report: DrillReport) => string {
  const { say } = useWording();
  return ({ seconds, children }) =>
    children[0]?.seconds === null
      ? say("drill.failed", { seconds })
      : say("drill.result", { seconds, target: DRILL_TARGET_SECONDS });
}

/** For the debrief: each child's time to the gate, against the target. */
export function DrillTimes({ report, onPick }: { report: DrillReport; onPick(): void }) {
  const { say, name } = useWording();
  const resultOf = useResult();
  const most = Math.max(report.seconds, DRILL_TARGET_SECONDS) * 1.05;
  return (
    <section className="card stack">
      <h2>{say("drill.day", { day: report.day })}</h2>
      <p className="row">
        {resultOf(report)}
        <button type="button" className="button screen-only" onClick={onPick}>
          <Play />
          {say("drill.watch")}
        </button>
      </p>
      <ul className="camp-drill-times">
        {report.children.map(({ child, seconds, delay }) => {
          const time = seconds === null ? say("drill.never") : say("drill.seconds", { seconds });
          const tone = seconds === null || seconds > DRILL_TARGET_SECONDS ? "danger" : "good";
          return (
            <li key={child}>
              <Avatar who={child} size={28} />
              <strong>{name(child)}</strong>
              <Gauge label={time} value={seconds ?? most} most={most} target={DRILL_TARGET_SECONDS} tone={tone} />
              <span aria-hidden>{time}</span>
              <span className="soft">{say(`drill.did.${delay ?? "nothing"}`)}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
