import type { ChildsDay, DayReview, Moment } from "../../../../shared/games/day-camp/review.ts";
import { LONG_MISSING_MINUTES } from "../../../../shared/games/day-camp/search.ts";
import { clamp, mean, sum } from "../../../ai/range.ts";
import { childrenAt, nameOf, type Person, type Today, type World } from "../state.ts";
import { choiceOf, dayOf } from "./clock.ts";
import { shareFor } from "./dilemma.ts";

/** A day spent in a mood of 0.6 scores 100. */
const POINTS_PER_MOOD = 50 / 0.6;
const POINTS = { wish: 14, chapter: 6, outburst: -8, grudge: -6, hungry: -10, exhausted: -8, missing: -8 };
/** The points needed for two to five stars, and what a parent pays at each. */
const STARS = [30, 45, 62, 78];
const PAY = [0, 1, 3, 5, 7];
/** Below the first, a parent wavers, and the next time withdraws the child. From the second, they are won back. */
const UNHAPPY = 35;
const REASSURED = 45;
export const CHILDRENS_SHARE = 0.6;
const NOTICED_NEED = 0.7;
/** Early in the day a mood is averaged over at least this many seconds, so that the first one does not swing the score. */
const FEWEST_SAMPLES = 120;

export function contentmentOf({ today: { moodTotal, samples } }: Person): number {
  return Math.round(clamp(50 + (POINTS_PER_MOOD * moodTotal) / Math.max(FEWEST_SAMPLES, samples), 0, 100));
}

/** During the day, a wish that can still be met counts for nothing, and nor does the state that the child is in. */
function reasonsOf(world: World, child: Person): ChildsDay["verdict"]["reasons"] {
  const closed = world.state.day.phase === "evening";
  const wish = world.state.day.wishes.find((each) => each.child === child.id);
  const granted = wish?.state === "met" || (closed && wish?.state === "open" && wish.aim.type === "apart");
  const reasons: [string, number][] = [
    ["wish-met", granted ? POINTS.wish : 0],
    ["wish-missed", wish && !granted && (closed || wish.state === "broken") ? -POINTS.wish : 0],
    ["chapter", POINTS.chapter * child.today.chapters],
    ["outburst", POINTS.outburst * Math.min(2, child.today.outbursts)],
    ["grudge", child.grudge ? POINTS.grudge : 0],
    ["hungry", closed && child.needs.food > NOTICED_NEED ? POINTS.hungry : 0],
    ["exhausted", closed && child.needs.rest > NOTICED_NEED ? POINTS.exhausted : 0],
    ["missing", wasLongMissing(world, child) ? POINTS.missing : 0],
    ["choice", shareFor(world, choiceOf(world)?.parents ?? {}, child.id)],
  ];
  return [
    ...reasons.map(([key, points]) => ({ text: { key: `verdict.${key}` }, points })),
    ...playedToday(world).flatMap(({ parents }) => parents[child.id] ?? []),
  ].filter(({ points }) => points !== 0);
}

const wasLongMissing = ({ state }: World, { id }: Person) =>
  state.lost.some(
    ({ day, child, minutes }) => day === state.day.number && child === id && minutes >= LONG_MISSING_MINUTES,
  );

const playedToday = ({ state }: World) => state.played.filter(({ day }) => day === state.day.number);

export const pointsOf = (world: World, child: Person) =>
  clamp(contentmentOf(child) + sum(reasonsOf(world, child).map(({ points }) => points)), 0, 100);

/** A child who was withdrawn on an earlier day counts as 0. */
export function scoresOf(world: World): Pick<DayReview, "score" | "children" | "parents"> {
  const gone = Object.values(world.state.people).filter(
    ({ stance, group }) => stance === "withdrawn" && group === null,
  );
  const over = (points: (child: Person) => number) => mean([...childrenAt(world).map(points), ...gone.map(() => 0)]);
  const [children, parents] = [over(contentmentOf), over((child) => pointsOf(world, child))];
  const score = CHILDRENS_SHARE * children + (1 - CHILDRENS_SHARE) * parents;
  return { score: Math.round(score), children: Math.round(children), parents: Math.round(parents) };
}

const momentOf = (moment: Today["best"]): Moment | null =>
  moment && { emotion: moment.emotion, what: moment.what, minute: moment.minute, tick: moment.tick };

function childsDay(world: World, child: Person): ChildsDay {
  const points = pointsOf(world, child);
  const stars = 1 + STARS.filter((least) => points >= least).length;
  const wavered = child.stance === "wavering";
  // Parents forgive the first day, which is for learning.
  const unhappy = points < UNHAPPY && world.state.day.number > 1;
  const stance = unhappy
    ? wavered
      ? "withdrawn"
      : "wavering"
    : wavered && points < REASSURED
      ? "wavering"
      : "staying";
  const variant = (world.state.day.number + Object.keys(world.script.children).indexOf(child.id)) % 3;
  const key = stance === "staying" ? `parent.${Math.max(2, stars)}.${variant}` : `parent.${stance}`;
  return {
    child: child.id,
    contentment: contentmentOf(child),
    moods: [...child.today.moods],
    best: momentOf(child.today.best),
    worst: momentOf(child.today.worst),
    verdict: {
      points,
      stars,
      says: { key, params: { child: nameOf(world, child.id) } },
      reasons: reasonsOf(world, child),
      pays: PAY[stars - 1] as number,
      stance,
    },
  };
}

export function reviewOf(world: World): DayReview {
  const { state, script } = world;
  const days = childrenAt(world).map((child) => childsDay(world, child));
  const { title, weather } = dayOf(world);
  const target = script.targets[state.day.number - 1] as number;
  return {
    day: state.day.number,
    title,
    weather,
    ...scoresOf(world),
    target,
    earned: sum(days.map(({ verdict }) => verdict.pays)),
    days,
    interludes: playedToday(world).map(({ text }) => text),
  };
}
