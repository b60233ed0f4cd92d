import { error, type Problem, warning } from "../../reading.ts";
import { type Diagram, type DiagramNode, mentionNode } from "./diagram.ts";
import { exploreAll, MOST_VISITS_IN_PLAY, stepsTo, type Visit } from "./exploration.ts";
import { reach } from "./graph.ts";
import type { Place } from "./layout.ts";
import { EndlessLoop, type Marking, Net, type Step } from "./net.ts";
import { at } from "./problems.ts";
import { unreachableTasks } from "./unreachable.ts";

const MOST_MARKINGS = 100_000;
const MOST_TOKENS_IN_ONE_PLACE = 32;

/**
 * A diagram must be able to end with no token left, and no choice at its gateways may starve a join or enter a loop
 * with no way out. A wait that only an event, or a message left unsent, makes endless is a warning.
 */
export function soundnessProblems(diagram: Diagram): Problem[] {
  if (diagram.nodes.length === 0) return [error("The diagram has no task, event or gateway.")];
  try {
    const net = new Net(diagram);
    return [...blockages(net), ...unreachableTasks(net)];
  } catch (failure) {
    if (failure instanceof EndlessLoop) return [endless(failure.node, error)];
    throw failure;
  }
}

function blockages(net: Net): Problem[] {
  const visits: Visit[] = [];
  const stuck: Visit[] = [];
  for (const visit of exploreAll(net, net.start)) {
    const { state: marking } = visit;
    const pile = marking.find((place, index) => marking[index + MOST_TOKENS_IN_ONE_PLACE] === place);
    if (pile !== undefined && !net.turns.isCrowded(marking, [])) return [pileUp(net.layout.place(pile).node)];
    if (!net.isFinished(marking) && net.enabled(marking).every(({ optional }) => optional === "alongside")) {
      const isChosen = stepsTo(visit).some(({ kind }) => kind === "decision") && !involvesChance(visit);
      if (isChosen && waiterIn(net, marking).use === "input") return [deadlock(net, visit, error)];
      stuck.push(visit);
    }
    if (visits.push(visit) > MOST_MARKINGS) return [tooMany()];
  }

  const leadingTo = (ends: Visit[]) => reach(ends, ({ sources }) => sources);
  const finished = visits.filter(({ state }) => net.isFinished(state));
  const crowded = visits.filter(({ state }) => net.turns.isCrowded(state, net.start));
  const [canFinish, canStop] = [leadingTo(finished), leadingTo([...finished, ...stuck, ...crowded])];
  const report = finished.length > 0 ? warning : error;
  const byWaiter = new Map<DiagramNode, Visit>();
  for (const visit of stuck.toReversed())
    if (!canFinish.has(visit)) byWaiter.set(waiterIn(net, visit.state).node, visit);
  const problems = [...byWaiter.values()].map((visit) => deadlock(net, visit, report));

  const trapped =
    visits.findLast((visit) => !canStop.has(visit)) ?? (finished.length + problems.length === 0 && crowded[0]);
  if (trapped) problems.push(endless(moverIn(net, trapped.state), involvesChance(trapped) ? report : error));
  const [first] = finished;
  return first && visits.indexOf(first) > MOST_VISITS_IN_PLAY ? [tooMany()] : problems;
}

/** Whether the way to a visit depends on what happens outside, as well as on what the team decides. */
function involvesChance(visit: Visit): boolean {
  const isChance = ({ optional, effect, node }: Step) =>
    optional !== undefined || effect.type === "win" || (effect.type === "start" && node.triggers !== undefined);
  return stepsTo(visit).some(isChance);
}

/** A wait for a message is named before the joins that it starves. */
function waiterIn(net: Net, marking: Marking): Place {
  const places = net.placesAt(marking).filter(({ holdsTokens }) => holdsTokens);
  const waitsForMessage = ({ use }: Place) => use === "gate" || use === "reply" || use === "choice";
  const starved = (kind: DiagramNode["kind"]) => places.find(({ use, node }) => use === "input" && node.kind === kind);
  return places.find(waitsForMessage) ?? starved("parallel") ?? starved("inclusive") ?? (places[0] as Place);
}

function moverIn(net: Net, marking: Marking): DiagramNode {
  return (net.enabled(marking)[0] ?? waiterIn(net, marking)).node;
}

function deadlock(net: Net, visit: Visit, report: typeof error): Problem {
  const choices = stepsTo(visit).filter(({ kind, optional, effect }) => kind === "decision" || optional || effect.flow);
  const when = choices.length > 0 ? ` after choosing ${choices.map(({ name }) => `"${name}"`).join(", then ")}` : "";
  const { node, use } = waiterIn(net, visit.state);
  const [cause, what] = use === "input" ? (["deadlock", "token"] as const) : (["unanswered", "message"] as const);
  return at(node, cause, report(`Deadlock: the ${mentionNode(node)} waits for a ${what} that never comes${when}.`));
}

function pileUp(node: DiagramNode): Problem {
  return at(node, "pileUp", error(`Deadlock: a loop piles up tokens without end at the ${mentionNode(node)}.`));
}

function endless(node: DiagramNode, report: typeof error): Problem {
  return at(node, "endless", report(`The loop through the ${mentionNode(node)} has no way out.`));
}

function tooMany(): Problem {
  return error("The diagram's choices combine in too many ways to check.");
}
