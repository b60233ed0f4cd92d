import type { HuntEntity, Runner } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../../shared/time.ts";
import { inThousandths } from "../../../ai/hunt/suspicion.ts";
import { groundsOf } from "./grounds.ts";
import { type Hunting, motionOf, type Stride, standing, termsOfRound } from "./play.ts";
import { PHASE_TICKS } from "./rounds.ts";

/** Everyone sees the hider, since the one who must not is no seat: the seeker has only a suspicion. */
export function entitiesOf({ world, play, now }: Hunting): HuntEntity[] {
  const grounds = groundsOf(world.script);
  const { seat, round, past } = play;
  const { phase, suspicion, apple, picked } = round;
  const { seconds } = termsOfRound(grounds, play);
  const ticksLeft = phase === "counting" ? round.since + PHASE_TICKS.counting - now : ticksIn(seconds) - round.searched;
  const runner = (role: "seeker" | "hider", cell: number, stride: Stride): Runner => ({
    id: `runner:${role}`,
    kind: "runner",
    audience: "everyone",
    motion: motionOf(grounds, stride),
    data: { who: play[role], role, cell, to: stride.to },
  });
  return [
    {
      id: "round",
      kind: "round",
      audience: "everyone",
      data: {
        number: round.index + 1,
        of: grounds.rounds.length,
        phase,
        left: Math.ceil(ticksLeft / TICKS_PER_SECOND),
        seconds,
        seat,
        apple,
        picked,
        scores: past.map(({ tick, steps, isBlunder, ...score }) => score),
      },
    },
    runner("seeker", suspicion.seeker, round.walk ?? standing(suspicion.seeker)),
    runner("hider", round.cell, phase === "over" && round.cell !== round.run.to ? standing(round.cell) : round.run),
    { id: "belief", kind: "belief", audience: "everyone", data: { chances: suspicion.chances.map(inThousandths) } },
    { id: "pocket", kind: "pocket", audience: [seat], data: { seat, apples: round.pocket, route: [...round.route] } },
  ];
}
