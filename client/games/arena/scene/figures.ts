import { SIDE_COLOURS } from "../../../../shared/games/arena/backdrop.ts";
import { otherSide } from "../../../../shared/games/arena/ruleset.ts";
import { GOLD, GREYED, INK, lighter, TEAR, WHITE } from "../../../stage/storybook/colour.ts";
import type { Pen } from "../../../stage/storybook/pen.ts";
import { shadow } from "../../../stage/storybook/plants.ts";
import { scatter } from "../../../stage/storybook/spots.ts";
import { feetOf } from "../art/cells.ts";
import { paintBalloon, paintChild } from "../art/child.ts";
import { EMBLEMS, paintFlag } from "../art/places.ts";
import type { Actor, Flight } from "./acting.ts";

const GAUGE = { width: 38, height: 6, top: 7 };
/** Past this, a notch for each point of dryness would fill the gauge. */
const MOST_NOTCHES = 12;
const HAND_HEIGHT = 30;
const DROPS = 12;

/** A `ready` child holds a balloon. One that is `spent` or `remembered` is greyed. */
export type Bearing = "selected" | "ready" | "spent" | "remembered" | undefined;

export function paintActor(pen: Pen, actor: Actor, bearing: Bearing, fullyDry: number): void {
  const { side, carrying, dry } = actor;
  const isLit = bearing === "selected" || bearing === "ready";
  const figure = () => {
    const plate = (scale: number, colour: string) =>
      pen.at(0, 0, () => pen.flat.shape(EMBLEMS[side], colour), { scaleX: scale, scaleY: scale * 0.46 });
    if (bearing === "selected") pen.glow(0, -20, 44, GOLD, 0.85);
    plate(isLit ? 29 : 25, isLit ? GOLD : WHITE);
    plate(22, lighter(SIDE_COLOURS[side], 0.1));
    if (carrying) pen.at(-12, -6, () => paintFlag(pen, otherSide(side)), { turn: -0.1, scaleX: -1.1, scaleY: 1.1 });
    const isGreyed = bearing === "remembered";
    const arm = actor.arm ?? (isLit ? "balloon" : undefined);
    paintChild(isGreyed ? pen.toned(GREYED) : pen, { ...actor, arm });
    if (dry !== undefined && !isGreyed) paintGauge(pen, dry, fullyDry, lighter(SIDE_COLOURS[side], 0.3));
  };
  const opacity = bearing === "remembered" ? 0.5 : actor.opacity;
  pen.faded(opacity, () => pen.at(...feetOf(actor.at), figure, { scale: bearing === "spent" ? 0.92 : 1 }));
}

function paintGauge({ flat }: Pen, dry: number, most: number, colour: string): void {
  const { width, height, top } = GAUGE;
  flat.box(-width / 2 - 1.5, top - 1.5, width + 3, height + 3, WHITE, 4);
  flat.box(-width / 2, top, width, height, "#4a4452", 2.5);
  if (dry > 0) flat.box(-width / 2, top, (width * dry) / most, height, colour, 2.5);
  for (let notch = 1; notch < most && most <= MOST_NOTCHES; notch++)
    flat.box(width * (notch / most - 0.5) - 0.4, top, 0.8, height, INK, 0);
}

export function paintFlight(pen: Pen, { from, at, flown, splashed, sequence, dry }: Flight): void {
  const [[fromX, fromY], [toX, toY]] = [feetOf(from), feetOf(at)];
  if (flown >= 0 && flown < 1) {
    const [x, y] = [fromX + (toX - fromX) * flown, fromY + (toY - fromY) * flown];
    const height = HAND_HEIGHT + Math.sin(flown * Math.PI) * (22 + Math.hypot(toX - fromX, toY - fromY) / 6);
    shadow(pen, x, y, 7);
    pen.at(x, y - height, () => paintBalloon(pen), { turn: flown * 7, scale: 1.5 });
  }
  if (splashed < 0) return;
  const spread = (1 - (1 - splashed) * (1 - splashed) * (1 - splashed)) * (dry === 0 ? 50 : 36);
  const splash = () => {
    pen.faded(1 - 3 * splashed, () => pen.star(0, 0, 16 + spread * 0.6, TEAR, 9, 0.55));
    for (let drop = 0; drop < DROPS; drop++) {
      const [angle, reach] = [(drop / DROPS) * 2 * Math.PI, spread * (0.6 + scatter(drop, sequence) * 0.5)];
      const fall = splashed * splashed * 26;
      pen.disc(Math.cos(angle) * reach, Math.sin(angle) * reach * 0.8 + fall, 4.4 - 2.6 * splashed, TEAR);
    }
  };
  pen.faded(2.5 * (1 - splashed), () => pen.at(toX, toY - HAND_HEIGHT, splash));
}
