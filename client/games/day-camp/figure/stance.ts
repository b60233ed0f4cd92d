import type { Spot } from "../../../stage/storybook/spots.ts";
import type { Pen } from "./pen.ts";

export type { Spot };

/** A body at one instant, facing right. Whatever is left out is as when standing still. */
export type Stance = {
  /** From between the shoulders: the hand behind, then the hand in front. */
  hands?: readonly [Spot, Spot];
  /** From where each foot would stand. */
  feet?: readonly [Spot, Spot];
  /** The whole body, from its place on the ground. */
  shift?: number;
  lift?: number;
  /** In radians: the whole body, and the head on it. */
  lean?: number;
  tilt?: number;
  /** How far the head sinks between the shoulders. */
  droop?: number;
  seated?: boolean;
  /** In water up to the shoulders. */
  afloat?: boolean;
  /** Under a blanket, with eyes shut. */
  asleep?: boolean;
  /** Painted from the figure's place on the ground, before and after the body. */
  under?(pen: Pen): void;
  over?(pen: Pen): void;
  /** Painted from between the shoulders, under the hands. */
  held?(pen: Pen): void;
};

/** From -1 to 1, so many times a second. */
export const swing = (seconds: number, hertz: number): number => Math.sin(seconds * hertz * Math.PI * 2);
/** From 0 to 1 and back, like a ball that bounces. */
export const bounce = (seconds: number, hertz: number): number => Math.abs(swing(seconds, hertz / 2));
/** From 0 to 1, and again from 0. */
export const cycle = (seconds: number, hertz: number): number => seconds * hertz - Math.floor(seconds * hertz);

/** Draws `count` things in turn, each fading as its `share` goes from 0 to 1: smoke, notes, tears. */
export function stream(
  pen: Pen,
  seconds: number,
  hertz: number,
  count: number,
  draw: (share: number, index: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const share = cycle(seconds + index / count / hertz, hertz);
    pen.faded(Math.min(share * 8, (1 - share) * 3), () => draw(share, index));
  }
}

export function stride(seconds: number, hertz: number, reach: number): Stance {
  const [step, rise] = [swing(seconds, hertz), swing(seconds + 0.25 / hertz, hertz)];
  return {
    feet: [
      [step * reach + 2, -Math.max(0, rise) * reach * 0.7],
      [-step * reach - 2, -Math.max(0, -rise) * reach * 0.7],
    ],
    hands: [
      [-12 - step * reach * 0.6, 15 - reach],
      [12 + step * reach * 0.6, 15 - reach - step * 2],
    ],
    lift: Math.abs(step) * reach * 0.35,
  };
}
