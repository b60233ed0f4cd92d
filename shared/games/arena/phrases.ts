import { phrasesOf, under } from "../../pairs.ts";
import { DEBRIEF, LAPSE_NAMES, NEWS, REFUSALS, RESULTS } from "./phrases/notices.ts";
import { FACT_NAMES, GOAL_NAMES, TASK_HINTS, TASK_NAMES } from "./phrases/strategies.ts";
import { CHILD_NAMES, LISTS, PATROL_NAMES, SIDE_NAMES, TRAIT_NAMES } from "./phrases/words.ts";

export const PHRASES = phrasesOf([
  ...under("side.", SIDE_NAMES),
  ...under("patrol.", PATROL_NAMES),
  ...under("child.red.", CHILD_NAMES.red),
  ...under("child.blue.", CHILD_NAMES.blue),
  ...under("trait.", TRAIT_NAMES),
  ...under("list.", LISTS),
  ...under("task.", TASK_NAMES),
  ...Object.entries(TASK_HINTS).flatMap(([task, hint]) => under(`task.${task}.`, { hint })),
  ...under("fact.", FACT_NAMES),
  ...under("goal.", GOAL_NAMES),
  ...under("lapse.", LAPSE_NAMES),
  ...under("refusal.", REFUSALS),
  ...under("news.", NEWS),
  ...under("result.", RESULTS),
  ...under("debrief.", DEBRIEF),
]);
