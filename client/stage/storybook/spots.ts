/** In the picture's units, with y downwards. */
export type Spot = readonly [x: number, y: number];

export type Area = { left: number; top: number; width: number; height: number };

/** A number from 0 to 1 that looks random, and is always the same for the same arguments. */
export function scatter(a: number, b = 0, c = 0): number {
  const value = Math.sin(a * 127.1 + b * 311.7 + c * 74.7) * 43758.5453;
  return value - Math.floor(value);
}
