import { Bell, X, Zap } from "lucide-react";
import { useLayoutEffect, useRef } from "react";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { EmotionIcon } from "../figure/emotion-icon.tsx";
import { Avatar } from "../parts/avatar.tsx";
import { Fact } from "../parts/fact.tsx";
import { setSelected } from "../selection.ts";
import { groupOf, useViewer } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import { alertsFor } from "./alerts.ts";
import { Care, Regroup } from "./care.tsx";
import { GroupDesk } from "./group-desk.tsx";
import { Inside } from "./inside.tsx";
import { Nature, Notes } from "./nature.tsx";
import { Why } from "./why.tsx";

const STRENGTHS = ["feeling.mild", "feeling.mild", "feeling.clear", "feeling.strong"] as const;

/** With no emotion, a face shows the mood, which goes from -5 to 5. */
const temperOf = (mood: number) => (mood < -1 ? "feeling.low" : mood > 1 ? "feeling.high" : "feeling.calm");

/** Everything about one character, the most passing first. */
export function Sheet({ who, picture, tick }: { who: string; picture: Picture; tick: number }) {
  const { say, words, emotion } = useWording();
  const { seat, character, reaches } = useViewer();
  const { name, role, blurb } = character(who);
  const [figure, mind, page] = [picture.figures.get(who), picture.minds.get(who), picture.pages.get(who)];
  const group = groupOf(picture.groups, who);
  const isMissing = picture.search?.child === who;
  const cared = role === "child" && !isMissing && group && reaches(group);
  const alerts = picture.camp.phase === "day" ? alertsFor(picture, seat).length : 0;
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    header.current?.closest(".scrolls")?.scrollTo(0, 0);
  }, []);
  return (
    <>
      <header className="camp-who" ref={header}>
        <Avatar who={who} size={84} face={figure?.face} />
        <div>
          <h2>{words(name)}</h2>
          <p className="camp-who-feeling">
            {figure?.emotion && <EmotionIcon emotion={figure.emotion} size={22} />}
            {figure?.emotion
              ? say(STRENGTHS[figure.strength] ?? "feeling.strong", { emotion: emotion(figure.emotion) })
              : say(figure ? temperOf(mind?.mood ?? 0) : isMissing ? "mark.missing" : "feeling.away")}
          </p>
          <p className="camp-who-line">
            {figure?.surge ? (
              <Fact icon={Zap} tone="danger">
                <strong>{say("surge.level", { surge: figure.surge })}</strong>
              </Fact>
            ) : (
              words(blurb)
            )}
          </p>
        </div>
        <button
          type="button"
          className="button quiet"
          aria-label={say("sheet.close")}
          onClick={() => setSelected(null)}
        >
          <X />
          {alerts > 0 && (
            <span className="chip danger" title={say("alert.title")}>
              <Bell />
              {alerts}
            </span>
          )}
        </button>
      </header>
      {cared && <Care child={who} picture={picture} />}
      {role === "counsellor" && group && <GroupDesk group={group} picture={picture} />}
      {mind && <Why feeling={picture.feelings.get(who)} tick={tick} />}
      {cared && picture.camp.phase !== "evening" && <Regroup child={who} groups={picture.groups} />}
      {page && <Notes page={page} watched={picture.desk?.watching === who} />}
      {mind && <Inside mind={mind} />}
      {role !== "director" && <Nature who={who} story={page?.story} />}
    </>
  );
}
