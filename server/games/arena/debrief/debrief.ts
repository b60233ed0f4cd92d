import type { Debrief } from "../../../../shared/debrief.ts";
import type { Recorded } from "../../../../shared/event.ts";
import type { Details } from "../../../../shared/games/arena/details.ts";
import type { ArenaEvent } from "../../../../shared/games/arena/events.ts";
import { byPatrol, bySide, SIDES } from "../../../../shared/games/arena/ruleset.ts";
import { mean } from "../../../ai/range.ts";
import { worthOf } from "../bots/worth.ts";
import { patrolName, resultText } from "../news.ts";
import type { Script } from "../script/script.ts";
import { botOf, featuredSide, type State } from "../state.ts";
import { bestBuyOf, findingsOf, objectivesOf, scoreOf } from "./marks.ts";
import { turningPointsOf } from "./turning-points.ts";

/** The session is judged by the people who played: by both on average, and by the chosen bot where there were none. */
export function debriefOf(script: Script, state: State, events: readonly Recorded<ArenaEvent>[]): Debrief {
  const { position, ledger, played } = state;
  const { result, rules, round, teams } = position;
  const worth = worthOf(rules);
  const details: Details = {
    result,
    rules,
    worth: byPatrol((patrol) => Math.round(100 * worth[patrol])),
    sides: bySide((side) => ({
      bot: played.includes(side) ? null : botOf(script, state, side),
      ...structuredClone(ledger.sides[side]),
      unspent: teams[side].tokens,
      points: teams[side].points,
    })),
    rounds: [...ledger.rounds],
    turningPoints: turningPointsOf(events, ledger.rounds),
  };
  const people = SIDES.filter((side) => played.includes(side));
  const judged = people.length > 0 ? people : [featuredSide(state)];
  const points = bySide((side) => teams[side].points);
  const summary = { key: "debrief.verdict", params: { round, ...points, patrol: patrolName(bestBuyOf(details)) } };
  return {
    score: Math.round(mean(judged.map((side) => scoreOf(details, side)))),
    ...(result && { verdict: { title: resultText(result), text: summary } }),
    // Two rivals share no objective, so each has only their own.
    objectives: judged.length === 1 ? judged.flatMap((side) => objectivesOf(details, side)) : [],
    findings: judged.flatMap((side) => findingsOf(state, events, details, side)).sort((a, b) => a.tick - b.tick),
    people: people.map((seat) => ({ seat, score: scoreOf(details, seat), objectives: objectivesOf(details, seat) })),
    details,
    figures: { winner: result?.winner ?? null, rounds: round, points, bots: bySide((side) => details.sides[side].bot) },
  };
}
