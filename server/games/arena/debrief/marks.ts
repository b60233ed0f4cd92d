/** How one side is judged: its score, its objectives, and what it might do better. */

import type { Finding, Objective } from "../../../../shared/debrief.ts";
import type { Recorded } from "../../../../shared/event.ts";
import type { Details, PatrolAccount } from "../../../../shared/games/arena/details.ts";
import type { ArenaEvent } from "../../../../shared/games/arena/events.ts";
import { otherSide, PATROLS, type Patrol, type Side } from "../../../../shared/games/arena/ruleset.ts";
import { eventsOf } from "../../../../shared/observer/reading.ts";
import type { Phrase } from "../../../../shared/text.ts";
import { best, sum } from "../../../ai/range.ts";
import { lapseName, patrolName, sideName } from "../news.ts";
import type { State } from "../state.ts";

/** A patrol is a good buy from this worth, of which the best has 100. */
const GOOD_BUY = 70;
/** The result gives the first of these at most, and the share of the points the second. So any win beats any draw. */
const MARKS = { result: 70, points: 30 };

export const bestBuyOf = ({ worth }: Details) => best(PATROLS, (patrol) => worth[patrol]) as Patrol;

const totalOf = ({ sides }: Details, side: Side, figure: keyof PatrolAccount, patrols: readonly Patrol[] = PATROLS) =>
  sum(patrols.map((patrol) => sides[side].patrols[patrol][figure]));

/** Bringing the flag home counts as all the points. */
export function scoreOf({ result, sides }: Details, side: Side): number {
  const [own, other] = [sides[side].points, sides[otherSide(side)].points];
  const won = !result ? 0 : result.winner === null ? 0.5 : Number(result.winner === side);
  const share = result?.by === "flag" && won ? 1 : own / Math.max(1, own + other);
  return Math.round(MARKS.result * won + MARKS.points * share);
}

export function objectivesOf(details: Details, side: Side): Objective[] {
  const { result, worth, rounds } = details;
  const other = otherSide(side);
  const goodBuys = PATROLS.filter((patrol) => worth[patrol] >= GOOD_BUY);
  const met = {
    win: result?.winner === side,
    bargain: 2 * totalOf(details, side, "spent", goodBuys) > totalOf(details, side, "spent"),
    posts: sum(rounds.map((round) => round[side].posts - round[other].posts)) > 0,
    tags: totalOf(details, other, "lost") > totalOf(details, side, "lost"),
  };
  return Object.entries(met).map(([id, isMet]) => ({
    id,
    title: { key: `debrief.${id}` },
    outcome: !result ? "not-reached" : isMet ? "met" : "missed",
  }));
}

export function findingsOf(
  state: State,
  events: readonly Recorded<ArenaEvent>[],
  details: Details,
  side: Side,
): Finding[] {
  const { rules, worth, rounds, sides } = details;
  const own = events.filter(({ seat }) => seat === side);
  const findings: Finding[] = [];
  const find = (tick: number, key: string, params: Phrase["params"], objective?: string) => {
    const text = { key: `debrief.${key}`, params: { side: sideName(side), ...params } };
    findings.push({ text, tick, seats: [side], audience: "everyone", ...(objective && { objective }) });
  };

  const bestBuy = bestBuyOf(details);
  for (const patrol of PATROLS.filter((each) => worth[each] < GOOD_BUY)) {
    const first = own.find((event) => event.kind === "spending" && event.data.recruits.includes(patrol));
    const { spent } = sides[side].patrols[patrol];
    const params = { spent, patrol: patrolName(patrol), worth: worth[patrol], best: patrolName(bestBuy) };
    if (first) find(first.tick, "poor-buy", params, "bargain");
  }

  const behind = rounds.filter((round) => round[side].posts < round[otherSide(side)].posts);
  if (behind[0] && 2 * behind.length > rounds.length)
    find(behind[0].tick, "few-posts", { behind: behind.length, rounds: rounds.length }, "posts");

  const raid = events.find((event) => event.kind === "flag" && event.data.of === side);
  if (raid) find(raid.tick, "open-base", {});

  // The last turn's income, and some saved towards a dear recruit, are no hoard.
  const { tokens, children } = state.position.teams[side];
  const dearest = Math.max(...PATROLS.map((patrol) => rules.patrols[patrol].cost));
  if (details.result && rounds.length > 1 && tokens >= 2 * dearest && children.length < rules.mostChildren)
    find(state.tick, "hoard", { tokens });

  for (const { tick, data } of eventsOf(own, "lapse"))
    find(tick, `loses-${data.loses}`, { reason: lapseName(data.reason) });
  return findings;
}
