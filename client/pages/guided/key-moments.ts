import type { Debrief } from "../../../shared/debrief.ts";
import type { Recorded } from "../../../shared/event.ts";
import type { Chapter } from "../../../shared/observer/chapters.ts";
import type { Note } from "../../../shared/protocol/notes.ts";
import type { Text } from "../../../shared/text.ts";
import { holds, type Span } from "../review/timeline/scale.ts";
import { clipAround } from "./clip-span.ts";
import { MOST_MOMENTS } from "./pearls.ts";

/** `title` is null for a bookmark, whose words are among the notes. */
export type KeyMoment = {
  kind: "finding" | "missed" | "unreached" | "success" | "bookmark" | "warning" | "chapter";
  tick: number;
  title: Text | null;
};
type Material = Pick<Debrief, "findings" | "objectives"> & {
  notes: readonly Note[];
  events: readonly Pick<Recorded, "tick" | "text" | "tone" | "seat">[];
  chapters: readonly Chapter[];
  ticks: number;
};
type Candidate = KeyMoment & { weight: number };

/** A finding gains what it cost, and any moment gains `NOTED` for each person who marked it. */
const WEIGHTS = { finding: 30, missed: 25, unreached: 20, bookmark: 15, success: 10, warning: 5, chapter: 0 };
const NOTED = 8;

export const notesOn = (notes: readonly Note[], clip: Span): Note[] =>
  notes.filter(({ tick, shared }) => shared && holds(clip, tick));

/** The few moments worth a debrief's time, in their order. A success and a bookmark are among them if there is any. */
export function keyMomentsOf(material: Material): KeyMoment[] {
  const left = candidatesIn(material).sort((a, b) => b.weight - a.weight);
  const chosen: KeyMoment[] = [];
  const clipOf = ({ tick }: KeyMoment) => clipAround(tick, material.ticks);
  const isApart = (moment: KeyMoment) =>
    chosen.every((other) => !holds(clipOf(other), moment.tick) && !holds(clipOf(moment), other.tick));
  const isNew = (moment: KeyMoment) => chosen.every((other) => subjectOf(other) !== subjectOf(moment));
  const isNoted = (moment: KeyMoment) => notesOn(material.notes, clipOf(moment)).length > 0;
  const isSuccess = ({ kind }: KeyMoment) => kind === "success";
  function take(wanted: (moment: KeyMoment) => boolean): boolean {
    const found = left.find((moment) => !chosen.includes(moment) && wanted(moment));
    if (found) chosen.push(found);
    return found !== undefined;
  }

  take(({ kind }) => kind === "finding" || kind === "missed" || kind === "unreached");
  if (!take((moment) => isSuccess(moment) && isApart(moment))) take(isSuccess);
  if (!chosen.some(isNoted)) take((moment) => isNoted(moment) && isApart(moment));
  while (chosen.length < MOST_MOMENTS && take((moment) => isApart(moment) && isNew(moment)));
  return chosen.map(({ kind, tick, title }) => ({ kind, tick, title })).sort((a, b) => a.tick - b.tick);
}

/** The same phrase about another person is the same lesson. */
const subjectOf = ({ kind, title, tick }: KeyMoment) =>
  title === null
    ? tick
    : (kind === "finding" || kind === "warning") && "key" in title
      ? title.key
      : JSON.stringify(title);

function candidatesIn({ findings, objectives, notes, events, chapters, ticks }: Material): Candidate[] {
  const weighed = (moment: KeyMoment, points = 0): Candidate => {
    const authors = new Set(notesOn(notes, clipAround(moment.tick, ticks)).map(({ author }) => author.number));
    return { ...moment, weight: WEIGHTS[moment.kind] + points + NOTED * authors.size };
  };
  const explained = new Set(findings.map(({ objective }) => objective));
  // The words of a seat's event have no subject, so they make no title.
  const warnings = events.flatMap(({ tick, text, tone, seat }) =>
    tone === "warning" && text && !seat ? weighed({ kind: "warning", tick, title: text }) : [],
  );
  // Nothing leads up to the very start, and a chapter may be named after a warning that its peak does not show.
  const isTelling = ({ start, end, peak }: Chapter) =>
    peak > 0 && !warnings.some(({ tick }) => start <= tick && tick < end);
  return [
    ...findings.map(({ tick, text, points }) => weighed({ kind: "finding", tick, title: text }, points)),
    ...objectives.flatMap(({ id, title, outcome, tick: own }) => {
      // An objective without a moment of its own is settled at the end.
      const tick = own ?? ticks;
      if (outcome === "met") return weighed({ kind: "success", tick, title });
      if (explained.has(id)) return [];
      if (outcome === "missed") return weighed({ kind: "missed", tick, title });
      // Time ran out on it, but the game knows when the chance came.
      return outcome === "not-reached" && own !== undefined ? weighed({ kind: "unreached", tick, title }) : [];
    }),
    ...notes.filter(({ shared }) => shared).map(({ tick }) => weighed({ kind: "bookmark", tick, title: null })),
    ...warnings,
    ...chapters.filter(isTelling).map(({ peak, title }) => weighed({ kind: "chapter", tick: peak, title })),
  ];
}
