/** The colours that the whole picture shares. Every colour is `#rrggbb`. */
export const INK = "#2e1d1c";
export const WHITE = "#fffdf6";
export const GOLD = "#ffcb3d";
export const WOOD = "#b9824c";
export const DARK_WOOD = "#7d5232";
export const LEAF = "#5fa84e";
export const RED = "#dd4b3e";
export const BLUE = "#3f8fd6";
export const PINK = "#f58fb1";
export const CLAY = "#d3764a";
export const TEAR = "#8fdcff";

function channelsOf(colour: string): [number, number, number] {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((start, index) => start + ((target[index] as number) - start) * share);
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

export const darker = (colour: string, share = 0.2): string => mix(colour, INK, share);
export const lighter = (colour: string, share = 0.3): string => mix(colour, WHITE, share);

/** From 0, black, to 1, white. */
export function lightness(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** Changes every colour that a pen draws with. */
export type Tone = (colour: string) => string;

/** A tone is asked for the same few colours many times in every frame. */
export function remembered(tone: Tone): Tone {
  const known = new Map<string, string>();
  return (colour) => {
    const toned = known.get(colour) ?? tone(colour);
    known.set(colour, toned);
    return toned;
  };
}

export const STONE = remembered((colour) => mix("#33363f", "#e9ebee", lightness(colour) * 0.75 + 0.25));
export const GREYED = remembered((colour) => mix(mix("#4b5249", "#e3e6dc", lightness(colour)), colour, 0.16));
export const SCORCHED = remembered((colour) => mix(colour, "#4a4038", 0.42));
