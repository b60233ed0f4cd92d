import type { Debrief, Finding, Objective } from "../../../shared/debrief.ts";
import type { Recorded } from "../../../shared/event.ts";
import { DIRECTOR } from "../../../shared/games/day-camp/backdrop.ts";
import type { CampEvent } from "../../../shared/games/day-camp/events.ts";
import type { Details } from "../../../shared/games/day-camp/review.ts";
import { sum } from "../../ai/range.ts";
import { bondsOf } from "./scene/scene.ts";
import type { World } from "./state.ts";
import { chaptersOf } from "./week/aims.ts";

/** Findings are kept to what a debrief has time for. */
const OUTBURSTS_A_DAY = 2;

/** The week's score is the mean of its days. A day that was not played counts as 0. */
export function debriefOf(world: World, events: readonly Recorded<CampEvent>[]): Debrief {
  const { state, script } = world;
  const { reviews } = state;
  const details = detailsOf(world);
  const met = reviews.filter(({ score, target }) => score >= target).length;
  const count = (kind: CampEvent["kind"]) => events.filter((event) => event.kind === kind).length;
  const stories = details.children.filter(({ chapters }) => chapters.every(({ done }) => done)).length;
  const share = met / script.targets.length;
  const rank =
    state.ending === "closed"
      ? "closed"
      : share === 1
        ? "legendary"
        : share >= 0.7
          ? "fine"
          : share >= 0.4
            ? "mixed"
            : "poor";
  const params = { met, days: script.targets.length, stories, children: details.children.length };
  return {
    score: Math.round(sum(reviews.map(({ score }) => score)) / script.targets.length),
    ...(state.ending ? { verdict: { title: { key: `ending.${rank}` }, text: { key: "ending.text", params } } } : {}),
    objectives: script.targets.map((target, index): Objective => {
      const review = reviews[index];
      const title = { key: "objective.day", params: { day: index + 1, target } };
      const evening = events.find(
        (event) => event.kind === "phase" && event.data.day === index + 1 && event.data.phase === "evening",
      );
      if (!review || !evening) return { id: `day-${index + 1}`, title, outcome: "not-reached" };
      return { id: `day-${index + 1}`, title, outcome: review.score >= target ? "met" : "missed", tick: evening.tick };
    }),
    findings: findingsIn(events),
    details: { ...details, drills: drillsIn(events) },
    figures: {
      days: reviews.map(({ score }) => score),
      withdrawn: count("withdrawal"),
      outbursts: count("outburst"),
      quarrels: count("quarrel"),
      queueJumps: count("queue-jump"),
      missing: state.lost.map(({ minutes }) => minutes),
      discoveries: count("discovery"),
      chapters: count("chapter"),
      emotions: state.felt,
    },
  };
}

function drillsIn(events: readonly Recorded<CampEvent>[]): NonNullable<Details["drills"]> {
  const alarms = events.filter(({ kind }) => kind === "alarm");
  const ends = events.filter((event) => event.kind === "all-clear");
  return ends.map(({ data, tick }, at) => ({ ...data, tick: alarms[at]?.tick ?? tick }));
}

function findingsIn(events: readonly Recorded<CampEvent>[]): Finding[] {
  const outbursts = new Set<CampEvent>();
  let today: string[] = [];
  for (const event of events) {
    if (event.kind === "phase") today = [];
    if (event.kind !== "outburst" || today.includes(event.data.child) || today.length === OUTBURSTS_A_DAY) continue;
    today.push(event.data.child);
    outbursts.add(event);
  }
  return events
    .filter(
      (event) =>
        outbursts.has(event) ||
        event.kind === "missing" ||
        event.kind === "withdrawal" ||
        (event.kind === "wish" && !event.data.met),
    )
    .flatMap(({ text, tick }) => (text ? [{ text, tick, seats: [DIRECTOR], audience: "everyone" }] : []));
}

function detailsOf(world: World): Details {
  const { people, reviews, felt, played } = world.state;
  const children = Object.values(people).filter(({ role, stance }) => role === "child" && stance !== "expected");
  return {
    reviews,
    bonds: bondsOf(world, true),
    emotions: felt,
    played,
    children: children.map((child) => {
      const about = (type: string) =>
        child.secrets.filter((secret) => secret.type === type).map((secret) => secret.about);
      return {
        child: child.id,
        likes: about("likes"),
        dislikes: about("dislikes"),
        fears: about("fears"),
        found: child.secrets.filter(({ known }) => known).length,
        secrets: child.secrets.length,
        chapters: chaptersOf(world, child).map(({ hint, told }, index) =>
          index < child.story.told ? { text: told, done: true } : { text: hint, done: false },
        ),
      };
    }),
  };
}
