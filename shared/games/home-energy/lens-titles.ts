import { allOf, commonestFirst, eventsOf, titled } from "../../observer/reading.ts";
import type { Localised, Text } from "../../text.ts";
import type { Backdrop } from "./backdrop.ts";
import type { HomeMoment } from "./lens.ts";
import type { Kind } from "./plan.ts";

type Stretch = Pick<HomeMoment, "events"> & Record<"first" | "peak" | "last", HomeMoment>;

const COOKING = { en: "cooking", fr: "on cuisine" };
const DISHES = { en: "the dishes", fr: "la vaisselle" };
const LAUNDRY = { en: "the laundry", fr: "le linge" };

/** The most telling first. */
const CHORES: [Kind, Localised][] = [
  ["hob", COOKING],
  ["oven", COOKING],
  ["shower", { en: "showers", fr: "les douches" }],
  ["washer", LAUNDRY],
  ["dryer", LAUNDRY],
  ["line", LAUNDRY],
  ["sink", DISHES],
  ["dishwasher", DISHES],
  ["bed", { en: "off to bed", fr: "au lit" }],
  ["television", { en: "television", fr: "la télévision" }],
  ["window", { en: "windows and shutters", fr: "fenêtres et volets" }],
  ["heater", { en: "the heating", fr: "le chauffage" }],
  ["kettle", { en: "a hot drink", fr: "une boisson chaude" }],
];

/** With the hour at which each starts. */
const TIMES: [number, Localised][] = [
  [0, { en: "Night", fr: "Nuit" }],
  [5, { en: "Morning", fr: "Matin" }],
  [12, { en: "Afternoon", fr: "Après-midi" }],
  [18, { en: "Evening", fr: "Soir" }],
  [23, { en: "Night", fr: "Nuit" }],
];

/** The time of day, and what the household was busy with. A complication gives its own name. */
export function titlesOf({ plan, startSecond }: Backdrop, { first, last, events }: Stretch): Text[] {
  const secondAt = (moment: HomeMoment) => allOf(moment, "meter")[0]?.data.second ?? startSecond;
  const hour = ((secondAt(first) + secondAt(last)) / 2 / 3600) % 24;
  const [, heading] = TIMES.findLast(([from]) => from <= hour) as [number, Localised];
  const used = eventsOf(events, "use").map(({ data }) => plan.things.find(({ id }) => id === data.thing)?.kind);
  const people = [first, last].flatMap((moment) => allOf(moment, "person").map(({ data }) => data));
  const most = (share: typeof people) => share.length * 2 >= people.length && used.length < people.length * 2;
  const subjects = [
    most(people.filter(({ room }) => room === null)) && { en: "nobody at home", fr: "personne à la maison" },
    most(people.filter(({ asleep }) => asleep)) && { en: "the home sleeps", fr: "la maison dort" },
    eventsOf(events, "protest").length > 0 && { en: "a complaint", fr: "on se plaint" },
    ...commonestFirst(CHORES.filter(([kind]) => used.includes(kind)).map(([, words]) => words)),
    eventsOf(events, "advice").length > 0 && { en: "advice", fr: "des conseils" },
    { en: "a quiet spell", fr: "un moment calme" },
  ];
  return [
    ...eventsOf(events, "cue").flatMap(({ text }) => text ?? []),
    ...subjects.flatMap((subject) => (subject ? [titled(heading, subject)] : [])),
  ];
}
