import { createHash } from "node:crypto";
import type { Json } from "../../shared/json.ts";
import type { Checked, Run, Work } from "../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { Recent } from "../ai/recent.ts";
import type { Game, Rules } from "../games/contract.ts";
import { isError } from "../games/reading.ts";
import { gameOf, readWork } from "../games/works/work.ts";
import { Match } from "../host/match.ts";
import { simulate } from "../host/simulation.ts";
import { unpack } from "../store/packing.ts";
import { filingJobs, inWords, workIn } from "./filing.ts";

const MOST_PROBLEMS = 200;
/** A rehearsal is played in turns of about this long, so that several authors share one process. */
const TURN_MS = 700;
const MOST_REHEARSED = 4;

export type Jobs = ReturnType<typeof jobsOf>;

/**
 * All that takes time in the studio. A work goes in and out as bytes, `json` as it was sent or a `body` as it is stored,
 * because even parsing the largest would hold up the rooms.
 */
export function jobsOf(games: readonly Game[]) {
  type Loaded = { scenario: Json; rules: Rules };
  const rehearsed = new Recent<Promise<Loaded | Refusal>>(MOST_REHEARSED);

  async function load(work: Work, id: string): Promise<Loaded | Refusal> {
    const { scenario, problems } = await readWork(work, id, games);
    if (scenario === undefined) return refuse("unplayable", inWords(problems));
    return { scenario, rules: gameOf(work, games).load(scenario) };
  }

  async function play(work: Work, { scenario, rules }: Loaded, seed: number): Promise<Run> {
    const { studio } = gameOf(work, games);
    const match = new Match(rules, seed);
    const watched = new Map<string, number>();
    const { outcome } = await simulate(match, {}, () => {
      for (const key of studio.watch?.(match.state) ?? []) watched.set(key, (watched.get(key) ?? 0) + 1);
    });
    const { done, stuck } = studio.trace(scenario, { state: match.state, events: match.events, outcome });
    const { score, verdict, objectives } = outcome.debrief;
    return {
      ...{ seed, score, ending: outcome.ending, title: verdict?.title ?? null },
      objectives: objectives.map(({ id, title, outcome }) => ({ id, title, outcome })),
      done: { ...Object.fromEntries(watched), ...done },
      stuck,
    };
  }

  return {
    ...filingJobs(games),

    async check(json: Uint8Array): Promise<Checked | Refusal> {
      const work = workIn(json, games);
      if (isRefusal(work)) return work;
      const { problems, found, scenario } = await readWork(work, "draft", games);
      const errorsFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
      return {
        problems: errorsFirst.slice(0, MOST_PROBLEMS),
        more: Math.max(0, problems.length - MOST_PROBLEMS),
        found,
        plan: scenario === undefined ? undefined : gameOf(work, games).studio.rehearsal?.(scenario),
      };
    },

    /** Its rules are loaded and started here first, so that the rooms' thread is given only what has kept within bounds. */
    async scenario(body: Uint8Array, id: string): Promise<{ game: string; scenario: Json } | Refusal> {
      const work = unpack<Work>(body);
      const loaded = await load(work, id);
      if (isRefusal(loaded)) return loaded;
      loaded.rules.start(1);
      return { game: work.game, scenario: loaded.scenario };
    },

    /** As many of the seeds from `first` to `last` as fit in a turn, and at least one. */
    async rehearse(
      json: Uint8Array,
      first: number,
      last: number,
    ): Promise<({ runs: Run[] } & Pick<Checked, "plan">) | Refusal> {
      const work = workIn(json, games);
      if (isRefusal(work)) return work;
      const key = createHash("sha256").update(json).digest("hex");
      const loaded = await rehearsed.get(key, () => load(work, "draft"));
      if (isRefusal(loaded)) return loaded;
      const plan = gameOf(work, games).studio.rehearsal?.(loaded.scenario);
      const until = performance.now() + TURN_MS;
      const runs: Run[] = [];
      do runs.push(await play(work, loaded, first + runs.length));
      while (first + runs.length <= Math.min(last, plan?.runs ?? last) && performance.now() < until);
      return { runs, plan };
    },
  };
}
