import type { Debrief, Finding, Objective } from "../../../shared/debrief.ts";
import type { Text } from "../../../shared/text.ts";
import { MOST_MOMENTS } from "./pearls.ts";

type Played = Pick<Debrief, "objectives" | "findings">;

/** One objective across a class. `teams` is in the order given, with undefined where a team's variant lacked it. */
export type Tally = {
  key: string;
  title: Text;
  met: number;
  missed: number;
  unreached: number;
  /** How many teams had it. */
  among: number;
  teams: (Attempt | undefined)[];
};

/** `findings` say what the team did. `tick` is when it was settled, if the game knows. */
export type Attempt = { outcome: Objective["outcome"]; tick: number | undefined; findings: Finding[] };

/** Variants may give one id to different troubles, which their titles tell apart. */
const keyOf = ({ id, title }: Objective) => JSON.stringify([id, title]);

/** The most missed come first, and then those that most teams never got to. */
export function talliesOf(debriefs: readonly Played[]): Tally[] {
  const titles = new Map(
    debriefs.flatMap(({ objectives }) => objectives.map((one) => [keyOf(one), one.title] as const)),
  );
  return [...titles]
    .map(([key, title]) => {
      const teams = debriefs.map((debrief) => attemptAt(key, debrief));
      const count = (outcome: Attempt["outcome"]) => teams.filter((team) => team?.outcome === outcome).length;
      const among = teams.filter(Boolean).length;
      return { key, title, teams, among, met: count("met"), missed: count("missed"), unreached: count("not-reached") };
    })
    .sort((a, b) => b.missed - a.missed || b.unreached - a.unreached);
}

function attemptAt(key: string, { objectives, findings }: Played): Attempt | undefined {
  const objective = objectives.find((one) => keyOf(one) === key);
  if (!objective) return undefined;
  const { id, outcome, tick } = objective;
  const own = findings.filter((finding) =>
    finding.objective === undefined ? outcome === "missed" && finding.tick === tick : finding.objective === id,
  );
  return { outcome, tick: tick ?? own[0]?.tick, findings: own };
}

/** The most missed, and to close on, the one that most teams met. */
export function keyObjectivesOf(tallies: readonly Tally[]): Tally[] {
  const [success] = tallies.filter(({ met }) => met > 0).sort((a, b) => b.met - a.met || a.missed - b.missed);
  // One that every team stopped short of has no moment to show, and the next would only repeat it.
  const shown = (tally: Tally) => tally.missed > 0 || tally.teams.some((team) => team?.tick !== undefined);
  const unreached = tallies.find((tally) => !shown(tally) && tally !== success) ?? [];
  const hardest = tallies.filter(shown).concat(unreached).slice(0, MOST_MOMENTS);
  return !success || hardest.includes(success) ? hardest : [...hardest.slice(0, MOST_MOMENTS - 1), success];
}
