import { type CSSProperties, createContext, type PointerEvent, type ReactNode, use, useState } from "react";
import { COLUMNS, nearest, type Span, shareOf, tickAt } from "./scale.ts";
import "./track.css";

/** How near to a mark a press must be to land on it. */
const REACH_PIXELS = 9;

/** Something on a track that a press lands on. Its words are made only when it is pointed at. */
export type Mark = { tick: number; words(): string };

export type Ruler = { span: Span; seek(tick: number): void; timeAt(tick: number): string };
export const RulerContext = createContext<Ruler>({ span: { from: 0, to: 0 }, seek() {}, timeAt: () => "" });

export const placed = (span: Span, tick: number) => ({ "--at": shareOf(span, tick) }) as CSSProperties;

/** For something that lasts, cut to what the span shows of it. */
export function stretched(span: Span, { from, to }: Span): CSSProperties {
  const [left, right] = [Math.max(0, shareOf(span, from)), Math.min(1, shareOf(span, to))];
  return right > left ? { left: `${left * 100}%`, width: `${(right - left) * 100}%` } : { display: "none" };
}

/** One row of the timeline. Pressing or dragging seeks. The lists beside the scene offer the same by keyboard. */
export function Track({ marks = [], children }: { marks?: readonly Mark[]; children: ReactNode }) {
  const { span, seek, timeAt } = use(RulerContext);
  const [pointed, setPointed] = useState<Mark>();

  function aim({ currentTarget, clientX }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const tick = tickAt(span, (clientX - left) / width);
    return { tick, mark: nearest(marks, span, tick, REACH_PIXELS / width) };
  }

  function press(event: PointerEvent) {
    if (event.button !== 0) return;
    const { tick, mark } = aim(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    setPointed(mark);
    seek(mark?.tick ?? tick);
  }

  function move(event: PointerEvent) {
    const { tick, mark } = aim(event);
    setPointed(mark);
    if (event.currentTarget.hasPointerCapture(event.pointerId)) seek(mark?.tick ?? tick);
  }

  return (
    <div className="track" onPointerDown={press} onPointerMove={move} onPointerLeave={() => setPointed(undefined)}>
      {children}
      {pointed && (
        <p className="track-tip" style={placed(span, pointed.tick)}>
          <time>{timeAt(pointed.tick)}</time> {pointed.words()}
        </p>
      )}
    </div>
  );
}

/** A drawing `COLUMNS` wide and 100 high, stretched over its parent. */
export function Drawing({ children }: { children: ReactNode }) {
  return (
    <svg className="timeline-drawing" viewBox={`0 0 ${COLUMNS} 100`} preserveAspectRatio="none" aria-hidden="true">
      {children}
    </svg>
  );
}
