import { WHITE } from "../figure/colour.ts";
import { bounce, type Stance, swing } from "../figure/stance.ts";

/** The poses that scenes of life call for. */
export const SCENE_STANCES = {
  sit: (t) => ({
    seated: true,
    tilt: swing(t, 0.2) * 0.08,
    hands: [
      [-8, 13],
      [9, 13],
    ],
  }),
  catch: (t) => ({
    lift: bounce(t, 1.8) * 4,
    shift: swing(t, 0.6) * 3,
    hands: [
      [-22, -2 - bounce(t, 0.9) * 6],
      [24, -2 - bounce(t, 0.9) * 6],
    ],
    feet: [
      [-3, 0],
      [3, 0],
    ],
  }),
  clap: (t) => ({
    lift: bounce(t, 1.5) * 2,
    hands: [
      [2 - bounce(t, 3) * 11, 7],
      [6 + bounce(t, 3) * 11, 7],
    ],
    held: (pen) => pen.faded(1 - bounce(t, 3), () => pen.mirrored(() => pen.rod("M19 3l6-3M19 9l6 2", WHITE, 1.4))),
  }),
  wave: (t) => ({
    tilt: swing(t, 0.8) * 0.06,
    hands: [
      [-13, 13],
      [28 + swing(t, 1.8) * 4, -14],
    ],
  }),
} satisfies Record<string, (seconds: number) => Stance>;
