import type { Scenery, Toy } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Pose } from "../../../../shared/games/day-camp/entities.ts";
import { SCENE_STANCES } from "../vignettes/stances.ts";
import { ACTIVITIES, eating, running, skipping, sleeping } from "./activities.ts";
import { GOLD, INK, LEAF, lighter, PINK, RED, TEAR, WHITE, WOOD } from "./colour.ts";
import { bounce, cycle, type Stance, stream, stride, swing } from "./stance.ts";
import { HEART, TOOLS } from "./tools.ts";
import { PLAYING_WITH, TOY_ART } from "./toys.ts";

export type Situation = { scenery: Scenery; toy: Toy | null; variant: number };

const STANCES: Record<Pose, (seconds: number, situation: Situation) => Stance> = {
  ...SCENE_STANCES,
  idle: (t) => ({ droop: swing(t, 0.35) * 0.7, tilt: swing(t, 0.11) * 0.04 }),
  walk: (t) => ({ ...stride(t, 1.9, 5), tilt: swing(t, 1.9) * 0.03 }),
  run: (t, { variant }) => running(t, variant),
  activity: (t, { scenery, variant }) => ACTIVITIES[scenery].doing(t, variant),
  lead: (t, { scenery }) => ({
    hands: [
      [-22, 7 + swing(t, 0.7) * 6],
      [27, 3 + swing(t, 0.35) * 3],
    ],
    tilt: swing(t, 0.35) * 0.06,
    held: (pen) => pen.at(29, 2 + swing(t, 0.35) * 3, () => TOOLS[ACTIVITIES[scenery].tool](pen), { turn: 0.15 }),
  }),
  play: (t, { toy, variant }) => (toy ? PLAYING_WITH[toy](t) : skipping(t, variant)),
  chat: (t) => ({
    hands: [
      [-12, 13],
      [19 + swing(t, 1.1) * 2, 6 + swing(t, 0.7) * 4],
    ],
    tilt: swing(t, 0.7) * 0.08,
    held(pen) {
      for (let dot = 0; dot <= cycle(t, 0.7) * 3; dot++) pen.disc(28 + dot * 6.5, -14, 2.2, WHITE);
    },
  }),
  queue: (t) => ({
    hands: [
      [-11, 11],
      [11, 11],
    ],
    feet: [
      [0, 0],
      [1, -bounce(t, 2.2) * 3],
    ],
    tilt: swing(t, 0.2) * 0.07,
    held(pen) {
      pen.box(-13, 9, 26, 4, WOOD);
      pen.oval(0, 8.5, 7, 2.4, WHITE);
    },
  }),
  eat: (t, { variant }) => eating(t, variant),
  sleep: (t, { variant }) => sleeping(t, variant),
  cheer: (t) => ({
    lift: bounce(t, 2) * 12,
    hands: [
      [-27, -10 - bounce(t, 2) * 6],
      [27, -10 - bounce(t, 2) * 6],
    ],
    feet: [
      [-bounce(t, 2) * 4, 0],
      [bounce(t, 2) * 4, 0],
    ],
    over: (pen) =>
      pen.mirrored(() => stream(pen, t, 1, 1, (share) => pen.star(32 + share * 6, -48 - share * 18, 5.5, GOLD))),
  }),
  stare: (t) => ({
    lean: 0.13 + swing(t, 0.3) * 0.02,
    hands: [
      [-9, 13],
      [28, 3],
    ],
    held: (pen) => pen.faded(0.6 + swing(t, 1.2) * 0.4, () => pen.rod("M27-32l6-5M30-24l8-2M30-16l7 2", WHITE, 1.6)),
  }),
  sulk: (t) => ({
    seated: true,
    droop: 2 + swing(t, 0.25),
    tilt: -0.17,
    hands: [
      [7, 10],
      [-7, 8],
    ],
    held: (pen) =>
      pen.at(-27, -40 + swing(t, 0.4) * 2, () =>
        pen.puffs(
          [
            [-6, 1, 4],
            [0, -2, 5.5],
            [6, 1, 4],
          ],
          "#77798a",
        ),
      ),
  }),
  stamp: (t) => ({
    lift: bounce(t, 3.2) * 3,
    lean: swing(t, 1.6) * 0.07,
    hands: [
      [-18, 11],
      [18, 11],
    ],
    feet: [
      [-3, -Math.max(0, swing(t, 1.6)) * 8],
      [3, -Math.max(0, -swing(t, 1.6)) * 8],
    ],
    under: (pen) => stream(pen, t, 1.6, 1, (share) => pen.ring(0, 0, 14 + share * 16, 4 + share * 6, WHITE, 2.4)),
    held: (pen) =>
      pen.mirrored(() =>
        stream(pen, t, 1.6, 2, (share) => pen.disc(26 + share * 9, -20 - share * 14, 2 + share * 3, WHITE)),
      ),
  }),
  tease: (t) => ({
    lean: swing(t, 1.4) * 0.16,
    tilt: swing(t, 1.4) * 0.14,
    hands: [
      [-27, -15 + swing(t, 4) * 2],
      [27, -15 - swing(t, 4) * 2],
    ],
    feet: [
      [0, 0],
      [6, -5],
    ],
    held: (pen) => pen.mirrored(() => pen.rod(`M30-19l${2 + swing(t, 4) * 2}-6M32-16l6-3`, WHITE, 1.4)),
  }),
  quarrel: (t) => ({
    lean: swing(t, 2.4) * 0.07 - 0.04,
    shift: swing(t, 2.4) * 2.5,
    hands: [
      [9 - swing(t, 2.4) * 8, 9],
      [22 + swing(t, 2.4) * 6, 2],
    ],
    feet: [
      [-5, 0],
      [3, 0],
    ],
  }),
  cry: (t) => ({
    seated: true,
    droop: bounce(t, 3.5) * 2,
    hands: [
      [-17, -5 + swing(t, 2)],
      [18, -5 - swing(t, 2)],
    ],
    under: (pen) => pen.flat.oval(0, 1, 25, 6, TEAR),
    held: (pen) =>
      pen.mirrored(() =>
        stream(pen, t, 1.3, 3, (share) => pen.disc(17 + share * 20, -17 + share * (share * 52 - 22), 2.5, TEAR)),
      ),
  }),
  hide: (t) => ({
    seated: true,
    lift: swing(t, 0.25) * 4 - 1,
    shift: swing(t, 6) * 0.6,
    over(pen) {
      pen.puffs(
        [
          [-22, -7, 10],
          [22, -7, 10],
          [-9, -5, 11],
          [9, -5, 11],
        ],
        LEAF,
      );
      pen.line("M-24-9l3-3M-9-8l3-3M7-6l3-3M21-9l3-3", lighter(LEAF), 2);
    },
  }),
  sorry: (t) => ({
    lean: 0.12 + bounce(t, 0.6) * 0.14,
    droop: 3,
    hands: [
      [9, 11],
      [14, 9],
    ],
    feet: [
      [-2 + swing(t, 0.8) * 2, -1],
      [0, 0],
    ],
    held(pen) {
      pen.line("M14 10L27-1", LEAF, 1.8);
      pen.star(28, -3, 6.5, WHITE, 6, 0.6);
      pen.flat.disc(28, -3, 2, GOLD);
    },
  }),
  frozen: (t) => ({
    hands: [
      [-25, -4],
      [24, 6],
    ],
    feet: [
      [-2, 0],
      [3, 0],
    ],
    lift: 4,
    under: (pen) => pen.box(-17, -6, 34, 9, "#b9b9b9"),
    held(pen) {
      pen.line("M-12-38l4 6-4 4M5 6l-3 4 3 4", INK, 1);
      pen.flat.star(17, -34, Math.max(0, swing(t, 0.5)) * 8, WHITE);
    },
  }),
  comfort: (t) => ({
    lean: 0.17,
    tilt: 0.1,
    hands: [
      [12, 14],
      [28, 9 + bounce(t, 1.6) * 4],
    ],
    held: (pen) =>
      stream(pen, t, 0.6, 2, (share) =>
        pen.at(33 + swing(share, 1) * 3, -4 - share * 26, () => pen.shape(HEART, PINK)),
      ),
  }),
  scold: (t) => ({
    lean: 0.08,
    hands: [
      [-17, 12],
      [28 + swing(t, 2.6) * 3, -6],
    ],
    feet: [
      [-3, 0],
      [3, 0],
    ],
    held: (pen) => pen.rod(`M${37 + swing(t, 2.6)}-33v9m0 6v.1`, RED, 3),
  }),
};

/** Poses in which a hand is free to carry a toy. In the others it lies at its owner's feet. */
const CARRYING: readonly Pose[] = ["idle", "walk", "run", "chat", "stare", "tease", "quarrel", "cheer", "stamp"];

export function stanceOf(pose: Pose, seconds: number, situation: Situation): Stance {
  const stance = STANCES[pose](seconds, situation);
  const { toy } = situation;
  if (!toy || pose === "play") return stance;
  if (!CARRYING.includes(pose))
    return {
      ...stance,
      under(pen) {
        pen.at(-24, -5, () => TOY_ART[toy](pen));
        stance.under?.(pen);
      },
    };
  const [x, y] = stance.hands?.[1] ?? [13, 13];
  return {
    ...stance,
    held(pen) {
      stance.held?.(pen);
      pen.at(x + 5, y - 1, () => TOY_ART[toy](pen));
    },
  };
}
