import { SIDE_COLOURS } from "../../../../shared/games/arena/backdrop.ts";
import type { Patrol, Side } from "../../../../shared/games/arena/ruleset.ts";
import { DARK_WOOD, darker, GOLD, INK, lighter, PINK, TEAR, WHITE } from "../../../stage/storybook/colour.ts";
import type { Pen } from "../../../stage/storybook/pen.ts";
import { paintEmblem } from "./places.ts";

const SKINS = ["#f6cfa8", "#c98d5f", "#eab68c", "#9a6642", "#fbdcc0"];

/** A patrol is known by its hood: its colour, its `ears` for one side of the head, and what is on its `brow`. */
const HOODS: Record<Patrol, { fur: string; ears(pen: Pen, fur: string): void; brow(pen: Pen): void }> = {
  fox: {
    fur: "#f08a2c",
    ears(pen, fur) {
      pen.shape("M3-13L16-26Q20-14 15-5Z", fur);
      pen.flat.shape("M9-13L15-20Q16-14 14-10Z", WHITE);
      pen.shape("M13 0L21 6L11 11Z", WHITE);
    },
    brow: (pen) => pen.flat.shape("M-4-11H4L0-5Z", INK),
  },
  hare: {
    fur: "#f4efe6",
    ears(pen, fur) {
      pen.oval(7.5, -21, 4.6, 12.5, fur, 0.2);
      pen.flat.oval(7.6, -21, 2, 9, PINK, 0.2);
    },
    brow: (pen) => pen.flat.oval(0, -8.5, 2.6, 1.9, PINK),
  },
  owl: {
    fur: "#8b6cc2",
    ears: (pen, fur) => pen.shape("M5-13L18-20L15-6Z", darker(fur, 0.15)),
    brow(pen) {
      pen.mirrored(() => {
        pen.disc(6.2, -11.5, 5.8, WHITE);
        pen.flat.disc(5.6, -11.2, 2.6, INK);
      });
      pen.shape("M-2.6-8H2.6L0-3Z", GOLD);
    },
  },
  bear: {
    fur: "#7b4f2e",
    ears(pen, fur) {
      pen.disc(12, -12.5, 6.4, fur);
      pen.flat.disc(12.4, -13, 3.2, "#dcae7c");
    },
    brow(pen) {
      pen.flat.oval(0, -9, 6, 4, "#dcae7c");
      pen.flat.oval(0, -10, 2.6, 1.8, INK);
    },
  },
};

export type Looks = {
  side: Side;
  patrol: Patrol;
  /** Any whole number. It picks the child's skin. */
  id: number;
  /** From -1 to 1, as the legs swing. */
  stride?: number;
  arm?: "balloon" | "raised" | undefined;
  face?: "wet" | "cheering" | undefined;
  /** Red looks to the right unless told, and blue to the left. */
  facing?: 1 | -1 | undefined;
};

/** A child who stands at the origin, about 50 units tall without the ears. */
export function paintChild(pen: Pen, looks: Looks): void {
  const { side, id, stride = 0, arm, face, facing = side === "red" ? 1 : -1 } = looks;
  const skin = SKINS[id % SKINS.length] as string;
  const [handX, handY] = arm === "raised" || face === "cheering" ? [22, -29] : [13 + stride * 2, -11];
  const figure = () => {
    pen.shape(`M-9-23H9L16-4Q0 0 ${-19 - Math.abs(stride) * 5}-5Z`, darker(SIDE_COLOURS[side], 0.12));
    for (const leg of [-1, 1]) {
      pen.rod(`M${leg * 4} -8L${leg * (4 + stride * 4)} -2`, skin, 3.6);
      pen.flat.oval(leg * (4 + stride * 4) + 1, -1, 4, 2.4, DARK_WOOD);
    }
    pen.rod(`M-8-18L${face === "cheering" ? "-22-29" : "-13-11"}M8-18L${handX} ${handY}`, skin, 3.4);
    pen.shape("M-9-19Q0-25 9-19L11.5-6Q0-3-11.5-6Z", SIDE_COLOURS[side]);
    paintEmblem(pen, side, 0, -11.5, 4.4);
    pen.at(0.5, -33, () => paintHead(pen, looks, skin));
    if (arm === "balloon") pen.at(handX + 3, handY, () => paintBalloon(pen));
  };
  pen.at(0, -Math.abs(stride) * 3, figure, { scaleX: facing });
}

function paintHead(pen: Pen, { side, patrol, face }: Looks, skin: string): void {
  const { fur, ears, brow } = HOODS[patrol];
  pen.mirrored(() => ears(pen, fur));
  pen.oval(0, -1, 16, 15, fur);
  pen.oval(0.8, 3.6, 11.6, 9.6, skin);
  brow(pen);
  pen.rod("M-12 10Q0 17.5 12 10", lighter(SIDE_COLOURS[side], 0.1), 3.4);
  pen.at(1.4, 3.4, () => {
    pen.mirrored(() => {
      pen.faded(0.35, () => pen.flat.oval(7.4, 3.2, 2.4, 1.6, "#ff5470"));
      if (face === "wet") pen.line("M6.4-2L3 0L6.4 1.6", INK, 1.4);
      else pen.flat.oval(4.4, -0.4, 1.7, 2.2, INK);
    });
    if (face) pen.flat.oval(0, 5, 2.6, 2.4, "#7a1f2b");
    else pen.line("M-2.6 4q2.6 2.6 5.2 0", INK, 1.3);
  });
}

export function paintBalloon(pen: Pen): void {
  pen.shape("M-2-8h4l-2 3Z", TEAR);
  pen.oval(0, 0, 5.4, 6, TEAR);
  pen.flat.oval(-1.6, -2, 1.3, 2, WHITE, 0.5);
}
