import { FastForward, Lightbulb, Workflow } from "lucide-react";
import type { Offer } from "../../../../shared/games/operating-room/entities.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { ActionButton } from "../action-button.tsx";
import { layOut } from "../documents/desk.ts";
import { groupBy } from "../grouping.ts";
import { actName } from "../names.ts";
import { Offers } from "../offers.tsx";
import { isCalledFor, pictureOf } from "../picture.ts";
import type { TheatreProps } from "../props.ts";
import { useWording } from "../words/use-wording.ts";
import { countWaiting } from "./messages.tsx";
import { Goals, ProgressBar, RoomState } from "./standing.tsx";
import { WhatIf } from "./turn.tsx";

const HINT_TICKS = ticksIn(20);
/** A list longer than this can be narrowed to one object. */
const SHORT_LIST = 6;

/** `place` narrows the list to one object, or with null to what is done on the spot. */
type Narrowing = { place: string | null | undefined; onPlace(place: string | null | undefined): void };

export function DoTab({ place, onPlace, ...props }: TheatreProps & Narrowing) {
  const { say, words } = useWording();
  const { view, act } = props;
  const { menu, huddle, figureOf } = pictureOf(view);
  const offers = menu.offers.filter((offer) => offer.act !== huddle?.checklist?.current);
  const calledFor = offers.filter(isCalledFor);
  const isBusy =
    countWaiting(view) > 0 || Boolean(figureOf(view.seat)?.data.doing) || huddle?.checklist?.leader === view.seat;
  const hint = view.events.findLast(({ kind, seat }) => kind === "hinted" && seat === view.seat);
  const others = offers.filter((offer) => !isCalledFor(offer) && !offer.whatIf);

  return (
    <>
      {menu.guided && (calledFor.length > 0 || !isBusy) && (
        <section className="stack tight" aria-label={say("panel.next")}>
          <h3>{say(calledFor.length > 0 ? "panel.next" : "panel.waiting")}</h3>
          <Offers {...props} offers={calledFor} withPlace />
          {calledFor.length === 0 && <p className="soft small">{say("do.idle")}</p>}
        </section>
      )}
      <WhatIf {...props} />
      <div className="pills">
        {menu.guided && (
          <ActionButton act={act} action={{ type: "hint" }}>
            <Lightbulb />
            {say("do.hint")}
          </ActionButton>
        )}
        {menu.guided && <ProtocolButton {...props} />}
        {menu.canSkip && (
          <ActionButton act={act} action={{ type: "skip" }}>
            <FastForward />
            {say("do.skip")}
          </ActionButton>
        )}
      </div>
      {hint?.text && view.tick - hint.tick < HINT_TICKS && (
        <p className="notice good small" role="status">
          <Lightbulb />
          {words(hint.text)}
        </p>
      )}
      <ByObject
        {...props}
        title={say(menu.guided ? "panel.other" : "do.menu")}
        offers={others}
        place={place}
        onPlace={onPlace}
      />
      <ProgressBar {...props} />
      <div>
        <Goals {...props} />
        <RoomState {...props} />
      </div>
    </>
  );
}

export function ProtocolButton({ backdrop, view }: TheatreProps) {
  const { say } = useWording();
  if (!backdrop.chart || !pictureOf(view).progress) return null;
  return (
    <button type="button" className="button" onClick={() => layOut(backdrop, "protocol")}>
      <Workflow />
      {say("do.protocol")}
    </button>
  );
}

/** Objects and acts are in alphabetical order, which says nothing of what should come first. */
function ByObject({
  title,
  offers,
  place,
  onPlace,
  ...props
}: TheatreProps & Narrowing & { title: string; offers: Offer[] }) {
  const { say, words, language } = useWording();
  const { backdrop } = props;
  const nameOf = ({ act }: Offer) => words(actName(backdrop, act));
  const sorted = offers.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), language));
  const groups = groupBy(sorted, ({ act }) => backdrop.acts[act]?.object ?? null)
    .map(([object, offers]) => {
      const name = backdrop.objects[object ?? ""]?.name;
      return { object, offers, name: name ? words(name) : say("panel.yourself") };
    })
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const narrowed = groups.filter(({ object }) => object === place);
  if (groups.length === 0) return null;

  return (
    <section className="by-object stack tight" aria-label={title}>
      <h3>{title}</h3>
      {(offers.length > SHORT_LIST || narrowed.length > 0) && (
        <fieldset className="pills" aria-label={say("do.where")}>
          {groups.map(({ object, name }) => (
            <button
              key={name}
              type="button"
              className="button"
              aria-pressed={object === place}
              onClick={() => onPlace(object === place ? undefined : object)}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
      {(narrowed.length > 0 ? narrowed : groups).map(({ name, offers }) => (
        <fieldset key={name} className="stack tight">
          <legend className="small">{name}</legend>
          <Offers {...props} offers={offers} />
        </fieldset>
      ))}
    </section>
  );
}
