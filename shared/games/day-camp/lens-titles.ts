import { allOf, commonestFirst, eventsOf, titled } from "../../observer/reading.ts";
import type { Localised, Text } from "../../text.ts";
import type { Backdrop } from "./backdrop.ts";
import type { CampMoment } from "./lens.ts";

type Stretch = Pick<CampMoment, "events"> & Record<"first" | "peak" | "last", CampMoment>;

/** A day's first chapter has the day's own title. A later one is named for its loudest event, or for where people were. */
export function titlesOf({ characters, places }: Backdrop, { first, peak, events }: Stretch): Text[] {
  const { day = 1, phase = "morning" } = allOf(first, "camp")[0]?.data ?? {};
  const heading = { en: `Day ${day}`, fr: `Jour ${day}` };
  const nameOf = (who: string) => characters.find(({ id }) => id === who)?.name;
  const agenda = allOf(first, "agenda")[0]?.data.title;
  const outbursts = commonestFirst(eventsOf(events, "outburst").map(({ data }) => nameOf(data.child))).map(
    (child) => child && { en: `${child.en}’s power breaks out`, fr: `${child.fr} ne retient plus son pouvoir` },
  );
  const quarrels = eventsOf(events, "quarrel").map(({ data }) => {
    const [one, other] = data.between.map(nameOf);
    return one && other && { en: `${one.en} and ${other.en} quarrel`, fr: `${one.fr} et ${other.fr} se disputent` };
  });
  const crowded = commonestFirst(allOf(peak, "figure").map(({ data }) => places.find(({ id }) => id === data.place)));
  const subjects: (Localised | undefined)[] = [
    phase === "morning" ? agenda : undefined,
    phase === "evening" ? { en: "The parents come", fr: "Les parents arrivent" } : undefined,
    eventsOf(events, "alarm").length > 0 ? { en: "The fire drill", fr: "L’exercice incendie" } : undefined,
    ...outbursts,
    ...quarrels,
    ...eventsOf(events, "vignette").flatMap(({ data }) => (data.stage === "played" ? [data.name] : [])),
    ...crowded.map((place) => place?.name),
  ];
  return [...subjects.flatMap((subject) => (subject ? [titled(heading, subject)] : [])), heading];
}
