import type { Debrief, Finding, Objective } from "../../../shared/debrief.ts";

type Side = Pick<Debrief, "objectives" | "findings">;

/** A side is undefined where that play never had the objective, as with a complication that only one of them met. */
export type Change = Pick<Objective, "id" | "title"> & { before: Objective | undefined; after: Objective | undefined };

export function changedObjectives(parent: Side, branch: Side): Change[] {
  const titles = new Map([...parent.objectives, ...branch.objectives].map(({ id, title }) => [id, title]));
  const of = ({ objectives }: Side, id: string) => objectives.find((objective) => objective.id === id);
  return [...titles]
    .map(([id, title]) => ({ id, title, before: of(parent, id), after: of(branch, id) }))
    .filter(({ before, after }) => before?.outcome !== after?.outcome);
}

/**
 * What a side does not share with the other's past. A finding from before the fork counts when only one side has it: a
 * question left unanswered is dated when it was asked, and the branch may have answered it.
 */
export function findingsApart(side: Side, other: Side, fork: number): Finding[] {
  const identity = ({ tick, text }: Finding) => JSON.stringify([tick, text]);
  const common = new Set(other.findings.filter(({ tick }) => tick < fork).map(identity));
  return side.findings.filter((finding) => !common.has(identity(finding)));
}
