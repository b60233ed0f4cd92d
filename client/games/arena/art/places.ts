import { SIDE_COLOURS } from "../../../../shared/games/arena/backdrop.ts";
import type { Side } from "../../../../shared/games/arena/ruleset.ts";
import { DARK_WOOD, darker, GOLD, INK, lighter, WHITE, WOOD } from "../../../stage/storybook/colour.ts";
import { ovalPath, type Pen } from "../../../stage/storybook/pen.ts";
import { shadow } from "../../../stage/storybook/plants.ts";

/** Each side has a shape as well as a colour, on all that is its own. They fit a box from -1 to 1. */
export const EMBLEMS: Record<Side, string> = { red: ovalPath(0, 0, 0.85, 0.85), blue: "M0-1L1 0L0 1L-1 0Z" };

export function paintEmblem(pen: Pen, side: Side, x: number, y: number, scale: number, colour = WHITE): void {
  pen.at(x, y, () => pen.flat.shape(EMBLEMS[side], colour), { scale });
}

/** From the foot of its pole. */
export function paintFlag(pen: Pen, side: Side): void {
  pen.rod("M0 0V-52", WOOD, 2.6);
  pen.shape("M1-51C9-55 17-47 29-51L26-41L29-31C17-27 9-35 1-31Z", lighter(SIDE_COLOURS[side], 0.08));
  paintEmblem(pen, side, 13.5, -41, 5.6);
  pen.disc(0, -54, 3, GOLD);
}

/** These two are drawn about their cell's middle. */
export function paintBase(pen: Pen, side: Side, hasFlag: boolean): void {
  const colour = SIDE_COLOURS[side];
  shadow(pen, 0, 17, 30, 8);
  pen.shape("M0-27C8-10 19 4 29 17Q0 23-29 17C-19 4-8-10 0-27Z", WHITE);
  pen.mirrored(() => pen.shape("M0-27C8-10 19 4 29 17L16 19.4Q8-2 0-27Z", colour));
  pen.shape("M0 0Q3 12 9 20H-9Q-3 12 0 0Z", darker(colour, 0.55));
  paintEmblem(pen, side, 0, -6, 4, colour);
  if (hasFlag) pen.at(-24, 14, () => paintFlag(pen, side), { scale: 1.08, turn: -0.06 });
  else pen.rod("M-24 14v-14", WOOD, 2.6);
}

/** `raised` goes from 0 to 1 as a new holder's pennant goes up. */
export function paintPost(pen: Pen, owner: Side | null, raised = 1): void {
  if (owner) {
    const colour = SIDE_COLOURS[owner];
    pen.faded(0.4 * raised, () => pen.flat.oval(0, 5, 28, 21, colour));
    pen.faded(raised, () => pen.ring(0, 5, 28, 21, colour, 3));
  }
  shadow(pen, 2, 15, 17, 5);
  pen.shape("M-13-3L-11 14Q1 19 13 14L15-3Z", WOOD);
  pen.line("M-12.4 3Q1 8 14.4 3M-11.5 10Q1 15 13.5 10", DARK_WOOD, 1.4);
  pen.oval(1, -3, 14, 4.6, darker(WOOD, 0.35));
  for (const [x, y] of COINS) pen.disc(x, y, 4.4, GOLD);
  pen.rod("M-23 13V-36", WOOD, 2.2);
  const pennant = () => {
    pen.shape("M1-9L25 0L1 9Z", owner ? SIDE_COLOURS[owner] : WHITE);
    if (owner) paintEmblem(pen, owner, 8.5, 0, 4);
    else pen.faded(0.25, () => pen.line("M6-2h7M6 2h7", INK, 1.2));
  };
  pen.at(-23, owner ? -6 - 21 * raised : -27, pennant);
}

const COINS = [
  [1, -8],
  [-6, -5],
  [8, -5],
  [1, -3],
] as const;
