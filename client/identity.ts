import type { Door, Joined, Site } from "../shared/protocol/http.ts";

const NAME = "understudy.name";
const playerKey = (code: string) => `understudy.player.${code}`;

export const lastName = (): string => localStorage.getItem(NAME) ?? "";
export const rememberName = (name: string): void => localStorage.setItem(NAME, name);

export const mayStart = ({ noGuests, account }: Site): boolean => !noGuests || account !== null;

/** Makes this tab that player, and gives the path to play at. Two tabs of one browser can be two players. */
export function enter({ code, player }: Pick<Joined, "code" | "player">): string {
  sessionStorage.setItem(playerKey(code), String(player));
  return `/play/${code}`;
}

/** The player that this tab was, or else the last one that this device joined as. */
export function playerAt({ code, players }: Door): number | undefined {
  const own = Number(sessionStorage.getItem(playerKey(code)));
  return (players.find(({ number }) => number === own) ?? players.at(-1))?.number;
}
