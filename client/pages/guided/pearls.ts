/**
 * The phases of PEARLS (Eppich and Cheng, Simulation in Healthcare 10(2), 2015), with the time that we suggest for each
 * in a debrief of ten minutes.
 */
export const MINUTES = { setting: 0.5, reactions: 1, description: 1.5, analysis: 5, summary: 2 } as const;
export type Phase = keyof typeof MINUTES;
export const PHASES = Object.keys(MINUTES) as Phase[];

/** More would leave under a minute and a quarter for each. */
export const MOST_MOMENTS = 4;

/** How many minutes into the debrief a phase should be over. */
export const dueBy = (phase: Phase): number =>
  PHASES.slice(0, PHASES.indexOf(phase) + 1).reduce((total, earlier) => total + MINUTES[earlier], 0);
