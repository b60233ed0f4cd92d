import { useState } from "react";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { useViewer } from "../viewer.tsx";
import { useWording } from "../words/use-wording.ts";
import { INTERLUDES } from "./registry.ts";
import "./offers.css";

type Props = Pick<Picture, "offers">;

function StartButton({ id, label, primary }: { id: string; label: string; primary?: boolean }) {
  const { act } = useViewer();
  const Icon = INTERLUDES[id]?.icon;
  return (
    <button
      type="button"
      className={primary ? "button primary" : "button"}
      onClick={() => act({ type: "start", interlude: id })}
    >
      {Icon && <Icon />}
      {label}
    </button>
  );
}

/** In the panel, everything that may be started. */
export function OfferButtons({ offers }: Props) {
  const { words } = useWording();
  if (!useViewer().acts || offers.length === 0) return null;
  return offers.map(({ id, name, text }) => (
    <div key={id} className="camp-actions camp-offer">
      <StartButton id={id} label={words(name)} />
      <p>{words(text)}</p>
    </div>
  ));
}

/** Over the world, until it is taken up or put off. */
export function Invitation({ offers }: Props) {
  const { say, words } = useWording();
  const [putOff, setPutOff] = useState<string[]>([]);
  const offer = offers.find(({ id, invited }) => invited && !putOff.includes(id));
  if (!useViewer().acts || !offer) return null;
  return (
    <section className="camp-invitation" aria-label={words(offer.name)}>
      <p role="status">{words(offer.text)}</p>
      <StartButton id={offer.id} label={words(offer.name)} primary />
      <button type="button" className="button quiet" onClick={() => setPutOff([...putOff, offer.id])}>
        {say("interlude.later")}
      </button>
    </section>
  );
}
