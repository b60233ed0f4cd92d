import { type ArenaEntity, sideEntityId } from "../../../shared/games/arena/entities.ts";
import { bySide, SIDES } from "../../../shared/games/arena/ruleset.ts";
import { secretsOf, standingOf } from "./engine/sight.ts";
import { toMove } from "./play.ts";
import type { Script } from "./script/script.ts";
import { botOf, type State } from "./state.ts";

/** Always the same three entities, so that their number says nothing. */
export function sceneOf(script: Script, state: State): ArenaEntity[] {
  const { position, drawn, controllers, trails } = state;
  const bots = bySide((side) => (controllers[side] === "npc" ? botOf(script, state, side) : null));
  const deadline = toMove(state) ? state.deadline : null;
  return [
    {
      id: "match",
      kind: "match",
      audience: "everyone",
      data: { ...standingOf(position), rules: position.rules, drawn, bots, deadline },
    },
    ...SIDES.map(
      (side): ArenaEntity => ({
        id: sideEntityId(side),
        kind: "side",
        audience: [side],
        data: { ...secretsOf(position, side), trails: [...trails[side]] },
      }),
    ),
  ];
}
