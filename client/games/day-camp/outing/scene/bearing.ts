/** On the road, a look to one side rests this far along the street. */
const ALONG_M = 10;

/** The yaw, in degrees to the left, that keeps a street's middle in view from `eyeZ`. The walk goes towards lower z. */
export function yawAlong(side: "left" | "right", lanes: readonly { z: number }[], eyeZ: number): number {
  const middle = lanes.reduce((sum, { z }) => sum + z, 0) / lanes.length;
  return (Math.atan2(side === "left" ? ALONG_M : -ALONG_M, eyeZ - middle) * 180) / Math.PI;
}
