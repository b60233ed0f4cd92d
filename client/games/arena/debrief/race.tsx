import { SIDE_COLOURS } from "../../../../shared/games/arena/backdrop.ts";
import type { Details, Tally } from "../../../../shared/games/arena/details.ts";
import { bySide, SIDES } from "../../../../shared/games/arena/ruleset.ts";
import { EMBLEMS } from "../art/places.ts";
import { useWording } from "../words/use-wording.ts";

const PLOT = { left: 30, right: 310, top: 10, bottom: 130 };

/** One figure of both sides, round by round. Each side's line is dotted with its emblem. */
export function Race({ rounds, figure }: { rounds: Details["rounds"]; figure: keyof Tally }) {
  const { say } = useWording();
  const { left, right, top, bottom } = PLOT;
  const values = bySide((side) => rounds.map((round) => round[side][figure]));
  const most = Math.max(1, ...values.red, ...values.blue);
  const spotOf = (value: number, at: number) => [
    left + ((right - left) * (at + 1)) / rounds.length,
    bottom - ((bottom - top) * value) / most,
  ];
  const title = say(`debrief.${figure}`);
  const summary = say("debrief.ends", { title, ...bySide((side) => values[side].at(-1) ?? 0) });
  return (
    <figure>
      <figcaption className="caption">{title}</figcaption>
      <svg viewBox="0 0 320 150" role="img" aria-label={summary}>
        <path className="arena-axis" d={`M${left} ${top}H${right}M${left} ${bottom}H${right}`} />
        <text x={left - 6} y={top + 4}>
          {most}
        </text>
        <text x={left - 6} y={bottom + 4}>
          0
        </text>
        <text x={right + 4} y={bottom + 17}>
          {say("round.short", { round: rounds.length })}
        </text>
        {SIDES.map((side) => {
          const spots = values[side].map(spotOf);
          return (
            <g key={side} fill={SIDE_COLOURS[side]}>
              <polyline
                points={[[left, bottom], ...spots].join(" ")}
                fill="none"
                stroke={SIDE_COLOURS[side]}
                strokeWidth={2}
              />
              {spots.map((spot) => (
                <path key={spot[0]} d={EMBLEMS[side]} transform={`translate(${spot}) scale(4)`} />
              ))}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
