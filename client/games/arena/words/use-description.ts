import { type Cell, isSameCell, terrainAt } from "../../../../shared/games/arena/field.ts";
import type { Piece } from "../../../../shared/games/arena/picture.ts";
import { SIDES } from "../../../../shared/games/arena/ruleset.ts";
import type { Shot } from "../choices.ts";
import type { Board } from "../use-board.ts";
import { cellName, useWording } from "./use-wording.ts";

/** What is on the board, in words: for the caption, the keyboard's cursor and the panel. */
export function useDescription({ field, rules, match, pieces, remembered, own, choices }: Board) {
  const { say, nameOf } = useWording();

  function placeAt(cell: Cell): string {
    const owner = match.posts.find(({ at }) => isSameCell(at, cell))?.owner;
    const home = SIDES.find((side) => isSameCell(field.bases[side], cell));
    if (home) return say("base.of", { side: say(home) });
    if (owner === undefined) return say(terrainAt(field, cell));
    return owner ? say("post.of", { side: say(owner) }) : say("post.free");
  }

  function stateOf(piece: Piece & { round?: number; exposed?: boolean }): string {
    const { dry, round, carrying, exposed } = piece;
    if (round !== undefined) return say("child.seen", { round });
    const states = [carrying && say("child.carrying"), exposed && !carrying && say("child.exposed")];
    return [say("child.dry", { dry, most: rules.dry }), ...states].filter(Boolean).join(", ");
  }

  const resultOf = ({ soaked, left }: Shot) => (left === 0 ? say("shot.out") : say("shot.soaks", { soaked, left }));

  function describe(cell: Cell): string {
    const there = [...pieces, ...remembered].find(({ at }) => isSameCell(at, cell));
    const shot = choices?.shots.find(({ rival }) => isSameCell(rival.at, cell));
    const parts = [
      cellName(cell),
      there && `${nameOf(there, own?.side)}, ${stateOf(there)}`,
      shot && resultOf(shot),
      !there && own?.fog[cell[1]]?.[cell[0]] === "#" && say("fog"),
      there ? placeAt(cell) : `${placeAt(cell)}. ${say(`${terrainAt(field, cell)}.effect`)}`,
    ];
    return parts.filter(Boolean).join(" · ");
  }

  return { placeAt, stateOf, resultOf, describe };
}
