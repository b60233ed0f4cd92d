import { Check, Play } from "lucide-react";
import { useEffect, useId, useRef } from "react";
import type { Seat } from "../../../../shared/briefing.ts";
import type { Backdrop } from "../../../../shared/games/operating-room/backdrop.ts";
import type { Chart, ChartNode } from "../../../../shared/games/operating-room/chart.ts";
import { seatColour } from "../../../components/seat-badge.tsx";
import { actName } from "../names.ts";
import { useWording } from "../words/use-wording.ts";
import { captionBox, extentOf, isActivity, labelPoint } from "./extent.ts";
import { Junction, Repeats } from "./symbols.tsx";
import "./chart.css";

/** Pixels for each of the diagram's units. */
const SCALE = 0.85;
const FLOW_LABEL = { width: 120, height: 34 };

const NO_CHART: Chart = { lanes: [], nodes: [], flows: [] };

type Props = {
  backdrop: Backdrop;
  seats: readonly Seat[];
  done: readonly string[];
  due?: readonly string[];
  /** The step of each departure, in the order in which they are numbered. */
  departures?: readonly (string | null)[];
};

/** The protocol as its author drew it, scrolled to what is due, or else to the first departure. */
export function ProtocolChart({ backdrop, seats, done, due = [], departures = [] }: Props) {
  const { say, words } = useWording();
  const arrow = useId();
  const frame = useRef<HTMLElement>(null);
  const chart = backdrop.chart ?? NO_CHART;
  const { lanes, nodes, flows, messages = [], outsiders = [] } = chart;
  const { left, top, width, height } = extentOf(chart);

  const anchors = new Map<string, readonly [x: number, y: number]>([
    ...nodes.flatMap(({ acts = [], x, y, width }) => acts.map((act) => [act, [x + width, y]] as const)),
    ...flows.flatMap(({ id, points }) => (points.length > 0 ? [[id, labelPoint(points)] as const] : [])),
    ...nodes.map(({ id, x, y, width }) => [id, [x + width, y]] as const),
  ]);
  const placesOf = (steps: readonly (string | null)[]) =>
    steps.map((step) => anchors.get(step ?? "")).filter((at) => at !== undefined);
  const [x, y] = placesOf(due).sort(([a], [b]) => a - b)[0] ?? placesOf(departures)[0] ?? [left, top];
  useEffect(() => {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    frame.current?.scrollTo({ left: (x - left) * SCALE - clientWidth / 2, top: (y - top) * SCALE - clientHeight / 2 });
  }, [x, y, left, top]);

  if (nodes.length === 0) return null;
  const stateOf = (...ids: string[]) =>
    ids.some((id) => due.includes(id)) ? "due" : ids.some((id) => done.includes(id)) ? "done" : "";
  const stateAt = ({ id, acts = [] }: ChartNode) => stateOf(id, ...acts);
  const label = (state: string, text: string | undefined) => (
    <p className={state}>
      <span>
        {state === "done" && <Check role="img" aria-label={say("chart.done")} />}
        {state === "due" && <Play role="img" aria-label={say("chart.due")} />} {text}
      </span>
    </p>
  );
  const raced = new Set(nodes.flatMap((node) => (isActivity(node) ? [] : (node.acts ?? []))));
  const holdsOthers = ({ kind, x, y, width, height }: ChartNode) =>
    kind !== "task" &&
    nodes.some((n) => n.x > x && n.y > y && n.x + n.width < x + width && n.y + n.height < y + height);
  const activity = (node: ChartNode) => (
    <g key={node.id}>
      <foreignObject
        className={holdsOthers(node) ? `open ${node.kind}` : node.kind}
        x={node.x}
        y={node.y}
        width={node.width}
        height={node.height}
      >
        {label(stateAt(node), node.kind === "task" ? words(actName(backdrop, node.id)) : node.name)}
      </foreignObject>
      <Repeats node={node} />
    </g>
  );

  return (
    <div className="chart stack tight">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section ref={frame} aria-label={say("chart.title")} tabIndex={0}>
        <div className="chart-lanes" style={{ height: height * SCALE }}>
          {lanes.map((lane) => {
            const seat = seats.find(({ id }) => id === lane.seat);
            const box = { top: (lane.y - top) * SCALE, height: lane.height * SCALE };
            return (
              seat && (
                <b key={`${lane.x} ${lane.y} ${lane.height}`} style={{ ...seatColour(seat), ...box }}>
                  {words(seat.name)}
                </b>
              )
            );
          })}
        </div>
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: its region names it, and its steps are read as text */}
        <svg viewBox={`${left} ${top} ${width} ${height}`} width={width * SCALE} height={height * SCALE}>
          <marker id={arrow} viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
            <path d="M0 0l8 4-8 4z" />
          </marker>
          {lanes.map(({ x, y, height }) => (
            <rect key={`${x} ${y} ${height}`} className="lane" x={left} y={y} width={width} height={height} />
          ))}
          {outsiders.map(({ id, name, x, y, ...size }) => (
            <foreignObject key={id} className="outsider" x={Math.max(x, left)} y={y} {...size}>
              {label("", name)}
            </foreignObject>
          ))}
          {nodes.filter((node) => isActivity(node) && node.kind !== "task").map(activity)}
          {messages.map(({ id, points }) => (
            <polyline key={id} className="message-flow" points={points.join(" ")} markerEnd={`url(#${arrow})`} />
          ))}
          {flows.map(({ id, points }) => (
            <polyline key={id} points={points.join(" ")} markerEnd={`url(#${arrow})`} />
          ))}
          {nodes.filter(({ kind }) => kind === "task").map(activity)}
          {nodes
            .filter((node) => !isActivity(node))
            .map((node) => (
              <g key={node.id}>
                <Junction node={node} state={stateAt(node)} />
                {(node.name || stateAt(node)) && (
                  <foreignObject className={`legend ${node.kind}`} {...captionBox(node)}>
                    {label(stateAt(node), node.name)}
                  </foreignObject>
                )}
              </g>
            ))}
          {flows
            .filter(({ id, points }) => id in backdrop.acts && !raced.has(id) && points.length > 0)
            .map(({ id, points }) => {
              const [x, y] = labelPoint(points);
              const corner = { x: x - FLOW_LABEL.width / 2, y: y - FLOW_LABEL.height };
              return (
                <foreignObject key={id} className="decision" {...corner} {...FLOW_LABEL}>
                  {label(stateOf(id), words(actName(backdrop, id)))}
                </foreignObject>
              );
            })}
          {departures.map((step, index) => {
            const at = anchors.get(step ?? "");
            const number = index + 1;
            const earlier = departures.slice(0, index).filter((other) => other === step).length;
            return (
              at && (
                <g key={number} className="departure" transform={`translate(${at[0] - 6 - earlier * 28} ${at[1] - 4})`}>
                  <circle r="13" />
                  <text y="5">{number}</text>
                </g>
              )
            );
          })}
        </svg>
      </section>
      <p className="row">
        <span className="chip good">
          <Check />
          {say("chart.done")}
        </span>
        {due.length > 0 && (
          <span className="chip warning">
            <Play />
            {say("chart.due")}
          </span>
        )}
        {departures.length > 0 && <span className="chip danger">① {say("chart.departure")}</span>}
      </p>
    </div>
  );
}
