import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Game } from "../games/contract.ts";
import { apart } from "../heavy/apart.ts";
import { type Jobs, jobsOf } from "./jobs.ts";

/** Does one of the studio's jobs. */
export type Workshop = <Name extends keyof Jobs>(
  name: Name,
  ...values: Parameters<Jobs[Name]>
) => ReturnType<Jobs[Name]>;

export function workshopHere(games: readonly Game[]): Workshop {
  const jobs = jobsOf(games);
  return (name, ...values) => Reflect.apply(jobs[name], undefined, values);
}

let shipped: Workshop | undefined;

export async function doJob(name: keyof Jobs, values: Parameters<Jobs[keyof Jobs]>): Promise<object> {
  shipped ??= workshopHere((await import("../games/registry.ts")).GAMES);
  return shipped(name, ...values);
}

const beyond = (bounds: string): Refusal => ({
  ...refuse("too-large", `The scenario needs more than ${bounds}.`),
  text: {
    en: "This scenario takes too long, or too much memory. Make it smaller.",
    fr: "Ce scénario demande trop de temps ou de mémoire. Réduisez-le.",
  },
});

/** An author thinks between two edits, and should not then wait for the games to load again. */
const THINKING_MS = 5 * 60_000;

const editing = { seconds: 30, megabytes: 512, idleMs: THINKING_MS, beyond };
const reading = apart(import.meta.url, doJob, editing);
const saving = apart(import.meta.url, doJob, editing);
const rehearsing = apart(import.meta.url, doJob, { seconds: 120, megabytes: 512, beyond });

/** Three processes, so that no rehearsal holds up a check, and no check a save. */
export const workshopApart = ((name, ...values) =>
  (name === "rehearse" ? rehearsing : name === "sent" ? saving : reading)(name, values)) as Workshop;
