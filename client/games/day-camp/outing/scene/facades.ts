import type { Picture } from "../../../../stage/kit.ts";
import { BLUE, CLAY, darker, GOLD, LEAF, lighter, PINK, RED, WHITE } from "../../figure/colour.ts";
import type { Pen } from "../../figure/pen.ts";
import { drawing } from "./paper.ts";

const GLASS = "#5d8aa3";
const MARBLE = "#f7f1e1";
/** A wall, its woodwork, and the stripes of its awning if it is a shop. */
const HOUSES = [
  [WHITE, "#2f6fbf", null],
  ["#f6d9a0", "#3d8a6a", RED],
  ["#f3c0a8", "#7d5232", null],
  ["#fdf3df", "#2a8f9c", BLUE],
  ["#cfe3e6", "#c2573b", null],
  ["#f9e8b8", "#7a56a8", LEAF],
  ["#fbe3dc", "#2f6fbf", GOLD],
] as const;

function paintWindow(pen: Pen, x: number, top: number, wood: string, flowers: boolean): void {
  for (const side of [-1, 1]) pen.box(x + side * 14 - 4.5, top, 9, 28, wood);
  pen.box(x - 9, top, 18, 28, GLASS);
  pen.line(`M${x} ${top}v28M${x - 9} ${top + 12}h18`, WHITE, 1.4);
  if (!flowers) return;
  pen.puffs(
    [-8, 0, 8].map((dx) => [x + dx, top + 27, 5] as const),
    LEAF,
  );
  for (const dx of [-9, -1, 7]) pen.flat.disc(x + dx, top + 25, 2.2, PINK);
  pen.box(x - 13, top + 28, 26, 6, CLAY);
}

function paintAwning(pen: Pen, colour: string): void {
  for (let stripe = 0; stripe < 10; stripe++)
    pen.shape(`M${stripe * 15 - 75} -82h15v16a7.5 6 0 0 1-15 0Z`, stripe % 2 ? WHITE : colour);
}

/** Each fills its square, and has its door in the middle. */
export const FACADES: Picture[] = HOUSES.map(([wall, wood, awning], index) =>
  drawing(`house ${index}`, [256, 256], 1.6, (pen) => {
    pen.box(-80, -146, 160, 150, wall, 0);
    pen.flat.box(-79, -12, 158, 12, darker(wall, 0.14), 0);
    pen.flat.box(-79, -146, 158, 6, darker(wall, 0.16), 0);
    for (let tile = 0; tile < 16; tile++)
      pen.box(tile * 10 - 80, -159, 10, 15, tile % 2 ? CLAY : lighter(CLAY, 0.12), 4);
    for (const x of [-50, 0, 50]) paintWindow(pen, x, -128, wood, (index + x / 50) % 2 === 0);
    pen.shape("M-14 0V-42a14 14 0 0 1 28 0V0Z", wood);
    pen.line("M0-56V0", darker(wood, 0.35));
    pen.flat.disc(4.5, -24, 1.8, GOLD);
    for (const x of [-48, 48]) {
      if (!awning) paintWindow(pen, x, -58, wood, true);
      else {
        pen.box(x - 23, -56, 46, 40, GLASS);
        for (const dx of [-14, 0, 14]) pen.disc(x + dx, -23, 5.5, dx ? awning : WHITE);
      }
    }
    if (awning) paintAwning(pen, awning);
  }),
);

export const MUSEUM = drawing("museum", [512, 512], 3, (pen) => {
  pen.box(-74, -100, 148, 100, darker(MARBLE, 0.22), 0);
  pen.shape("M-13-14V-52a13 13 0 0 1 26 0V-14Z", "#7d5232");
  for (const x of [-68, -45, -22, 22, 45, 68]) {
    pen.box(x - 6, -98, 12, 86, MARBLE, 0);
    pen.line(`M${x - 2}-92V-18M${x + 2}-92V-18`, darker(MARBLE, 0.15), 0.8);
    pen.box(x - 9, -102, 18, 6, MARBLE);
  }
  for (const step of [2, 1, 0]) pen.box(step * 3 - 84, -5 - step * 5, 168 - step * 6, 6, MARBLE, 0);
  pen.box(-79, -114, 158, 12, MARBLE, 0);
  pen.shape("M-84-114L0-152L84-114Z", MARBLE);
  pen.shape("M-60-118L0-145L60-118Z", BLUE);
  pen.star(0, -129, 9, GOLD, 8, 0.55);
});

export const MOUNTAIN = drawing("mountain", [512, 256], 2, (pen) => {
  pen.flat.shape("M-128 0L-70-58L-48-44L0-118L38-62L62-78L128 0Z", "#7f9fc0");
  pen.flat.shape("M0-118L-22-84L-8-90L0-78L10-91L22-86Z", WHITE);
  pen.flat.puffs(
    [
      [-62, -76, 8],
      [-48, -80, 12],
      [-34, -75, 8],
      [70, -100, 6],
      [82, -103, 9],
      [93, -99, 6],
    ],
    WHITE,
  );
});

export const BUNTING = drawing("bunting", [512, 64], 2, (pen) => {
  pen.line("M-128-30Q0-8 128-30", "#7d5232", 0.8);
  for (let flag = -9; flag <= 9; flag++) {
    const [x, y] = [flag * 13, -19 - 11 * ((flag * 13) / 128) * ((flag * 13) / 128)];
    pen.flat.shape(`M${x - 4.5} ${y}h9l-4.5 12Z`, [RED, GOLD, BLUE, WHITE][(flag + 12) % 4] as string);
  }
});

export const PAVING = drawing("paving", [128, 128], 1, (pen) => {
  pen.flat.box(-64, -128, 128, 128, "#d3c3a0", 0);
  for (let row = 0; row < 4; row++)
    for (let column = -1; column < 4; column++) {
      const shade = lighter("#e3d4b2", 0.1 * ((((column + 4) % 4) * 3 + row * 2) % 4));
      pen.flat.box(column * 32 - 63 + (row % 2) * 16, row * 32 - 127, 30, 30, shade, 5);
    }
});
