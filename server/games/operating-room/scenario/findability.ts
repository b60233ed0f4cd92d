import { factsIn } from "../../../../shared/games/operating-room/facts.ts";
import type { Fault } from "../../script/read.ts";
import type { Diagram } from "../diagram/diagram.ts";
import { PLAINLY, unfindable } from "./plain-words.ts";
import type { Script } from "./script.ts";

/** Why a team could not find an anomaly, however careful it was. */
const CONCEALMENTS = {
  unseen: "no action reads a source that it alters, and it has no witness",
  mistimed: "what it alters is read only before it arises, or after it has struck",
  unremarkable: "what it shows is not alarming, and no other source that is read contradicts it",
};
type Concealment = keyof typeof CONCEALMENTS;

/** Of the anomalies that a variant or an instructor can bring about. One that alters nothing shows as a crisis. */
export function unfindableAnomalies(script: Script, { flows }: Diagram): Fault[] {
  const { actions, topics, sources, anomalies, variants, complications } = script;
  const facts = factsIn(sources);
  const precedes = orderOf(flows);
  const readersOf = (source: string) => Object.entries(actions).filter(([, { reads }]) => reads === source);

  function concealmentOf(id: string): Concealment | undefined {
    const { alters = {}, after, strikes, witness = [] } = anomalies[id] ?? {};
    const altered = facts.filter((fact) => fact.id in alters);
    if (altered.length === 0) return undefined;
    const isWitnessed =
      witness.length > 0 && (after !== undefined || !variants.some((one) => one.anomalies.includes(id)));
    const isReadInTime = (source: string) =>
      readersOf(source).some(
        ([reader, { flexible }]) => flexible || !(precedes(reader, after) || precedes(strikes, reader)),
      );

    const seen = altered.filter(({ source }) => isWitnessed || isReadInTime(source));
    if (seen.length === 0) return altered.some(({ source }) => readersOf(source).length > 0) ? "mistimed" : "unseen";
    const standsOut = seen.some(({ id: fact, topic }) => {
      const { alarming = [], values = {} } = topics[topic] ?? {};
      const shown = alters[fact] as string;
      if (alarming.includes(shown)) return true;
      const [first, ...later] = Object.keys(values);
      const isAlwaysTrue = shown === first && (alarming.length > 0 || later.length === 0);
      return facts.some(
        (other) =>
          other.topic === topic &&
          (other.id in alters ? alters[other.id] !== shown : !isAlwaysTrue) &&
          readersOf(other.source).length > 0,
      );
    });
    return standsOut ? undefined : "unremarkable";
  }

  return [...new Set([...variants.flatMap((variant) => variant.anomalies), ...complications])].flatMap((anomaly) => {
    const why = concealmentOf(anomaly);
    if (!why) return [];
    const { name, alters, strikes } = anomalies[anomaly] as Script["anomalies"][string];
    const [reader] = facts.filter(({ id }) => id in alters).flatMap(({ source }) => readersOf(source));
    const element = reader?.[0] ?? strikes;
    return {
      path: ["anomalies", anomaly],
      message: `nobody can find this anomaly: ${CONCEALMENTS[why]}`,
      text: unfindable(name, PLAINLY[why]),
      ...(element === undefined ? {} : { element }),
    };
  });
}

/** One node precedes another when flows lead from it to the other, and none lead back. */
function orderOf(flows: Diagram["flows"]): (first: string | undefined, second: string | undefined) => boolean {
  const next = new Map<string, string[]>();
  for (const { from, to } of flows) next.set(from, [...(next.get(from) ?? []), to]);
  const known = new Map<string, Set<string>>();
  const beyond = (node: string) => {
    if (known.has(node)) return known.get(node) as Set<string>;
    const reached = new Set(next.get(node));
    for (const further of reached) for (const to of next.get(further) ?? []) reached.add(to);
    known.set(node, reached);
    return reached;
  };
  return (first, second) => Boolean(first && second && beyond(first).has(second) && !beyond(second).has(first));
}
