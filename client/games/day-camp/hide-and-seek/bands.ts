import { INK, WHITE } from "../figure/colour.ts";

/** From a chance in thousandths. Violet, because sight is gold and hedges are green. */
export const HEAT_BANDS = [
  { from: 1, colour: "#e6d3ea", ink: INK },
  { from: 20, colour: "#d0aee6", ink: INK },
  { from: 50, colour: "#b081dc", ink: INK },
  { from: 100, colour: "#8347bf", ink: WHITE },
  { from: 200, colour: "#531e8c", ink: WHITE },
] as const;

export const bandOf = (chance: number) => HEAT_BANDS.findLast(({ from }) => chance >= from);
