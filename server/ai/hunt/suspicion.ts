import { entriesOf } from "../pomdp/model.ts";
import { sum } from "../range.ts";
import { type Hunt, hiderMoves } from "./hunt.ts";
import { type Ground, sees } from "./maze.ts";

/** What the seeker believes. It is plain JSON, so a game keeps it in its state. */
export type Suspicion = {
  /** The seeker's own cell. */
  seeker: number;
  /** By cell, the chance that the hider is there. */
  chances: number[];
  /** By cell, the part of that chance in which the hider has settled there for good. */
  settled: number[];
};

/** Of a seeker who has just looked around in vain. `hunch` weighs the cells, which are otherwise alike. */
export function firstSuspicion(maze: Ground, seeker: number, hunch: readonly number[] = []): Suspicion {
  const even = { seeker, chances: maze.cells.map(() => 1), settled: maze.cells.map(() => 0) };
  const unseen = (cell: number) => (sees(maze, seeker, cell) ? 0 : 1);
  return (
    given(even, (cell) => unseen(cell) * (hunch[cell] ?? 0)) ??
    given(even, unseen) ?? { ...even, chances: maze.cells.map(() => 0) }
  );
}

/** What to believe after the hider's next move, before looking. */
export function foreseen(hunt: Hunt, { seeker, chances, settled }: Suspicion): Suspicion {
  const { settling = 0 } = hunt.habits;
  const staying = settled.map((held, cell) => held + settling * ((chances[cell] as number) - held));
  const next = [...staying];
  chances.forEach((held, hider) => {
    const roaming = held - (staying[hider] as number);
    if (roaming <= 0) return;
    for (const [cell, chance] of entriesOf(hiderMoves(hunt, seeker, hider))) {
      next[cell] = (next[cell] as number) + roaming * chance;
    }
  });
  return { seeker, chances: next, settled: staying };
}

/**
 * After a step to the cell `to`, or a wait there, that did not bring the hider into sight. A real hider need not keep
 * to the habits, so the seeker can be proved wrong everywhere. They then start afresh.
 */
export function afterMissing(hunt: Hunt, suspicion: Suspicion, to: number): Suspicion {
  const arrived = { ...foreseen(hunt, suspicion), seeker: to };
  return given(arrived, (cell) => (sees(hunt.maze, to, cell) ? 0 : 1)) ?? firstSuspicion(hunt.maze, to);
}

/** Seeing the hider leaves no doubt, even in a cell that was ruled out. */
export const onFinding = ({ seeker, chances }: Suspicion, hider: number): Suspicion => ({
  seeker,
  chances: chances.map((_, cell) => Number(cell === hider)),
  settled: chances.map(() => 0),
});

/** The chance that a step to the cell `to`, or a wait there, brings the hider into sight. */
export function chanceToSee(hunt: Hunt, suspicion: Suspicion, to: number): number {
  const { chances } = foreseen(hunt, suspicion);
  return sum((hunt.maze.sight[to] ?? []).map((cell) => chances[cell] as number));
}

/** For a picture, in which only what is ruled out may read as 0. */
export const inThousandths = (chance: number): number => (chance > 0 ? Math.max(1, Math.round(1000 * chance)) : 0);

/** After a clue such as a rustle. `likelihoods` gives its chance for a hider in each cell. */
export const afterClue = (maze: Ground, suspicion: Suspicion, likelihoods: readonly number[]): Suspicion =>
  given(suspicion, (cell) => likelihoods[cell] ?? 0) ?? firstSuspicion(maze, suspicion.seeker, likelihoods);

/** Bayes's rule. It gives nothing for evidence that the suspicion ruled out. */
function given({ seeker, chances, settled }: Suspicion, likelihood: (cell: number) => number): Suspicion | undefined {
  const weights = chances.map((_, cell) => likelihood(cell));
  const joint = (prior: number[]) => prior.map((held, cell) => held * (weights[cell] as number));
  const evidence = sum(joint(chances));
  const posterior = (prior: number[]) => joint(prior).map((held) => held / evidence);
  return evidence > 0 ? { seeker, chances: posterior(chances), settled: posterior(settled) } : undefined;
}
