import type { GameClient, GameProps } from "../games/contract.ts";

/** A game's stage for someone who watches: a spectator, the replay, the wall. `bare` leaves the controls out. */
export function DirectedStage({ game, bare: _, ...props }: GameProps & { game: GameClient; bare?: boolean }) {
  return <game.Stage {...props} />;
}
