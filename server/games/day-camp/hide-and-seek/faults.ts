import type { Pair } from "../../../../shared/pairs.ts";
import { hiddenFrom, MOST_CELLS } from "../../../ai/hunt/maze.ts";
import { say } from "../../guide-words.ts";
import type { Fault } from "../../script/read.ts";
import type { Script } from "../script/script.ts";
import { LEAVES, mazeIn } from "./grounds.ts";

/** Fewer leave no room for a hider, a seeker and an apple. */
const FEWEST_CELLS = 8;

const WORDS = {
  mark: [
    "Draw with “.” for a path, “#” for a hedge and “*” for dry leaves.",
    "Dessinez avec « . » pour une allée, « # » pour une haie et « * » pour des feuilles mortes.",
  ],
  ragged: ["Every row must be as long as the first.", "Chaque rangée doit avoir la longueur de la première."],
  size: [
    "A maze has {{least}} to {{most}} cells of path, and this one has {{count}}.",
    "Un labyrinthe compte de {{least}} à {{most}} cases d’allée, et celui-ci en a {{count}}.",
  ],
  whole: [
    "All the paths must join, and some must be out of sight.",
    "Toutes les allées doivent se rejoindre, et certaines être hors de vue.",
  ],
  bare: [
    "From row {{row}}, column {{column}}, the whole maze is in sight.",
    "Depuis la rangée {{row}}, colonne {{column}}, on voit tout le labyrinthe.",
  ],
  player: ["Pick a child or a counsellor.", "Choisissez un enfant ou un membre de l’équipe."],
  same: ["The seeker cannot also hide.", "On ne peut pas chercher et se cacher à la fois."],
} as const satisfies Record<string, Pair>;

export function* huntFaults({ hideAndSeek, children, counsellors }: Script): Generator<Fault> {
  if (!hideAndSeek) return;
  const fault = mazeFault(hideAndSeek.maze);
  if (fault) yield { ...fault, path: ["hideAndSeek", "maze", ...fault.path] };
  for (const role of ["seeker", "hider"] as const) {
    const who = hideAndSeek[role];
    if (who === null || Object.hasOwn(children, who) || Object.hasOwn(counsellors, who)) continue;
    yield { path: ["hideAndSeek", role], message: `there is no child or counsellor "${who}"`, text: say(WORDS.player) };
  }
  if (hideAndSeek.hider !== null && hideAndSeek.hider === hideAndSeek.seeker)
    yield { path: ["hideAndSeek", "hider"], message: "the seeker cannot also hide", text: say(WORDS.same) };
}

function mazeFault(rows: readonly string[]): Fault | undefined {
  const width = rows[0]?.length;
  for (const [at, row] of rows.entries()) {
    const stray = [...row].find((mark) => !`.#${LEAVES}`.includes(mark));
    const message = stray
      ? `"${stray}" means nothing here. Use "." for a path, "#" for a hedge and "${LEAVES}" for dry leaves`
      : `this row has ${row.length} cells, and the first has ${width}`;
    if (stray || row.length !== width) return { path: [at], message, text: say(stray ? WORDS.mark : WORDS.ragged) };
  }
  const count = rows.join("").replaceAll("#", "").length;
  if (count < FEWEST_CELLS || count > MOST_CELLS) {
    const message = `a maze has ${FEWEST_CELLS} to ${MOST_CELLS} cells of path, and this one has ${count}`;
    return { path: [], message, text: say(WORDS.size, { least: FEWEST_CELLS, most: MOST_CELLS, count }) };
  }
  const maze = mazeIn(rows);
  if ("mistake" in maze) return { path: [], message: maze.mistake.slice(0, -1).toLowerCase(), text: say(WORDS.whole) };
  const lookout = maze.cells.find((_, cell) => hiddenFrom(maze, cell).length === 0);
  if (!lookout) return undefined;
  const [row, column] = [lookout.row + 1, lookout.column + 1];
  const message = `from row ${row}, column ${column}, the whole maze is in sight`;
  return { path: [], message, text: say(WORDS.bare, { row, column }) };
}
