import type { Debrief } from "../../../shared/debrief.ts";
import { type Point, positionAt } from "../../../shared/entity.ts";
import type { Recorded } from "../../../shared/event.ts";
import type { Details as ArenaDetails } from "../../../shared/games/arena/details.ts";
import type { ArenaEvent } from "../../../shared/games/arena/events.ts";
import { pointOf } from "../../../shared/games/arena/lens.ts";
import type { CampEvent } from "../../../shared/games/day-camp/events.ts";
import type { Details as CampDetails } from "../../../shared/games/day-camp/review.ts";
import type { Backdrop as Home } from "../../../shared/games/home-energy/backdrop.ts";
import type { Details as HomeDetails } from "../../../shared/games/home-energy/details.ts";
import type { HomeEvent } from "../../../shared/games/home-energy/events.ts";
import type { Kind } from "../../../shared/games/home-energy/plan.ts";
import type { Backdrop as Theatre } from "../../../shared/games/operating-room/backdrop.ts";
import type { Details as TheatreDetails } from "../../../shared/games/operating-room/details.ts";
import type { Recording } from "../../../shared/recording/format.ts";
import { entitiesAt } from "../../../shared/recording/playback.ts";
import type { Phrase, Text } from "../../../shared/text.ts";

/** What a debrief points to, with the place of whoever or whatever it concerns. Nothing here reads a potential. */
export type Notable = { tick: number; at: Point; what: string };

/** `where` is a figure's name or a point. Without one, as for a bill, no camera could show it. */
type Mention = { tick: number | null | undefined; where: string | Point | undefined; what: string };

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Findings, objectives, and each trouble's catch, onset, recognition and treatment. */
function inTheatre({ header, events }: Recording, { findings, objectives, details }: Debrief): Mention[] {
  const patient = Object.values((header.backdrop as Theatre).objects).find(({ model }) => model === "operating-table");
  const whoActed = (tick: Mention["tick"]) =>
    events.find((event) => event.tick === tick && event.seat)?.seat ?? patient?.at;
  return [
    ...findings.map(({ tick, seats: [seat, other] }) => ({
      tick,
      where: seat && !other ? seat : whoActed(tick),
      what: "finding",
    })),
    ...objectives.map(({ tick }) => ({ tick, where: whoActed(tick), what: "objective" })),
    ...(details as TheatreDetails).troubles.flatMap(({ caught, crisis }) => [
      { tick: caught?.tick, where: caught?.seat, what: "trouble" },
      { tick: crisis?.onset, where: patient?.at, what: "trouble" },
      ...[crisis?.recognised, crisis?.treated].map((tick) => ({ tick, where: whoActed(tick), what: "trouble" })),
    ]),
  ];
}

/** Findings, and each child's best and worst moment of each day. */
function inCamp(recording: Recording, { findings, details }: Debrief): Mention[] {
  const events = recording.events as Recorded<CampEvent>[];
  return [
    ...findings.map(({ tick, text }) => {
      const data = events.find((event) => event.tick === tick && same(event.text, text))?.data;
      return { tick, where: data && "child" in data ? data.child : undefined, what: "finding" };
    }),
    ...(details as CampDetails).reviews
      .flatMap(({ days }) => days)
      .flatMap(({ child, best, worst }) => [
        { tick: best?.tick, where: child, what: "best" },
        { tick: worst?.tick, where: child, what: "worst" },
      ]),
  ];
}

const PLACES_OF_TASKS: Record<string, Kind[]> = {
  "goal.shopping": ["fridge"],
  "goal.meal": ["table"],
  "goal.dishes": ["sink", "dishwasher"],
  "goal.laundry": ["dryer", "line"],
  "goal.shower": ["shower"],
};

/** "{{task}} by {{time}}" is about its task, and "{{choice}}, and more like it" about its choice. */
const unwrapped = (text: Text, param: string) => ((text as Phrase).params?.[param] ?? text) as Phrase;

/** The priced choices, when and where each was carried out, and the objectives that are chores, as each was met. */
function inHome(recording: Recording, { objectives, details }: Debrief): Mention[] {
  const { things, rooms } = (recording.header.backdrop as Home).plan;
  const events = recording.events as Recorded<HomeEvent>[];
  const placeOf = (event: HomeEvent | undefined) => {
    if (event?.kind === "advice") return event.data.to;
    if (event?.kind === "schedule") return rooms.find(({ id }) => id === event.data.room)?.middle;
    return things.find(({ id }) => event && "thing" in event.data && id === event.data.thing)?.at;
  };
  const choices = (details as HomeDetails).choices.map(({ seat, tick, text }) => {
    const choice = unwrapped(text, "choice");
    const isAdvice = choice.key === "did.advise";
    const done = events.find(
      (event) =>
        event.tick >= tick && event.seat === seat && (isAdvice ? event.kind === "advice" : same(event.text, choice)),
    );
    return { tick: done?.tick, where: placeOf(done), what: "choice" };
  });
  const chores = objectives.map(({ id, title }) => {
    const task = unwrapped(title, "task").key;
    const met = events.find((event) => event.kind === "goal" && event.data.goal === id && event.data.met);
    const places = things.filter(({ kind }) => PLACES_OF_TASKS[task]?.includes(kind)).map(({ at }) => at);
    const used = events.filter(({ tick }) => met && tick <= met.tick).map(placeOf);
    return { tick: met?.tick, where: used.findLast((at) => places.includes(at as Point)) ?? places[0], what: "chore" };
  });
  return [...choices, ...chores];
}

/** The turning points that happen somewhere: throws and flags. */
function inArena({ events }: Recording, { details }: Debrief): Mention[] {
  return (details as ArenaDetails).turningPoints.map(({ tick }) => {
    const [at] = (events as Recorded<ArenaEvent>[]).flatMap((event) =>
      event.tick === tick && (event.kind === "throw" || event.kind === "flag") ? [event.data.at] : [],
    );
    return { tick, where: at && pointOf(at), what: "turning point" };
  });
}

const READERS: Record<string, (recording: Recording, debrief: Debrief) => Mention[]> = {
  "operating-room": inTheatre,
  "day-camp": inCamp,
  "home-energy": inHome,
  arena: inArena,
};

/** Several mentions of one tick and place are one event. Someone who is not on the map then is left out. */
export function notableIn(recording: Recording): Notable[] {
  const read = READERS[recording.header.game];
  if (!read || !recording.outcome) throw new Error("This is no finished recording of a shipped game.");
  const notable = read(recording, recording.outcome.debrief).flatMap(({ tick, where, what }) => {
    if (typeof tick !== "number" || where === undefined) return [];
    if (typeof where !== "string") return [{ tick, at: where, what }];
    const motion = entitiesAt(recording, tick, "instructor").find(({ id }) => id === `figure:${where}`)?.motion;
    return motion ? [{ tick, at: positionAt(motion, tick), what }] : [];
  });
  return [...new Map(notable.map((event) => [[event.tick, event.at].join(), event])).values()];
}
