import {
  OUTING,
  type OutingDetails,
  type OutingMove,
  outingIn,
  outingMoves,
} from "../../../../shared/games/day-camp/outing.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { sum } from "../../../ai/range.ts";
import { say } from "../../guide-words.ts";
import type { Interlude } from "../interludes/interlude.ts";
import { happen } from "../life/feelings.ts";
import { personOf } from "../state.ts";
import { dayOf, minuteOf } from "../week/clock.ts";
import { debriefOf, guideOf, upshotOf } from "./debrief.ts";
import { entitiesOf } from "./entities.ts";
import { townFaults } from "./faults.ts";
import { applyMove, movesFor } from "./moves.ts";
import { leadWalk } from "./npc.ts";
import type { TownScript } from "./script.ts";
import { LEADER, type Walk } from "./state.ts";
import { planOf } from "./town.ts";
import { newWalk, PATIENCE_S, tickWalk } from "./walk.ts";

const name = say(["The outing", "La sortie"]);
/** The NPC looks this often. */
const LOOK_TICKS = 4;
/** At each street, beside the walk to it: the usual time, and the most that a leader who does nothing can take. */
const STREET_S = { usual: 28, most: PATIENCE_S.halted + 2 * PATIENCE_S.kerb + PATIENCE_S.crossing };

const secondsOf = ({ streets }: TownScript, each_s: number) =>
  PATIENCE_S.ready + sum(Object.values(streets).map(({ walk }) => walk + each_s));

export const outing: Interlude<Walk, OutingMove, OutingDetails> = {
  id: OUTING,
  name,
  moves: outingMoves,
  termsOf: ({ town }) =>
    town ? { mostTicks: ticksIn(secondsOf(town, STREET_S.most)), backdrop: planOf(town) } : undefined,
  faults: townFaults,

  offer(world) {
    const { outing: hour } = dayOf(world);
    if (hour === null || minuteOf(world) < 60 * hour) return undefined;
    return { urgency: "due", text: name };
  },

  begin: newWalk,
  tick: tickWalk,
  apply: applyMove,
  isOver: ({ play, now }) => play.phase === "arrived" && now - play.phaseSince >= ticksIn(PATIENCE_S.arrived),

  end(turn) {
    const { world, play } = turn;
    for (const id of Object.keys(play.pupils)) {
      const child = personOf(world, id);
      // What they felt like doing in town is not done back at the camp.
      child.urge = null;
      if (play.phase === "arrived") happen(world, { kind: "outing", patient: child });
    }
    return upshotOf(turn);
  },

  entities: entitiesOf,
  options({ entities, seat }) {
    const picture = outingIn(entities);
    return picture ? movesFor(picture, seat) : [];
  },
  // biome-ignore lint/correctness/useYield: no choice here takes long enough to be sliced
  *decide(sight, random) {
    return sight.now % LOOK_TICKS === 0 ? leadWalk(sight, random) : undefined;
  },

  alone: {
    briefing: ({ town, director }) => ({
      seats: [
        {
          id: LEADER,
          name: say(["Group leader", "Responsable du groupe"]),
          brief: say([
            "Keeps the children together, and says when to cross.",
            "Garde les enfants groupés, et dit quand traverser.",
          ]),
          colour: director.look.clothes,
        },
      ],
      minutes: Math.round(secondsOf(town as TownScript, STREET_S.usual) / 60),
      rank: 120,
      ordersInPause: true,
    }),
    guide: guideOf,
    debrief: debriefOf,
  },
};
