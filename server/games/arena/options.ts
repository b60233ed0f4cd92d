import type { Action } from "../../../shared/games/arena/actions.ts";
import { doorstepOf, stopsOf, targetsOf } from "../../../shared/games/arena/reach.ts";
import { PATROLS } from "../../../shared/games/arena/ruleset.ts";
import type { View } from "../../../shared/games/arena/view.ts";

/** On the side's turn. A move appears once for each child, with its furthest stop as the example. */
export function optionsOf(view: View): Action[] {
  const { rules, tokens, children } = view;
  const hasRoom = children.length < rules.mostChildren && doorstepOf(view) !== undefined;
  const recruits = PATROLS.filter((patrol) => hasRoom && rules.patrols[patrol].cost <= tokens);
  return [
    ...recruits.map((patrol): Action => ({ type: "recruit", patrol })),
    ...children.flatMap((child): Action[] => [
      ...(child.canMove ? stopsOf(view, child).slice(-1) : []).map(
        ({ at }): Action => ({ type: "move", child: child.id, to: at }),
      ),
      ...(child.canThrow ? targetsOf(view, child) : []).map(
        ({ id }): Action => ({ type: "throw", child: child.id, rival: id }),
      ),
    ]),
    { type: "end-turn" },
  ];
}
