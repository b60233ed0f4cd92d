import type { Need } from "../../../../shared/games/day-camp/entities.ts";
import type { ActName, Condition } from "../../../../shared/games/day-camp/vocabulary.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import { deliberate, type Goal, type Order } from "../../../ai/behaviour/goals.ts";
import { PRESSING, urgeOf } from "../../../ai/behaviour/needs.ts";
import { type Actor, atTheRoot, step } from "../../../ai/behaviour/tree.ts";
import { isDirected } from "../../../ai/vignettes/performance.ts";
import type { Script } from "../script/script.ts";
import { groupOf, type Person, personOf, type World } from "../state.ts";
import { ACTS, CONDITIONS } from "./acts.ts";
import { leaveQueue } from "./canteen.ts";
import { dropDeed } from "./deeds.ts";
import { happen } from "./feelings.ts";
import { behave } from "./quarrels.ts";
import { halt } from "./walking.ts";

const COMPLAINT_TICKS = ticksIn(11);
/** More authority than any need can outweigh. */
const UNQUESTIONED = 2;

type GoalScript = Script["goals"][string];
const goalOf = ({ script }: World, id: string) => script.goals[id] as GoalScript;

/** One step of a character's life: choose among the goals, feel any conflict between them, and go on with the tree. */
export function think(world: World, person: Person): void {
  if (isDirected(world.zones, world.state.day.vignettes, person.id)) return;
  const group = groupOf(world, person);
  const { chosen, order } = goalsOf(world, person);
  const { pursued, thwarted, defiant } = deliberate(chosen, order, person.goal);
  const replanned = pursued === order && person.plan !== group?.plan;
  if ((pursued?.id ?? null) !== person.goal || replanned) takeUp(world, person, pursued?.id ?? null);
  person.plan = group?.plan ?? 0;
  if (defiant && !person.astray) disobey(world, person, pursued?.need as Need);
  person.astray = defiant || (pursued !== undefined && goalOf(world, pursued.id).coping === "flee");
  person.thwarted = thwarted?.id ?? null;
  if (thwarted) chafe(world, person, thwarted.need as Need);
  if (!pursued) return;

  const actor: Actor = {
    holds: (condition) => CONDITIONS[condition as Condition](world, person),
    perform: (act, elapsed) => ACTS[act.do as ActName](world, person, act, elapsed),
  };
  const goal = goalOf(world, pursued.id);
  if (step(goal.tree, person.cursor, actor, world.state.tick, person.signals.splice(0)) === "running") return;
  if (goal.coping) person.urge = null;
  if (goal.when === "has-errand") endErrand(person);
  takeUp(world, person, null);
}

export function goalsOf(world: World, person: Person): { chosen: Goal[]; order: Order | undefined } {
  const group = groupOf(world, person);
  const ordered = group && (group.break ?? (group.activity === null ? "play" : "activity"));
  const chosen: Goal[] = [];
  let order: Order | undefined;
  for (const { id, tier, when, coping, need, meets, order: obeys } of world.goals) {
    if (obeys !== null && obeys === ordered) order = { id, tier, urge: authorityOver(world, person), meets };
    else if (when ? CONDITIONS[when](world, person) : coping && coping === person.urge?.coping)
      chosen.push({ id, tier, urge: 0 });
    // A need's goal is seen through, even once the need has eased.
    else if (need && group && person.goal === id)
      chosen.push({ id, tier, need, urge: Math.max(1, urgeOf(person.needs[need])) });
    else if (need && group && person.needs[need] > PRESSING)
      chosen.push({ id, tier, need, urge: urgeOf(person.needs[need]) });
  }
  return { chosen, order };
}

/** The conscientious obey longer, and so does a child who likes the counsellor or has just been called. */
function authorityOver({ state }: World, person: Person): number {
  const played = state.controllers[person.id] === "person";
  if (played || state.tick < person.obedientUntil) return UNQUESTIONED;
  if (person.role !== "child") return 0.8;
  return 0.3 + 0.45 * person.mind.personality.conscientiousness + 0.1 * likingOf(person.mind, person.group as string);
}

function endErrand(adult: Person): void {
  adult.errands.shift();
  adult.attended = false;
}

export function takeUp(world: World, person: Person, goal: string | null): void {
  if (person.attended) endErrand(person);
  const next = goal === null ? undefined : goalOf(world, goal);
  if (next?.when !== "has-deed") dropDeed(world, person);
  // A child keeps their place through a quarrel or a fit of temper, but not if they go off to do something else.
  const leaves = next?.coping === "flee" || (next?.need ?? "food") !== "food" || (next?.order ?? "meal") !== "meal";
  if (leaves) leaveQueue(world, person);
  halt(world, person);
  Object.assign(person, { goal, cursor: atTheRoot() });
  Object.assign(person.body, { pose: "idle", towards: null });
}

/** The paper's conflict: an imposed goal stands in the way of a chosen one, and whoever imposed it is the cause. */
function chafe(world: World, person: Person, need: Need): void {
  const { tick } = world.state;
  if (tick < person.nextComplaint || person.body.pose === "queue") return;
  person.nextComplaint = tick + COMPLAINT_TICKS;
  const agent = personOf(world, person.role === "child" ? (person.group as string) : "director");
  const does = { [need]: -0.45 - 0.4 * urgeOf(person.needs[need]) };
  happen(world, { kind: "kept-from", patient: person, agent, about: need, does });
}

function disobey(world: World, person: Person, need: Need): void {
  if (person.role !== "child") return;
  behave(world, person, false, undefined);
  happen(world, { kind: "disobey", patient: person, agent: person, about: need, does: { [need]: 0.3 } });
}
