import {
  type Cell,
  cellsOf,
  distance,
  FIELD_SIZE,
  type Field,
  MOST_POSTS,
  TERRAINS,
} from "../../../../shared/games/arena/field.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import type { Path } from "../../../../shared/problem.ts";
import type { Localised } from "../../../../shared/text.ts";
import { say } from "../../guide-words.ts";
import type { Fault } from "../../script/layers.ts";
import { NO_WAY, walkTo } from "../engine/ways.ts";

/** Nearer bases would share a doorstep, or see each other. */
const NEAREST_BASES = 4;

/** `words` are a clause, as a message holds it. The editor's `text` makes a sentence of it. */
export function fault(path: Path, words: Pair, blanks?: Record<string, Localised | number>): Fault {
  const { en, fr } = say(words, blanks);
  const sentence = (clause: string) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
  return { path: [...path], message: en, text: { en: sentence(en), fr: sentence(fr) } };
}

const cellsWith = (rows: string[], letter: string) => cellsOf({ rows }).filter(([x, y]) => rows[y]?.[x] === letter);

/** Of a map in which `mapFaults` finds nothing. */
export function fieldOf(rows: string[]): Field {
  const baseAt = (letter: string) => cellsWith(rows, letter)[0] as Cell;
  return { rows, bases: { red: baseAt("R"), blue: baseAt("B") }, posts: cellsWith(rows, "o") };
}

export function mapFaults(rows: string[]): Fault[] {
  for (const check of [letterFaults, placeFaults, wayFaults]) {
    const faults = [...check(rows)];
    if (faults.length > 0) return faults;
  }
  return [];
}

function* letterFaults(rows: string[]): Generator<Fault> {
  const width = rows[0]?.length ?? 0;
  for (const [y, row] of rows.entries()) {
    const x = [...row].findIndex((letter) => !Object.hasOwn(TERRAINS, letter));
    if (x >= 0) {
      const [letter, known] = [[...row][x] as string, Object.keys(TERRAINS).join(" ")];
      const words: Pair = [
        `“{{letter}}” in column ${x + 1} is no terrain (known: ${known})`,
        `« {{letter}} », colonne ${x + 1}, n’est pas un terrain (connus : ${known})`,
      ];
      yield fault(["map", y], words, { letter: { en: letter, fr: letter } });
    } else if (row.length !== width)
      yield fault(
        ["map", y],
        [
          `this row has ${row.length} cells, and the first has ${width}`,
          `cette ligne a ${row.length} cases, et la première ${width}`,
        ],
      );
  }
  const { least } = FIELD_SIZE;
  if (width < least)
    yield fault(["map", 0], [`a row needs at least ${least} cells`, `il faut au moins ${least} cases par ligne`]);
}

function* placeFaults(rows: string[]): Generator<Fault> {
  for (const letter of ["R", "B"]) {
    const count = cellsWith(rows, letter).length;
    if (count !== 1)
      yield fault(
        ["map"],
        [
          `the map needs one base “${letter}”, and has ${count}`,
          `il faut une base « ${letter} », et il y en a ${count}`,
        ],
      );
  }
  if (cellsWith(rows, "o").length > MOST_POSTS)
    yield fault(["map"], [`at most ${MOST_POSTS} posts are allowed`, `il faut au plus ${MOST_POSTS} postes`]);
}

function* wayFaults(rows: string[]): Generator<Fault> {
  const field = fieldOf(rows);
  const { red, blue } = field.bases;
  if (distance(red, blue) < NEAREST_BASES)
    yield fault(
      ["map"],
      [
        `the bases must be at least ${NEAREST_BASES} cells apart`,
        `il faut au moins ${NEAREST_BASES} cases entre les bases`,
      ],
    );
  const walk = walkTo(field, red);
  for (const [x, y] of [blue, ...field.posts].filter((cell) => walk(cell) >= NO_WAY))
    yield fault(
      ["map", y],
      [
        `ponds cut the cell in column ${x + 1} off from the red base`,
        `des mares coupent la case de la colonne ${x + 1} de la base rouge`,
      ],
    );
}

/** A map is fair when a half turn or a mirror gives the same map with the bases exchanged. */
export function mapWarnings(rows: string[]): Fault[] {
  const exchanged = rows.map((row) => row.replace(/[RB]/g, (base) => (base === "R" ? "B" : "R")));
  const mirrored = exchanged.map((row) => [...row].reverse().join(""));
  const isFair = [mirrored, mirrored.toReversed(), exchanged.toReversed()].some(
    (image) => image.join() === rows.join(),
  );
  const unfair: Pair = [
    "the map is not the same from both bases, so it may favour a side",
    "la carte n’est pas la même depuis les deux bases, et peut avantager un camp",
  ];
  return isFair ? [] : [fault(["map"], unfair)];
}
