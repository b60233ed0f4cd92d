import { type PointerEvent, useEffect, useEffectEvent, useMemo, useRef } from "react";
import type { Hedges } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { Framing } from "../scene/framing.ts";
import { useViewer } from "../viewer.tsx";
import { CELL, extentOf, middleOf } from "./hedges.ts";
import { type Frame, MazeScene } from "./maze-scene.ts";
import { useMazeWording } from "./words.ts";

const FRAME_MS = 30;
/** After the last change, faces ease for this long. Then nothing is drawn. */
const LINGER_MS = 600;
const MARGIN = 10;

type Props = {
  hedges: Hedges;
  /** It is drawn again whenever `now` moves on, or this is another function. */
  frameAt(tick: number): Frame;
  now(): number;
  onCell?: ((cell: number) => void) | undefined;
};

/** The whole maze, as large as its parent allows. */
export function MazeView(props: Props) {
  const { hedges, onCell } = props;
  const { say, percent } = useMazeWording();
  const { character } = useViewer();
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useEffectEvent(() => ({ ...props, cast: { character, percent } }));
  const framing = useMemo(() => {
    const { left, top, width, height } = extentOf(hedges);
    return new Framing({
      left: left - MARGIN,
      top: top - MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
    });
  }, [hedges]);

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const scene = new MazeScene(element, hedges, framing);
    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    let seen: unknown[] = [];
    let [drawnAt, changedAt, seconds] = [0, 0, 0];
    let request = requestAnimationFrame(function paint(time) {
      request = requestAnimationFrame(paint);
      const { clientWidth, clientHeight } = element;
      if (time - drawnAt < FRAME_MS || clientWidth === 0) return;
      const { now, frameAt, cast } = latest();
      const [tick, elapsed] = [now(), Math.min(time - drawnAt, LINGER_MS) / 1000];
      const state = [tick, frameAt, clientWidth, clientHeight];
      if (tick !== seen[0] && !calm.matches) seconds += elapsed;
      if (state.some((part, index) => part !== seen[index])) [seen, changedAt] = [state, time];
      drawnAt = time;
      if (time - changedAt > LINGER_MS) return;
      framing.resize(clientWidth, clientHeight);
      scene.draw(frameAt(tick), cast, seconds, elapsed);
    });
    return () => cancelAnimationFrame(request);
  }, [hedges, framing]);

  /** A finger that lands on a hedge means the nearest path. */
  function press({ nativeEvent: { offsetX, offsetY } }: PointerEvent) {
    const [x, y] = framing.spotAt({ x: offsetX, y: offsetY });
    const distances = hedges.cells.map((_, cell) => {
      const [middleX, middleY] = middleOf(hedges, cell);
      return Math.hypot((x - middleX) / CELL.width, (y - middleY) / CELL.depth);
    });
    const least = Math.min(...distances);
    if (least < 1) onCell?.(distances.indexOf(least));
  }

  return (
    <div className="maze-view" role="img" aria-label={say("maze.label")} data-acts={onCell !== undefined}>
      <canvas ref={canvas} onPointerDown={press} />
    </div>
  );
}
