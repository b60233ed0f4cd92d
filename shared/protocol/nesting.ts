import { refuse } from "../refusal.ts";

export const DEEPEST_NESTING = 32;
export const TOO_DEEP = refuse("too-large", `A message may be nested ${DEEPEST_NESTING} levels deep.`);

/** It walks level by level, so that no depth can overflow the stack. */
export function isTooDeep(value: unknown, deepest = DEEPEST_NESTING): boolean {
  let level = [value];
  for (let depth = 0; depth <= deepest; depth++) {
    const containers = level.filter((inner) => typeof inner === "object" && inner !== null);
    if (containers.length === 0) return false;
    level = containers.flatMap(Object.values);
  }
  return true;
}
