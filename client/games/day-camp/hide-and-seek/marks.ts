import {
  EARSHOT_CELLS,
  type Hedges,
  type HuntPicture,
  letterOf,
} from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { DARK_WOOD, darker, GOLD, INK, LEAF, lighter, RED, WHITE } from "../figure/colour.ts";
import { ovalPath, type Pen } from "../figure/pen.ts";
import { bounce, type Spot, stream } from "../figure/stance.ts";
import { shadow } from "../scene/plants.ts";
import { bandOf, HEAT_BANDS } from "./bands.ts";
import { CELL, extentOf, middleOf, RIM, spotIn } from "./hedges.ts";

export const NOISE_SECONDS = 1.6;
const FLIGHT_SECONDS = 0.4;
const BEAM = { colour: "#ffd93b", width: 34 };

function write({ context }: Pen, words: string, [x, y]: Spot, size: number, colour: string): void {
  context.font = `700 ${size}px "Atkinson Hyperlegible Next Variable", sans-serif`;
  Object.assign(context, { fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  context.fillText(words, x, y);
}

/** On the rim, so that a cell such as C4 can be found. */
export function paintBearings(pen: Pen, hedges: Hedges): void {
  const { left, top } = extentOf(hedges);
  for (let column = 0; column < hedges.columns; column++)
    write(pen, letterOf(column), [spotIn(hedges, [column, 0])[0], top + RIM / 2], 14, WHITE);
  for (let row = 0; row < hedges.rows; row++)
    write(pen, String(row + 1), [left + RIM / 2, spotIn(hedges, [0, row])[1]], 14, WHITE);
}

/** The warmer cells carry their figure too, so that colour is not the only sign. The hider would cover theirs. */
export function paintHeat(
  pen: Pen,
  hedges: Hedges,
  { chances, hider }: HuntPicture,
  percent: (chance: number) => string,
): void {
  for (const [cell, chance] of chances.entries()) {
    const band = bandOf(chance);
    if (!band) continue;
    const [x, y] = middleOf(hedges, cell);
    pen.flat.box(x - CELL.width / 2 + 3, y - CELL.depth / 2 + 3, CELL.width - 6, CELL.depth - 6, band.colour, 8);
    if (chance >= HEAT_BANDS[1].from && cell !== hider.cell)
      write(pen, percent(chance), [x + 15, y + 20], 12, band.ink);
  }
}

/** From the middle of a cell to that of every cell in sight. */
function linesOfSight(hedges: Hedges, from: number): string {
  const [x, y] = middleOf(hedges, from);
  return (hedges.sight[from] ?? []).map((cell) => `M${x} ${y}L${middleOf(hedges, cell).join(" ")}`).join("");
}

export function paintSight(pen: Pen, hedges: Hedges, from: number, next: number): void {
  for (const cell of hedges.sight[next] ?? []) {
    if (hedges.sight[from]?.includes(cell)) continue;
    const [x, y] = middleOf(hedges, cell);
    pen.context.setLineDash([6, 7]);
    pen.ring(x - 2, y - 5, 20, 17, darker(BEAM.colour, 0.5), 6);
    pen.ring(x - 2, y - 5, 20, 17, BEAM.colour, 4);
    pen.context.setLineDash([]);
  }
  const lines = linesOfSight(hedges, from);
  pen.faded(0.45, () => pen.line(lines, BEAM.colour, BEAM.width + 18));
  pen.line(lines, BEAM.colour, BEAM.width);
  pen.line(lines, lighter(BEAM.colour, 0.6), BEAM.width * 0.4);
}

export function paintRoute(pen: Pen, hedges: Hedges, route: readonly number[]): void {
  for (const [index, cell] of route.entries())
    pen.disc(...middleOf(hedges, cell), index === route.length - 1 ? 8 : 4, WHITE);
}

function paintFruit(pen: Pen): void {
  pen.rod("M0-8Q0-14 3-16", DARK_WOOD, 1.6);
  pen.shape("M0-8C8-15 15-6 11 4Q7 13 0 10Q-7 13-11 4C-15-6-8-15 0-8Z", GOLD);
  pen.oval(7, -14, 5, 2.6, LEAF, -0.4);
  pen.flat.oval(-5, -3, 2.4, 4, WHITE, 0.4);
}

export function paintApple(pen: Pen, [x, y]: Spot, seconds: number): void {
  pen.glow(x, y, 34, WHITE, 0.9);
  shadow(pen, x, y + 14, 12);
  pen.at(x, y - 2 - bounce(seconds, 1.4) * 6, () => paintFruit(pen), { scale: 1.25 });
  pen.mirrored((side) =>
    stream(pen, seconds + side / 4, 0.9, 1, (share) => pen.star(side * x + 21, y - share * 24, 5, WHITE)),
  );
}

/** Rings spread as far as the seeker can place the noise. A thrown apple first flies there. */
export function paintNoise(pen: Pen, [x, y]: Spot, thrownFrom: Spot | undefined, seconds: number): void {
  if (thrownFrom && seconds < FLIGHT_SECONDS) {
    const share = seconds / FLIGHT_SECONDS;
    const [fromX, fromY] = thrownFrom;
    const height = Math.sin(share * Math.PI) * 90;
    pen.at(fromX + (x - fromX) * share, fromY + (y - fromY) * share - height, () => paintFruit(pen), {
      turn: share * 9,
    });
    return;
  }
  const left = 1 - seconds / NOISE_SECONDS;
  if (thrownFrom) pen.faded(left * 3, () => pen.at(x, y, () => paintFruit(pen)));
  for (const lag of [0, 0.2, 0.4]) {
    const reach = Math.max(0, 1 - left - lag) * EARSHOT_CELLS;
    pen.faded(left * 2, () => pen.rod(ovalPath(x, y, reach * CELL.width + 1, reach * CELL.depth + 1), WHITE, 3));
  }
}

/** Over a head: alarm, or the number that the seeker has counted down to. */
export function paintBubble(pen: Pen, [x, y]: Spot, words: string, isAlarm: boolean): void {
  pen.disc(x, y, 14, isAlarm ? RED : WHITE);
  write(pen, words, [x, y + 1], 20, isAlarm ? WHITE : INK);
}
