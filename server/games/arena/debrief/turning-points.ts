import type { Recorded } from "../../../../shared/event.ts";
import type { Details } from "../../../../shared/games/arena/details.ts";
import type { ArenaEvent } from "../../../../shared/games/arena/events.ts";
import type { Side } from "../../../../shared/games/arena/ruleset.ts";
import { best } from "../../../ai/range.ts";
import { sideName } from "../news.ts";

type TurningPoint = Details["turningPoints"][number];

const told = ({ round, tick, side }: Omit<TurningPoint, "text">, key: string, params = {}): TurningPoint => ({
  ...{ round, tick, side },
  text: { key: `debrief.${key}`, params: { side: sideName(side), ...params } },
});

/** The first throw, the turn that tagged out most, the last change of lead, and all that befell the flags. */
export function turningPointsOf(events: readonly Recorded<ArenaEvent>[], rounds: Details["rounds"]): TurningPoint[] {
  const flags: TurningPoint[] = [];
  const throws: (Omit<TurningPoint, "text"> & { tagged: boolean })[] = [];
  let round = 1;
  for (const { tick, seat, ...event } of events) {
    const side = seat as Side;
    if (event.kind === "turn") round = event.data.round;
    if (event.kind === "flag") flags.push(told({ round, tick, side }, `flag-${event.data.what}`));
    if (event.kind === "throw") throws.push({ round, tick, side, tagged: event.data.dry === 0 });
  }

  const tags = throws.filter(({ tagged }) => tagged);
  const countWith = (tag: (typeof tags)[number]) =>
    tags.filter(({ round, side }) => round === tag.round && side === tag.side).length;
  const rout = best(tags, countWith);

  const leaders = rounds.map(({ red, blue }) => Math.sign(red.points - blue.points));
  const leader = leaders.at(-1);
  const since = leader ? rounds[leaders.findLastIndex((each) => each !== leader) + 1] : undefined;

  return [
    ...throws.slice(0, 1).map((first) => told(first, "first-throw")),
    ...(rout && countWith(rout) > 1 ? [told(rout, "rout", { count: countWith(rout) })] : []),
    ...(since ? [told({ ...since, side: leader === 1 ? "red" : "blue" }, "lead")] : []),
    ...flags,
  ].sort((a, b) => a.tick - b.tick);
}
