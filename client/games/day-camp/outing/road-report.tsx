import { Bike, Car } from "lucide-react";
import { useMemo } from "react";
import { type Oncoming, oncoming } from "../../../../shared/games/day-camp/oncoming.ts";
import type { OutingPicture, Town } from "../../../../shared/games/day-camp/outing.ts";
import { useTownWording } from "./props.ts";

const MOST_LISTED = 3;
const HERE_M = 5;

/** An eye judges distance less well the further off a thing is. */
const roughly = (metres: number) => (metres < 40 ? 5 * Math.round(metres / 5) : 10 * Math.round(metres / 10));

/**
 * What the leader sees, in words. Like the picture, it holds only the side that they are looking at, and it never says
 * whether to go.
 */
export function RoadReport({ town, picture, tick }: { town: Town; picture: OutingPicture; tick: number }) {
  const { say } = useTownWording();
  const { phase, look } = picture;
  const street = town.streets[picture.street];
  const side = phase === "kerb" && (look === "left" || look === "right") ? look : undefined;
  const all = side && street ? oncoming(picture, street, tick).filter(({ lane }) => lane.from === side) : [];
  // The first in each lane is never left out.
  const firsts = all.filter((each) => all.find(({ lane }) => lane === each.lane) === each);
  const others = all.filter((each) => !firsts.includes(each)).slice(0, Math.max(0, MOST_LISTED - firsts.length));
  const seen = all.filter((each) => firsts.includes(each) || others.includes(each));
  const wordsFor = ({ lane: { kind, kmh }, away_m }: Oncoming) =>
    away_m < HERE_M ? say(`road.${kind}.here`) : say(`road.${kind}`, { metres: roughly(away_m), kmh });
  const heading = side
    ? say(`road.${side}`)
    : phase === "walking" || phase === "arrived"
      ? say("road.walking", { place: street?.name ?? town.destination })
      : say(phase === "kerb" ? "road.unseen" : `road.${phase}`);

  // A screen reader is told when the leader turns and when a lane has a new first vehicle, not at every metre.
  const occasion = [heading, ...firsts.map(({ id }) => id).sort()].join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the words are meant to stay as they were until the next occasion
  const spoken = useMemo(
    () => [heading, ...firsts.map(wordsFor), side && firsts.length === 0 ? say("road.clear") : ""].join(" "),
    [occasion],
  );
  return (
    <section className="town-road" aria-label={say("road")}>
      <p className="camp-unseen" role="status">
        {spoken}
      </p>
      <strong>{heading}</strong>
      {side && seen.length === 0 && <p>{say("road.clear")}</p>}
      {seen.map((each) => (
        <p key={each.id}>
          {each.lane.kind === "car" ? <Car /> : <Bike />}
          {wordsFor(each)}
        </p>
      ))}
    </section>
  );
}
