import { useMemo, useState } from "react";
import type { Heat } from "../../shared/observer/heat.ts";
import type { GameClient, GameProps } from "../games/contract.ts";
import { type Direction, DirectionContext } from "../stage/observer/direction.ts";
import { type HeatPicture, heatPicture } from "../stage/observer/heat-picture.ts";
import { Operator } from "../stage/observer/operator.ts";
import { throughLens } from "./lens-guard.ts";

const UNDIRECTED = { shot: undefined, heat: undefined };
const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const pictures = new WeakMap<Heat, HeatPicture>();

/**
 * A game's stage for someone who watches: a spectator, the replay, the wall. The automatic observer directs it unless
 * the view is a seat's. `bare` leaves the controls out.
 */
export function DirectedStage({ game, bare = false, ...props }: GameProps & { game: GameClient; bare?: boolean }) {
  const { backdrop, view, now } = props;
  const [automatic, setAutomatic] = useState(true);
  const [heatMap, setHeatMap] = useState(false);
  const watching = view.seat === null;
  const operator = useMemo(
    () => watching && throughLens(() => new Operator(game.lens(backdrop))),
    [game, backdrop, watching],
  );

  const direction: Direction | false | undefined = operator && {
    frame() {
      if (!automatic && !heatMap) return UNDIRECTED;
      const moment = { ...view, tick: Math.max(view.tick, Math.floor(now())) };
      const sight = throughLens(() => operator.sightOf(moment, performance.now() / 1000, calm()));
      if (!sight) {
        setAutomatic(false);
        setHeatMap(false);
        return UNDIRECTED;
      }
      const { shot, heat, grid } = sight;
      if (!pictures.has(heat)) pictures.set(heat, heatPicture(grid, heat));
      return { shot: automatic ? shot : undefined, heat: heatMap ? pictures.get(heat) : undefined };
    },
    giveWay: () => setAutomatic(bare),
    switches: bare
      ? undefined
      : { automatic: { on: automatic, set: setAutomatic }, heatMap: { on: heatMap, set: setHeatMap } },
  };

  return (
    <DirectionContext value={direction || undefined}>
      <game.Stage {...props} />
    </DirectionContext>
  );
}
