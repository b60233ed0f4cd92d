import { allOf, commonestFirst, eventsOf, titled } from "../../observer/reading.ts";
import type { Localised, Text } from "../../text.ts";
import type { Backdrop } from "./backdrop.ts";
import type { TheatreMoment } from "./lens.ts";

const WORDS = {
  alarm: { en: "The monitor sounds", fr: "Le moniteur sonne" },
  crisis: { en: "Crisis declared", fr: "Crise annoncée" },
  stable: { en: "The patient is stable again", fr: "Le patient est de nouveau stable" },
  concern: { en: "A concern", fr: "Une inquiétude" },
  vote: { en: "Go or no-go", fr: "Feu vert ou non" },
  stray: { en: "Outside the protocol", fr: "Hors protocole" },
  sharing: { en: "The team shares what it knows", fr: "L’équipe partage ce qu’elle sait" },
  waiting: { en: "The team waits", fr: "L’équipe attend" },
} satisfies Record<string, Localised>;

type Stretch = Pick<TheatreMoment, "events"> & Record<"first" | "peak" | "last", TheatreMoment>;

/** What went wrong comes before what was done. */
export function titlesOf(backdrop: Backdrop, { first, peak, last, events }: Stretch): Text[] {
  const { acts, checklists, crises, objectives, topics } = backdrop;
  const when = (kind: (typeof events)[number]["kind"], words: Localised) =>
    events.some((event) => event.kind === kind) ? words : undefined;
  const under = (heading: Localised, words: Localised | undefined) => words && titled(heading, words);
  const deeds = eventsOf(events, "did").map(({ data }) => data);
  const lists = deeds.flatMap(({ act }) => Object.values(checklists).filter(({ items }) => items.includes(act)));
  const doneAt = (moment: TheatreMoment, id: string) =>
    allOf(moment, "progress")[0]?.data.objectives.find((objective) => objective.id === id)?.done ?? 0;
  const advanced = Object.keys(objectives).flatMap((id) =>
    Array.from({ length: doneAt(last, id) - doneAt(first, id) }, () => objectives[id]),
  );
  return [
    ...eventsOf(events, "declared").map(({ data }) => under(WORDS.crisis, crises[data.crisis])),
    when("alarmed", WORDS.alarm),
    when("stabilised", WORDS.stable),
    ...eventsOf(events, "raised").map(({ data }) => under(WORDS.concern, topics[data.concern.facts[0]?.topic ?? ""])),
    ...deeds.filter(({ standing }) => standing === "stray").map(({ act }) => under(WORDS.stray, acts[act]?.name)),
    when("voted", WORDS.vote),
    ...commonestFirst([...lists.map(({ name }) => name), ...advanced]),
    ...allOf(peak, "figure").map(({ data }) => acts[data.doing?.act ?? ""]?.name),
    ...deeds.map(({ act }) => acts[act]?.name),
    when("announced", WORDS.sharing),
    WORDS.waiting,
  ].filter((title) => title !== undefined);
}
