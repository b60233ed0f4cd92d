import { DARK_WOOD, darker, lighter } from "./colour.ts";
import type { Disc, Pen } from "./pen.ts";

export const GRASS = "#a3c973";
export const SHADE = "#22402c";

export function shadow(pen: Pen, x: number, y: number, radius: number, depth = radius * 0.36): void {
  pen.faded(0.18, () => pen.flat.oval(x, y, radius, depth, SHADE));
}

function foliage(pen: Pen, discs: readonly Disc[], colour: string): void {
  pen.puffs(discs, darker(colour, 0.12));
  for (const [x, y, radius] of discs) pen.flat.disc(x - radius * 0.1, y - radius * 0.17, radius * 0.8, colour);
  for (const [x, y, radius] of discs.slice(-2))
    pen.flat.oval(x - radius * 0.25, y - radius * 0.45, radius * 0.4, radius * 0.24, lighter(colour, 0.2), -0.4);
}

/** Plants and rocks stand at the origin. */
export function roundTree(pen: Pen, colour: string, fruit?: string): void {
  shadow(pen, 4, 0, 26);
  pen.shape("M-6 1Q-2-10-5-24H5Q2-10 7 1Q0 3-6 1Z", DARK_WOOD);
  foliage(
    pen,
    [
      [-17, -29, 13],
      [17, -29, 13],
      [0, -27, 13],
      [10, -44, 15],
      [-9, -45, 15],
    ],
    colour,
  );
  if (fruit)
    for (const [x, y] of [
      [-17, -29],
      [2, -33],
      [17, -36],
      [-4, -50],
    ] as const)
      pen.disc(x, y, 2.7, fruit);
}

export function cypress(pen: Pen): void {
  shadow(pen, 3, 0, 14);
  pen.box(-2.5, -9, 5, 10, DARK_WOOD);
  pen.shape("M0-70C8-54 14-34 12-18Q10-6 0-6T-12-18C-14-34-8-54 0-70Z", "#3f7d54");
  pen.flat.shape("M-1-62C-6-48-11-32-9-19Q-8-12-3-11Q-1-36-1-62Z", "#579667");
}

export function bush(pen: Pen, berries?: string): void {
  shadow(pen, 2, 1, 27, 8);
  foliage(
    pen,
    [
      [-16, -8, 10],
      [16, -8, 10],
      [0, -7, 11],
      [8, -18, 11],
      [-7, -19, 11],
    ],
    "#5fa357",
  );
  if (berries)
    for (const [x, y] of [
      [-15, -10],
      [-3, -20],
      [4, -8],
      [14, -15],
    ] as const)
      pen.flat.disc(x, y, 2.4, berries);
}

export function rock(pen: Pen, x: number, y: number, scale: number, colour = "#b9b4a8"): void {
  const stone = () => {
    pen.shape("M-12 0L-10-9L-2-14L8-11L13-1Q0 4-12 0Z", colour);
    pen.flat.shape("M-9-8.5L-2-13L7-10L0-6Z", lighter(colour));
  };
  pen.at(x, y, stone, { scale });
}
