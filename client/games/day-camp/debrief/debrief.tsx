import { useState } from "react";
import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import type { AloneDetails, Details } from "../../../../shared/games/day-camp/review.ts";
import type { DebriefProps } from "../../contract.ts";
import { DrillTimes } from "../drill/times.tsx";
import { InterludeDebrief } from "../interludes/debriefs.tsx";
import { ChildrensDays } from "../review/childrens-days.tsx";
import { Friendships } from "../review/friendships.tsx";
import { WeekMoods } from "../review/week-moods.tsx";
import { ViewerProvider } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import { Emotions } from "./emotions.tsx";
import { Scores } from "./scores.tsx";
import { Secrets } from "./secrets.tsx";
import "./debrief.css";

type Props = DebriefProps<Backdrop, Details>;

export function Debrief({ details, ...props }: DebriefProps<Backdrop, Details | AloneDetails>) {
  return (
    <ViewerProvider backdrop={props.backdrop}>
      {"alone" in details ? (
        <div className="camp-debrief">
          <InterludeDebrief id={details.alone} details={details.details} onPick={props.onPick} />
        </div>
      ) : (
        <Sections {...props} details={details} />
      )}
    </ViewerProvider>
  );
}

function Sections({ details: { reviews, bonds, children, emotions, played = [], drills = [] }, onPick }: Props) {
  const { say } = useWording();
  const [day, setDay] = useState<number>();
  const opened = reviews.find((review) => review.day === day);
  return (
    <div className="camp-debrief">
      {reviews.length > 0 && (
        <>
          <section className="card stack">
            <h2>{say("debrief.days")}</h2>
            <Scores reviews={reviews} opened={day} onOpen={(chosen) => setDay(chosen === day ? undefined : chosen)} />
            <p className="soft small screen-only">{say("debrief.days-hint")}</p>
            {opened && <ChildrensDays days={opened.days} onPick={onPick} />}
          </section>
          <section className="card stack">
            <h2>{say("week.moods")}</h2>
            <WeekMoods reviews={reviews} />
          </section>
        </>
      )}
      {played.map(({ id, tick, details }) => (
        <InterludeDebrief key={tick} id={id} details={details} onPick={onPick} />
      ))}
      {drills.map((drill) => (
        <DrillTimes key={drill.tick} report={drill} onPick={() => onPick(drill.tick)} />
      ))}
      <section className="card stack">
        <h2>{say("bonds.title")}</h2>
        <Friendships everyone={children.map(({ child }) => child)} bonds={bonds} />
      </section>
      <section className="card stack">
        <h2>{say("debrief.children")}</h2>
        <Secrets known={children} />
      </section>
      {Object.keys(emotions).length > 0 && (
        <section className="card stack">
          <h2>{say("debrief.emotions")}</h2>
          <Emotions counts={emotions} />
        </section>
      )}
    </div>
  );
}
