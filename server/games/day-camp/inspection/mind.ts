import { CHECK_GROUPS, type Check, TRAITS } from "../../../../shared/affect.ts";
import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Feeling } from "../../../../shared/games/day-camp/entities.ts";
import { explain } from "../../../../shared/games/day-camp/explain.ts";
import { TRAIT_NAMES } from "../../../../shared/games/day-camp/phrases/behaviour.ts";
import type { Appraised, Gauges, Inspection, Panel } from "../../../../shared/inspection.ts";
import type { Text } from "../../../../shared/text.ts";
import { unit } from "../../../ai/range.ts";
import { say } from "../../guide-words.ts";
import { factsPanel, figure, percent } from "../../inspection.ts";
import { SURGE_STEPS } from "../life/powers.ts";
import type { Person, World } from "../state.ts";
import { nameOf, WORDS } from "./words.ts";

const MOST_BONDS = 6;
const LEAST_BOND = 0.05;

type Gauge = Gauges["gauges"][number];

const gauge = (name: Text, share: number): Gauge => ({ name, share: unit(share), reading: percent(unit(share)) });
/** For a level from -1 to 1. */
const signed = (name: Text, level: number): Gauge => ({
  name,
  share: unit((level + 1) / 2),
  reading: figure(level, 2),
  pressing: level < 0,
});

export function feelingTab(backdrop: Backdrop, { lead, mind, surge, role }: Person): Inspection["tabs"][number] {
  const power = { ...gauge(say(WORDS.surge), surge), pressing: SURGE_STEPS.some((least) => surge >= least) };
  const gauges = [
    gauge(say(WORDS.intensity), lead?.intensity ?? 0),
    signed(say(WORDS.mood), mind.mood),
    ...(role === "child" ? [power] : []),
  ];
  return {
    title: say(WORDS.feeling),
    panels: [
      { kind: "gauges", title: say(WORDS.state), gauges },
      { kind: "appraisal", title: say(WORDS.appraisal), feeling: lead && appraised(backdrop, lead.shown) },
    ],
  };
}

function appraised(backdrop: Backdrop, feeling: Feeling["data"]): Appraised["feeling"] {
  const { what, urge, checks } = explain(backdrop, feeling);
  return {
    what,
    urge,
    blend: feeling.blend.map(([emotion, percent]) => ({ emotion: { key: `emotion.${emotion}` }, percent })),
    groups: Object.entries<readonly Check[]>(CHECK_GROUPS).map(([group, members]) => ({
      title: { key: `check-group.${group}` },
      checks: checks.flatMap(({ check, ...made }) => (members.includes(check) ? [made] : [])),
    })),
  };
}

export function natureTab(world: World, { mind, secrets }: Person): Inspection["tabs"][number] {
  const drawn = (["likes", "dislikes", "fears", "friend", "rival"] as const).map((kind): [Text, Text[]] => [
    say(WORDS[kind]),
    secrets
      .filter(({ type }) => type === kind)
      .map(({ about, known }) => (known ? nameOf(world, about) : say(WORDS.unknown, { name: nameOf(world, about) }))),
  ]);
  const bonds = Object.entries(mind.relations)
    .filter(([, { liking }]) => Math.abs(liking) >= LEAST_BOND)
    .sort(([, a], [, b]) => Math.abs(b.liking) - Math.abs(a.liking))
    .slice(0, MOST_BONDS)
    .map(([other, { liking }]) => signed(nameOf(world, other), liking));
  const traits = TRAITS.map((trait) => gauge(say(TRAIT_NAMES[trait]), mind.personality[trait]));
  const panels: Panel[] = [{ kind: "gauges", title: say(WORDS.personality), gauges: traits }];
  if (secrets.length > 0) panels.unshift(factsPanel(say(WORDS.secrets), drawn));
  if (bonds.length > 0) panels.push({ kind: "gauges", title: say(WORDS.bonds), gauges: bonds });
  return { title: say(WORDS.nature), panels };
}
