import type { Debrief, Finding, Objective } from "../../../../shared/debrief.ts";
import type { Upshot } from "../../../../shared/games/day-camp/interludes.ts";
import {
  type Crossing,
  type OutingDetails,
  SAFE_S,
  type TownStreet,
} from "../../../../shared/games/day-camp/outing.ts";
import type { Guide } from "../../../../shared/guide.ts";
import type { Phrase } from "../../../../shared/text.ts";
import { sum } from "../../../ai/range.ts";
import { listed, say, section } from "../../guide-words.ts";
import { nameOf } from "../state.ts";
import { LEADER, type Outing, phrase } from "./state.ts";
import { layoutOf } from "./town.ts";

/** Of a street's 100 points. A close call earns none at all, and neither does a street that the leader never decided. */
const POINTS = { safe: 70, tight: 30, looked: 15, together: 15, missed: -10, mostMissed: 2 };
/** Of the score, the rest being the streets' mean. */
const TOGETHER_SHARE = 0.15;
const PARENTS = { close: -8, left: -5, safe: 3, pleasedFrom: 80 };

function pointsOf({ grade, helped, looked, leftBehind, refused }: Crossing): number {
  if (helped || grade === "close") return 0;
  const missed = Math.min(POINTS.mostMissed, refused.filter((gap) => gap.missed).length);
  return (
    POINTS[grade] +
    (looked ? POINTS.looked : 0) +
    (leftBehind.length === 0 ? POINTS.together : 0) +
    POINTS.missed * missed
  );
}

/** Practice counts for nothing, and a street that was not reached counts as 0. */
function resultOf({ world, play }: Outing) {
  const { streets } = layoutOf(world.script);
  const crossings = play.crossings.map((crossing) => ({ ...crossing, points: pointsOf(crossing) }));
  const counted = crossings.filter(({ street }) => !streets[street]?.practice);
  const count = streets.filter(({ practice }) => !practice).length;
  const together = Math.round((100 * play.walked.together) / Math.max(1, play.walked.seconds));
  const total =
    (1 - TOGETHER_SHARE) * sum(counted.map(({ points }) => points)) + TOGETHER_SHARE * together * counted.length;
  const details: OutingDetails = { score: Math.round(total / count), together, crossings };
  const text = phrase("upshot", { safe: counted.filter(isSafe).length, streets: count, together });
  return { streets, counted, count, details, text };
}

const isSafe = ({ grade, helped }: Crossing) => grade === "safe" && !helped;

export function upshotOf(outing: Outing): Upshot<OutingDetails> {
  const { counted, details, text } = resultOf(outing);
  const parents = Object.keys(outing.play.pupils).flatMap((id) => {
    const reason = counted.some(({ grade }) => grade === "close")
      ? "close"
      : counted.some(({ leftBehind }) => leftBehind.includes(id))
        ? "left"
        : details.score >= PARENTS.pleasedFrom && "safe";
    return reason ? [[id, { text: phrase(`parent.${reason}`), points: PARENTS[reason] }] as const] : [];
  });
  return { text, parents: Object.fromEntries(parents), details };
}

export function debriefOf(outing: Outing): Debrief & { details: OutingDetails } {
  const { streets, counted, count, details, text } = resultOf(outing);
  const isComplete = counted.length === count;
  const throughout = (id: "looked" | "together", holds: (crossing: Crossing) => boolean): Objective => ({
    id,
    title: phrase(`objective.${id}`),
    outcome: counted.every(holds) ? (isComplete ? "met" : "not-reached") : "missed",
  });
  const crossed = streets.flatMap(({ name, practice }, index): Objective[] => {
    const crossing = counted.find(({ street }) => street === index);
    const objective = { id: `street-${index + 1}`, title: phrase("objective.street", { street: name, safe: SAFE_S }) };
    if (!crossing) return practice ? [] : [{ ...objective, outcome: "not-reached" }];
    return [{ ...objective, outcome: isSafe(crossing) ? "met" : "missed", tick: crossing.tick }];
  });
  const objectives = [
    ...crossed,
    throughout("looked", ({ looked }) => looked),
    throughout("together", ({ leftBehind }) => leftBehind.length === 0),
  ];
  const ending = counted.some(({ grade }) => grade === "close")
    ? "close"
    : objectives.every(({ outcome }) => outcome === "met")
      ? "safe"
      : "tight";
  return {
    score: details.score,
    ...(outing.world.state.ending ? { verdict: { title: phrase(`ending.${ending}`), text } } : {}),
    objectives,
    findings: counted.flatMap((crossing) => findingsOf(outing, streets[crossing.street] as TownStreet, crossing)),
    details,
    figures: {
      gaps: details.crossings.map(({ gap_s }) => gap_s),
      margins: details.crossings.map(({ margin_s }) => margin_s),
      together: details.together,
    },
  };
}

function findingsOf({ world }: Outing, { name: street }: TownStreet, crossing: Crossing): Finding[] {
  const { tick, grade, helped, looked, leftBehind, refused, margin_s } = crossing;
  const missed = refused.find((gap) => gap.missed);
  const child = listed(leftBehind.map((id) => nameOf(world, id)));
  const texts: (Phrase | false | undefined)[] = [
    !isSafe(crossing) && phrase(`log.${helped ? "helped" : grade}`, { street, margin: margin_s }),
    !looked && !helped && phrase("finding.unlooked", { street }),
    leftBehind.length > 0 && phrase(leftBehind.length > 1 ? "finding.left-several" : "finding.left", { street, child }),
    missed && !helped && phrase("finding.missed", { street, gap: missed.gap_s }),
  ];
  return texts.flatMap((text) => (text ? [{ text, tick, seats: [LEADER], audience: "everyone" }] : []));
}

export function guideOf({ world }: Outing): Guide {
  const lines = layoutOf(world.script).streets.map(({ name, needs_s }) =>
    say(
      [
        "{{name}}: the group takes {{needs}} s, so a gap of {{gap}} s is always enough.",
        "{{name}} : le groupe met {{needs}} s, donc un créneau de {{gap}} s suffit toujours.",
      ],
      { name, needs: needs_s, gap: needs_s + SAFE_S },
    ),
  );
  return {
    variant: null,
    sections: section(say(["The streets", "Les rues"]), lines),
    watchFor: [
      say([
        "Does the leader go by a vehicle’s distance alone, or by its speed too?",
        "La distance seule guide-t-elle le choix, ou aussi la vitesse ?",
      ]),
      say(["Do they step off because a passer-by does?", "Le groupe part-il parce qu’un passant s’engage ?"]),
      say(["Is every child in line first?", "Tous les enfants sont-ils d’abord en rang ?"]),
    ],
  };
}
