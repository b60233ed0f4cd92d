import { BellRing, CircleCheck, TriangleAlert } from "lucide-react";
import { useRef } from "react";
import {
  type Delay,
  DRILL_TARGET_SECONDS,
  type Drill,
  laggardsOf,
  laggingIn,
} from "../../../../shared/games/day-camp/drill.ts";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { seated } from "../panel/alerts.ts";
import { ErrandButton } from "../panel/errands.tsx";
import { Avatar } from "../parts/avatar.tsx";
import { groupOf, useViewer } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import { useResult } from "./times.tsx";
import "./drill.css";

const MOST_SHOWN = 3;

type Props = { drill: Drill["data"]; picture: Picture; tick: number };

/** The clock and the roll while the alarm rings, with a button for each who lags. Then the result. */
export function DrillCard({ drill, picture, tick }: Props) {
  const { say, name } = useWording();
  const { reaches } = useViewer();
  const resultOf = useResult();
  const { since, roll, report } = drill;
  const seconds = Math.max(0, Math.floor((tick - since) / TICKS_PER_SECOND));
  const isWithinReach = ({ child }: { child: string }) => reaches(groupOf(picture.groups, child));
  const lagging = laggingIn(drill).sort((a, b) => Number(isWithinReach(b)) - Number(isWithinReach(a)));
  const slots = useRef<(string | null)[]>([]);
  slots.current = seated(
    slots.current,
    lagging.slice(0, MOST_SHOWN).map(({ child }) => child),
  );
  const safe = roll.filter(({ doing }) => doing === "safe").length;
  const isInTime = report !== null && report.seconds <= DRILL_TARGET_SECONDS;
  return (
    <section
      className={`camp-drill ${isInTime ? "in-time" : report ? "late" : "ringing"}`}
      aria-label={say("drill.title")}
    >
      <header>
        {isInTime ? <CircleCheck /> : report ? <TriangleAlert /> : <BellRing />}
        <strong>{say("drill.title")}</strong>
        <span role="status">{report ? resultOf(report) : say("drill.hint")}</span>
        {!report && (
          <>
            <span className="chip">{say("drill.count", { safe, all: roll.length })}</span>
            <span className={seconds > DRILL_TARGET_SECONDS ? "chip danger" : "chip"} role="timer">
              {say("drill.seconds", { seconds })}
            </span>
          </>
        )}
      </header>
      <ul>
        {report &&
          laggardsOf(report)
            .slice(0, MOST_SHOWN)
            .map(({ child, seconds, delay }) => (
              <li key={child}>
                <Avatar who={child} size={36} />
                <p>
                  <strong>
                    {name(child)} · {seconds === null ? say("drill.never") : say("drill.seconds", { seconds })}
                  </strong>
                  {say(`drill.did.${delay ?? "nothing"}`)}
                </p>
              </li>
            ))}
        {lagging.slice(0, MOST_SHOWN).map((each) => (
          <li key={each.child} style={{ gridArea: `1 / ${slots.current.indexOf(each.child) + 1}` }}>
            <Avatar who={each.child} size={36} face={picture.figures.get(each.child)?.face} />
            <p>
              <strong>{name(each.child)}</strong>
              {say(`drill.doing.${each.doing as Delay}`)}
            </p>
            {isWithinReach(each) && (
              <ErrandButton errand={{ type: "call-back", child: each.child }} desk={picture.desk} urged />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
