import { z } from "zod";
import { FIELD_SIZE } from "../../../../shared/games/arena/field.ts";
import { byPatrol, bySide, PATROLS } from "../../../../shared/games/arena/ruleset.ts";
import { ANY_CHILD, FACTS, GOALS, TASKS } from "../../../../shared/games/arena/strategies.ts";
import {
  MOST_BEHAVIOURS,
  MOST_CHILDREN,
  MOST_CONDITIONS,
  MOST_NEEDS,
  MOST_TRANSITIONS,
} from "../../../../shared/strategy.ts";
import { id, table, text } from "../../script/fields.ts";

const MOST_ROUNDS = 50;
const LARGEST_TEAM = 12;
const MOST_STRATEGIES = 12;

const whole = (least: number, most: number) => z.int().min(least).max(most);

/** A `move` of 2 is the least that enters a wood. */
const TRAITS = {
  cost: whole(1, 20),
  move: whole(2, 8),
  sight: whole(1, 8),
  range: whole(1, 5),
  strength: whole(1, 20),
};
const bounds = (trait: z.ZodInt) => z.tuple([trait, trait]);

const rules = z.strictObject({
  patrols: z.strictObject(byPatrol(() => z.strictObject(TRAITS))),
  rounds: whole(2, MOST_ROUNDS),
  dry: whole(1, 20),
  mostChildren: whole(1, LARGEST_TEAM),
  tokens: z.strictObject(bySide(() => whole(0, 100))),
  income: z.strictObject({ base: whole(0, 20), post: whole(0, 20) }),
  points: z.strictObject({ post: whole(0, 20), tag: whole(0, 20) }),
  carry: TRAITS.move,
});

const patrol = z.enum(PATROLS);
const preferences = z.partialRecord(patrol, z.number().min(0).max(100));
const needs = z
  .array(z.strictObject({ resource: z.enum([ANY_CHILD, ...PATROLS]), count: whole(1, LARGEST_TEAM) }))
  .max(MOST_NEEDS)
  .default([]);
const bound = z.number().min(-10_000).max(10_000).exactOptional();
const condition = z.strictObject({ fact: z.enum(FACTS), atLeast: bound, atMost: bound });

const behaviour = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("task"),
    task: z.enum(TASKS),
    indispensable: needs,
    reinforcing: needs,
    preferences: preferences.exactOptional(),
  }),
  z.strictObject({
    kind: z.literal("logical"),
    states: z.array(id).min(1).max(MOST_CHILDREN),
    transitions: z
      .array(z.strictObject({ from: id.exactOptional(), to: id, when: z.array(condition).max(MOST_CONDITIONS) }))
      .max(MOST_TRANSITIONS)
      .default([]),
  }),
  z.strictObject({
    kind: z.literal("parallel"),
    children: z
      .array(z.strictObject({ behaviour: id, importance: z.number().min(0.1).max(100) }))
      .min(1)
      .max(MOST_CHILDREN),
  }),
]);

const graph = z.strictObject({
  root: id,
  behaviours: table(behaviour, MOST_BEHAVIOURS),
  preferences: preferences.default({}),
});

const commission = z.strictObject({
  goal: z.enum(GOALS),
  tastes: z.partialRecord(z.strictObject(TRAITS).keyof(), z.number().min(-2).max(2)).default({}),
  constraints: z
    .strictObject({
      without: z.array(patrol).max(PATROLS.length).default([]),
      raidFrom: whole(1, MOST_ROUNDS + 1).default(1),
      guards: whole(0, LARGEST_TEAM).default(0),
    })
    .prefault({}),
});

export const scriptSchema = z.strictObject({
  id,
  title: text,
  summary: text,
  text,
  rank: z.number().default(300),
  map: z.array(z.string().trim().max(FIELD_SIZE.most)).min(FIELD_SIZE.least).max(FIELD_SIZE.most),
  rules,
  draw: z.strictObject({
    cost: bounds(TRAITS.cost),
    move: bounds(TRAITS.move),
    sight: bounds(TRAITS.sight),
    range: bounds(TRAITS.range),
    strength: bounds(TRAITS.strength),
  }),
  /** How long a person has for a turn. */
  turnSeconds: whole(5, 600),
  /** The bot that is offered first, and that a rehearsal puts to the test. */
  opponent: id,
  strategies: table(
    z.strictObject({ name: text, hint: text, graph: graph.exactOptional(), generate: commission.exactOptional() }),
    MOST_STRATEGIES,
  ),
});

export type Script = z.output<typeof scriptSchema>;
