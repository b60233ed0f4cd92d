import { Offers } from "../offers.tsx";
import { isCalledFor, pictureOf } from "../picture.ts";
import type { TheatreProps } from "../props.ts";
import { useWording } from "../words/use-wording.ts";
import { ProtocolButton } from "./do-tab.tsx";
import { Goals, ProgressBar, RoomState } from "./standing.tsx";
import { Team } from "./team.tsx";
import { InHand, Interventions, WhatIf } from "./turn.tsx";

/** The panel of a scenario that is only a protocol, with no facts to share. */
export function ProtocolPanel(props: TheatreProps) {
  const { say } = useWording();
  const { menu, progress } = pictureOf(props.view);
  const others = menu.offers.filter((offer) => !isCalledFor(offer) && !offer.whatIf);
  if (!progress) return null;

  return (
    <div className="stack theatre-panel">
      <ProgressBar {...props} />
      {props.view.seat !== null && <Turn {...props} />}
      <WhatIf {...props} />
      <Team {...props} />
      <div className="pills">
        <ProtocolButton {...props} />
      </div>
      <div>
        {others.length > 0 && (
          <details>
            <summary>{say("panel.other")}</summary>
            <div className="stack tight">
              <p className="soft small">{say("panel.other-hint")}</p>
              <Offers {...props} offers={others} withPlace />
            </div>
          </details>
        )}
        <Goals {...props} />
        <RoomState {...props} />
      </div>
    </div>
  );
}

/** What the seat is doing, or what it should do next. */
function Turn(props: TheatreProps) {
  const { say } = useWording();
  const { menu, figureOf } = pictureOf(props.view);
  const doing = figureOf(props.view.seat)?.data.doing;
  const calledFor = menu.offers.filter(isCalledFor);
  const remedial = calledFor.some(({ standing }) => standing === "remedy");
  const next = calledFor.length === 0 ? "panel.waiting" : remedial ? "panel.remedy" : "panel.next";

  return (
    <section className="turn stack tight" aria-label={say("panel.next")}>
      <h3 aria-live="polite">{say(doing ? (doing.work ? "panel.doing" : "panel.walking") : next)}</h3>
      <InHand {...props} />
      {!doing && <Offers {...props} offers={calledFor} withPlace />}
      {!doing && calledFor.length === 0 && <p className="soft small">{say("panel.waiting-hint")}</p>}
      <Interventions {...props} />
    </section>
  );
}
