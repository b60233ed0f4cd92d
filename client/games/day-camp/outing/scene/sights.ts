import type { SightKind } from "../../../../../shared/games/day-camp/outing.ts";
import type { Picture } from "../../../../stage/kit.ts";
import { paintBody } from "../../figure/body.ts";
import { BLUE, DARK_WOOD, GOLD, INK, LEAF, PINK, RED, TEAR, WHITE, WOOD } from "../../figure/colour.ts";
import { paintHead } from "../../figure/head.ts";
import type { Pen } from "../../figure/pen.ts";
import { cypress, roundTree } from "../../scene/plants.ts";
import { FRIENDLY, lookOfStranger } from "./cut-out.ts";
import { drawing } from "./paper.ts";

const STONE = "#d9d6cc";
const FUR = "#8b6b52";

function paintStranger(pen: Pen, number: number, clothes: string): void {
  const look = { ...lookOfStranger(number), clothes };
  paintBody(pen, { look, adult: true, scarf: undefined, facing: 1, head: () => paintHead(pen, look, FRIENDLY) }, {}, 0);
}

const PAINTERS: Record<SightKind, (pen: Pen) => void> = {
  ices(pen) {
    pen.rod("M34-30V-104", WOOD, 2.5);
    pen.at(-4, -8, () => paintStranger(pen, 2, WHITE));
    pen.shape("M-52-98Q2-146 56-98Z", PINK);
    pen.shape("M-18-98Q-12-120 2-122Q16-120 22-98Z", WHITE);
    pen.box(-42, -40, 84, 32, "#9fdcd2", 5);
    for (const x of [-26, 26]) pen.disc(x, -10, 9, DARK_WOOD);
    for (const [x, flavour] of [
      [-14, PINK],
      [0, WHITE],
      [14, LEAF],
    ] as const) {
      pen.shape(`M${x - 4}-27h8l-4 14Z`, GOLD);
      pen.disc(x, -30, 5, flavour);
    }
  },
  /** Three heads, as is usual here. */
  dog(pen) {
    pen.rod("M24-22Q42-28 38-44", FUR, 5);
    pen.oval(0, -24, 27, 21, FUR);
    for (const x of [-13, 13]) pen.box(x - 6, -20, 12, 18, FUR, 5);
    for (const [x, y] of [
      [-24, -48],
      [24, -48],
      [0, -58],
    ] as const) {
      for (const side of [-1, 1]) pen.oval(x + side * 12, y - 3, 5, 10, DARK_WOOD, -side * 0.4);
      pen.disc(x, y, 13, FUR);
      pen.oval(x, y + 11, 3.5, 5, PINK);
      pen.oval(x, y + 4, 7.5, 5.5, "#e6d2b8");
      for (const [dx, dy] of [
        [-5, -4],
        [5, -4],
        [0, 2],
      ] as const)
        pen.flat.disc(x + dx, y + dy, 2, INK);
    }
  },
  busker(pen) {
    pen.at(0, -2, () => paintStranger(pen, 4, "#8e56c4"));
    pen.disc(0, -20, 18, RED);
    pen.disc(0, -20, 13.5, WHITE);
    pen.star(0, -20, 8, GOLD, 5);
    for (const [x, y] of [
      [-42, -70],
      [40, -84],
    ] as const) {
      pen.flat.oval(x, y, 5, 4, INK);
      pen.line(`M${x + 4} ${y}v-16l7 4`, INK, 2);
    }
  },
  fountain(pen) {
    pen.mirrored(() => pen.rod("M0-78Q22-122 38-24M0-78Q12-100 20-60", TEAR, 3));
    pen.box(-5, -76, 10, 60, STONE);
    pen.shape("M-26-60H26Q22-46 0-46T-26-60Z", STONE);
    pen.oval(0, -24, 44, 6, BLUE);
    pen.shape("M-47-24Q0-14 47-24L42-2H-42Z", STONE);
  },
};

export const sightPicture = (kind: SightKind): Picture => drawing(kind, [256, 256], 2, PAINTERS[kind]);

export const TREES = [
  drawing("orange tree", [256, 256], 3.9, (pen) => roundTree(pen, LEAF, "#f59a2e")),
  drawing("cypress", [128, 256], 3.5, cypress),
] as const;
