import { Megaphone, OctagonX } from "lucide-react";
import { ActionButton } from "../action-button.tsx";
import { actName } from "../names.ts";
import { Offers, WorkBar } from "../offers.tsx";
import { pictureOf } from "../picture.ts";
import type { TheatreProps } from "../props.ts";
import { useWording } from "../words/use-wording.ts";

/** The act that the seat is carrying out, if any. */
export function InHand({ backdrop, view, act }: TheatreProps) {
  const { say, words } = useWording();
  const doing = pictureOf(view).figureOf(view.seat)?.data.doing;
  if (!doing) return null;
  return (
    <div className="doing">
      <div className="stack tight">
        <strong>{words(actName(backdrop, doing.act))}</strong>
        <WorkBar doing={doing} tick={view.tick} />
      </div>
      <ActionButton act={act} action={{ type: "stop" }}>
        {say("panel.stop")}
      </ActionButton>
    </div>
  );
}

/** The events that the diagram allows just now, and that nobody waits for. */
export function WhatIf(props: TheatreProps) {
  const { say } = useWording();
  const offers = pictureOf(props.view).menu.offers.filter(({ whatIf }) => whatIf);
  if (offers.length === 0) return null;
  return (
    <section className="stack tight" aria-label={say("panel.what-if")}>
      <h3>{say("panel.what-if")}</h3>
      <p className="soft small">{say("panel.what-if-hint")}</p>
      <Offers {...props} offers={offers} />
    </section>
  );
}

/** What a seat can do when the team has left the protocol. */
export function Interventions({ view, act }: TheatreProps) {
  const { say } = useWording();
  const { canObject, canHalt } = pictureOf(view).menu;
  return (
    <>
      {canObject && (
        <ActionButton act={act} action={{ type: "object" }}>
          <Megaphone />
          {say("panel.object")}
        </ActionButton>
      )}
      {canHalt && (
        <ActionButton act={act} action={{ type: "halt" }} look="danger">
          <OctagonX />
          {say("panel.halt")}
        </ActionButton>
      )}
    </>
  );
}
