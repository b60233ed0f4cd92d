import type { Debrief, Finding, Objective } from "../../../../shared/debrief.ts";
import { APPLES_A_ROUND, type HuntDetails, nameOfCell } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { Upshot } from "../../../../shared/games/day-camp/interludes.ts";
import { type Text, untranslated } from "../../../../shared/text.ts";
import { strain } from "../../../ai/behaviour/needs.ts";
import { sum } from "../../../ai/range.ts";
import { happen } from "../life/feelings.ts";
import { childrenAt, nameOf, personOf } from "../state.ts";
import { groundsOf } from "./grounds.ts";
import type { Hunting, Play } from "./play.ts";

/** For a game that lasts its whole time: the fun that it gives, the need for fun that it meets, and how much it tires. */
const FULL_GAME = { fun: 0.8, relief: 0.3, fatigue: 0.08 };
/** Every parent adds these points for a game that lasted at least this share of its time. */
const GOOD_GAME = { points: 3, share: 0.5 };
/** A crunch this few steps before the end is what lost the round. */
const TELLING_STEPS = 6;

const detailsOf = ({ seeker, hider, past }: Play): HuntDetails => ({
  seeker,
  hider,
  rounds: past.map(({ tick, isBlunder, ...round }) => round),
});

/** The children follow the game from the hedge, and enjoy it for as long as it lasts. */
export function upshotOf({ world, play }: Hunting): Upshot<HuntDetails> {
  const lasted = sum(play.past.map((round) => round.lasted));
  const share = lasted / sum(groundsOf(world.script).rounds.map(({ seconds }) => seconds));
  const isFound = play.past.some((round) => round.isFound);
  const children = lasted > 0 ? childrenAt(world) : [];
  for (const child of children) {
    strain(child.needs, "fun", -FULL_GAME.relief * share);
    strain(child.needs, "rest", FULL_GAME.fatigue * share);
    happen(world, { kind: "hide-and-seek", patient: child, does: { fun: FULL_GAME.fun * share } });
  }
  const seeker = personOf(world, play.seeker);
  if (isFound && lasted > 0) happen(world, { kind: "sought", patient: seeker, agent: seeker });
  const pleased = share >= GOOD_GAME.share ? children : [];
  return {
    text: {
      key: `hunt.upshot.${lasted === 0 ? "none" : isFound ? "found" : "safe"}`,
      params: { seeker: nameOf(world, play.seeker), lasted },
    },
    parents: Object.fromEntries(
      pleased.map(({ id }) => [id, { text: { key: "hunt.verdict" }, points: GOOD_GAME.points }]),
    ),
    details: detailsOf(play),
  };
}

/** The score is the mean of the rounds. One that was not played counts as 0. */
export function debriefOf(turn: Hunting): Debrief & { details: HuntDetails } {
  const { world, play } = turn;
  const { rounds } = groundsOf(world.script);
  const { past } = play;
  const won = past.filter(({ isFound }) => !isFound).length;
  const apples = sum(past.map((round) => round.apples));
  const verdict = {
    title: { key: `hunt.ending.${won === rounds.length ? "all" : won > 0 ? "some" : "none"}` },
    text: {
      key: "hunt.ending.text",
      params: { won, rounds: rounds.length, apples, most: APPLES_A_ROUND * rounds.length },
    },
  };
  return {
    score: Math.round(sum(past.map(({ points }) => points)) / rounds.length),
    ...(world.state.ending ? { verdict } : {}),
    objectives: rounds.map(({ seconds }, index): Objective => {
      const named = {
        id: `round-${index + 1}`,
        title: { key: "hunt.objective", params: { round: index + 1, seconds } },
      };
      const round = past[index];
      return round
        ? { ...named, outcome: round.isFound ? "missed" : "met", tick: round.tick }
        : { ...named, outcome: "not-reached" };
    }),
    findings: past.flatMap(({ tick }, index): Finding[] => {
      const text = whyFound(turn, index);
      return text ? [{ text, tick, seats: [play.seat], audience: "everyone", objective: `round-${index + 1}` }] : [];
    }),
    details: detailsOf(play),
    figures: { won, apples, lasted: past.map(({ lasted }) => lasted) },
  };
}

function whyFound({ world, play }: Hunting, index: number): Text | undefined {
  const { isFound, isBlunder, steps } = play.past[index] as Play["past"][number];
  if (!isFound || (play.isGivenUp && index === play.past.length - 1)) return undefined;
  const params = { round: index + 1, seeker: nameOf(world, play.seeker) };
  const last = steps.at(-1);
  if (!last) return { key: "hunt.finding.late", params };
  if (isBlunder) return { key: "hunt.finding.walked", params };
  const noise = steps.slice(-TELLING_STEPS).findLast((step) => step.noise)?.noise;
  if (noise?.cause !== "leaves")
    return { key: "hunt.finding.expected", params: { ...params, odds: Math.max(1, Math.floor(last.odds / 10)) } };
  const cell = untranslated(nameOfCell(groundsOf(world.script).hedges, noise.cell));
  return { key: "hunt.finding.leaves", params: { ...params, cell } };
}
