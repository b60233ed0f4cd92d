import { branchesOf, type Tree } from "../../../../shared/behaviour.ts";
import { ENDLESS_ACTS } from "../../../../shared/games/day-camp/vocabulary.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { say } from "../../guide-words.ts";
import type { Fault } from "../../script/read.ts";
import type { Script } from "../script/script.ts";

const WORDS = {
  neverDone: ["Never reached: a step above never finishes.", "Jamais atteint : une étape au-dessus ne finit jamais."],
  neverFails: ["Never reached: a branch above never fails.", "Jamais atteint : une branche au-dessus n’échoue jamais."],
  hungry: [
    "Nobody eats in this tree, so everyone stays hungry.",
    "Personne ne mange dans cet arbre : la faim restera.",
  ],
  tired: [
    "Nobody sleeps in this tree, so everyone stays tired.",
    "Personne ne dort dans cet arbre : la fatigue restera.",
  ],
  shadowed: [
    "Never used: “{{goal}}” carries out the same order.",
    "Jamais utilisé : « {{goal}} » répond à la même consigne.",
  ],
} as const satisfies Record<string, Pair>;

/** The other acts depend on the moment, and so does a walk to someone, who may get away. */
const SURE_ACTS = ["walk", "run", "pose", "say", "play", "eat", "sleep"];
const CHASED = ["other", "counsellor"];

function warning(path: PropertyKey[], words: Pair, blanks?: Parameters<typeof say>[1]): Fault {
  const text = say(words, blanks);
  return { path, message: text.en.slice(0, -1), text };
}

/** What can be played, but is surely not what its author meant. */
export function* warningsOf({ goals }: Script): Generator<Fault> {
  for (const [id, goal] of Object.entries(goals)) {
    const { tree, order, need } = goal;
    const path = ["goals", id, "tree"];
    yield* unreached(tree, path);
    if ((order === "meal" || need === "food") && !does(tree, "eat")) yield warning(path, WORDS.hungry);
    if ((order === "rest" || need === "rest") && !does(tree, "sleep")) yield warning(path, WORDS.tired);
    const obeyed = Object.values(goals).findLast((each) => order !== null && each.order === order) ?? goal;
    if (obeyed !== goal) yield warning(["goals", id, "order"], WORDS.shadowed, { goal: obeyed.name });
  }
}

const does = (tree: Tree, act: string): boolean =>
  "do" in tree ? tree.do === act : branchesOf(tree).some((branch) => does(branch, act));

function maySucceed(tree: Tree): boolean {
  if ("do" in tree) return tree.seconds !== undefined || !ENDLESS_ACTS.includes(tree.do);
  if ("sequence" in tree) return tree.sequence.every(maySucceed);
  return "check" in tree || (!("repeat" in tree) && branchesOf(tree).some(maySucceed));
}

function mayFail(tree: Tree): boolean {
  if ("do" in tree) return !SURE_ACTS.includes(tree.do) || CHASED.includes(tree.with ?? "");
  if ("first" in tree) return tree.first.every(mayFail);
  return "check" in tree || branchesOf(tree).some(mayFail);
}

/** The first branch of each group that no cursor can get to. */
function* unreached(tree: Tree, path: PropertyKey[]): Generator<Fault> {
  if ("repeat" in tree) yield* unreached(tree.repeat, [...path, "repeat"]);
  else if ("run" in tree) {
    yield* unreached(tree.run, [...path, "run"]);
    for (const [signal, branch] of Object.entries(tree.on)) yield* unreached(branch, [...path, "on", signal]);
  } else {
    const [kind, goesOn, words] =
      "sequence" in tree ? ["sequence", maySucceed, WORDS.neverDone] : ["first", mayFail, WORDS.neverFails];
    let isReached = true;
    for (const [at, branch] of branchesOf(tree).entries()) {
      if (!isReached) return yield warning([...path, kind, at], words);
      yield* unreached(branch, [...path, kind, at]);
      isReached = goesOn(branch);
    }
  }
}
