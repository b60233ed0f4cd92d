import { useMemo, useSyncExternalStore } from "react";
import type { Order } from "../../../shared/games/arena/actions.ts";
import { type Cell, isSameCell } from "../../../shared/games/arena/field.ts";
import { keyOf, pictureOf } from "../../../shared/games/arena/picture.ts";
import { PATROLS } from "../../../shared/games/arena/ruleset.ts";
import type { View } from "../../../shared/games/arena/view.ts";
import { SharedValue } from "../../components/shared-value.ts";
import { choicesOf, goalsOf, isReady, ordersFor, type Shot, whyNotRecruit } from "./choices.ts";
import type { ArenaProps } from "./props.ts";

/** The key of the piece that the stage and the panel both show. */
const selection = new SharedValue<string>();

export type Board = NonNullable<ReturnType<typeof boardOf>>;

/** The picture, what is selected in it and what can be done. It is the same object until one of those changes. */
export function useBoard({ backdrop, view, act }: ArenaProps): Board | undefined {
  const selected = useSyncExternalStore(selection.subscribe, selection.get);
  // A tick that changes nothing still brings a new list, of the same data.
  const [first, second, third] = view.entities.map(({ data }) => data);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a match has three entities at most, whose data stand for them
  return useMemo(
    () => boardOf({ backdrop, view, act }, selected),
    [backdrop, first, second, third, view.seat, act, selected],
  );
}

export function boardOf({ backdrop, view, act }: Omit<ArenaProps, "now">, selectedKey: string | null) {
  const picture = pictureOf(view);
  if (!picture) return undefined;
  const { match, sides, pieces } = picture;
  const { field } = backdrop;
  const part = sides.find(({ side }) => side === view.seat);
  const own: View | undefined = part && { ...match, ...part, field };
  const plays = act !== undefined && own?.side === match.turn && match.deadline !== null && !match.result;
  const ready = plays ? own.children.filter((child) => isReady(own, child)) : [];
  const selected = match.result ? undefined : pieces.find(({ key }) => key === selectedKey);
  const child = plays && selected?.side === own.side ? own.children.find(({ id }) => id === selected.id) : undefined;
  const choices = own && child && choicesOf(own, child);
  const goals = own && child ? goalsOf(own, child) : [];
  const isGoal = (cell: Cell) => goals.some((at) => isSameCell(at, cell));
  const give = (...orders: Order[]) => {
    for (const order of orders) act?.(order);
  };

  function walk(to: Cell) {
    if (child) give({ type: "move", child: child.id, to });
  }
  function shoot(shot: Shot) {
    if (child) give(...ordersFor(child, shot));
    selection.set(null);
  }
  return {
    ...picture,
    field,
    rules: match.rules,
    draw: backdrop.draw,
    /** The seat's own view. */
    own,
    /** Whether orders are taken now. */
    plays,
    /** The seat's children who still have something to do. */
    ready,
    recruitable: plays ? PATROLS.filter((patrol) => !whyNotRecruit(own, patrol)) : [],
    selected,
    /** The selected child, and what it can do, if it takes the seat's orders now. */
    child,
    choices,
    select: selection.set,
    give,
    walk,
    shoot,
    endTurn() {
      act?.({ type: "end-turn" });
      selection.set(null);
    },
    resign: () => act?.({ type: "forfeit", reason: "resigned" }),
    /** Returns that child's cell. */
    selectNext(): Cell | undefined {
      const next = ready.find(({ id }) => id > (child?.id ?? 0)) ?? ready[0];
      if (own && next) selection.set(keyOf(own.side, next.id));
      return next?.at;
    },
    isPressable: (cell: Cell) =>
      isGoal(cell) || [...pieces, ...(choices?.stops ?? [])].some(({ at }) => isSameCell(at, cell)),
    /** A press on a cell is a throw, or else a walk, which may be towards a far goal, or else it selects whoever is there. */
    press(cell: Cell) {
      const shot = choices?.shots.find(({ rival }) => isSameCell(rival.at, cell));
      const there = pieces.find(({ at }) => isSameCell(at, cell));
      if (shot) shoot(shot);
      else if (choices?.stops.some(({ at }) => isSameCell(at, cell)) || (!there && isGoal(cell))) walk(cell);
      else selection.set(there && there !== selected ? there.key : null);
    },
  };
}
