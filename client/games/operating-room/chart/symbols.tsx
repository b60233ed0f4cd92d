import {
  ArrowBigRight,
  Circle,
  Clock,
  ListChecks,
  type LucideIcon,
  Mail,
  Navigation2,
  Pentagon,
  Rewind,
  RotateCcw,
  Tally3,
  Triangle,
  X,
  Zap,
} from "lucide-react";
import type { ChartNode, GatewayKind, TriggerType } from "../../../../shared/games/operating-room/chart.ts";

const TRIGGERS: Record<TriggerType, LucideIcon> = {
  timer: Clock,
  conditional: ListChecks,
  message: Mail,
  signal: Triangle,
  link: ArrowBigRight,
  error: Zap,
  escalation: Navigation2,
  cancel: X,
  compensate: Rewind,
  terminate: Circle,
};

const GATEWAYS: Record<GatewayKind, React.ReactNode> = {
  exclusive: <path d="M-7-7l14 14M7-7l-14 14" strokeWidth="3" />,
  parallel: <path d="M-10 0h20M0-10v20" strokeWidth="3" />,
  inclusive: <circle r="10" strokeWidth="3" />,
  "event-based": <Pentagon x={-11} y={-12} size={22} />,
};

/** An event or a gateway, in BPMN's notation. `state` is its class. */
export function Junction({ node, state }: { node: ChartNode; state: string }) {
  const { kind, x, y, width, height, trigger, alongside } = node;
  const half = width / 2;
  const gateway = GATEWAYS[kind as GatewayKind];
  const Icon = trigger && TRIGGERS[trigger];
  return (
    <g className={`junction ${kind} ${state}`} transform={`translate(${x + half} ${y + height / 2})`}>
      {gateway ? (
        <path d={`M${-half} 0L0 ${-half}L${half} 0L0 ${half}Z`} strokeWidth="1.5" />
      ) : (
        <g strokeDasharray={alongside ? "5 3" : undefined}>
          <circle r={half} strokeWidth={kind === "end" ? 5 : kind === "start" ? 2 : 1.2} />
          {kind !== "start" && kind !== "end" && <circle r={Math.max(half - 3, 0)} strokeWidth="1.2" />}
        </g>
      )}
      {gateway}
      {Icon && <Icon className={`trigger ${trigger}`} x={-half * 0.55} y={-half * 0.55} size={half * 1.1} />}
    </g>
  );
}

/** The marker at the foot of an activity that runs more than once. */
export function Repeats({ node: { x, y, width, height, repeats } }: { node: ChartNode }) {
  const Icon = repeats === "loop" ? RotateCcw : Tally3;
  return repeats && <Icon className="marker" x={x + width / 2 - 7} y={y + height - 17} size={14} />;
}
