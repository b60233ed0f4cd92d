import { type DiagramNode, triggerOf } from "./diagram.ts";
import { RISING } from "./graph.ts";
import type { Marking, Net, Step } from "./net.ts";

/** Every combination of this many flows out of an inclusive gateway is tried. Of more, only some. */
const MOST_WAYS_COMBINED = 6;
/** A loop can send messages, or fill a queue, for ever. A few more than can come at once stand for any number. */
const SPARE_IN_A_QUEUE = 2;

/**
 * Chooses which steps a walk tries from a marking. Parallel steps end in the same markings in any order, so one order
 * stands for all: one token moves at a time, which keeps parallel branches linear. Order matters only where a step
 * withdraws other tokens, and such a step is left until nothing else can move.
 */
export class Turns {
  /** Whether a step can ever rob another of its turn. */
  readonly #hasRaces: boolean;
  /** Whether it can matter when a message or a signal is sent, and not only that it is. */
  readonly hasTiming: boolean;
  /** The nodes from which a token can leave by itself. The others go round until something withdraws them. */
  readonly #leavable: Set<DiagramNode>;

  constructor(private readonly net: Net) {
    const { graph } = net;
    const { nodes } = graph.diagram;
    const isTimed = (node: DiagramNode) =>
      triggerOf(node, "signal") ||
      (net.layout.causes.hasMailbox(node) &&
        (node.host || graph.handlerOf(node) || net.layout.station(node).races.length > 0));
    this.hasTiming = nodes.some(isTimed);
    this.#hasRaces = nodes.some(
      ({ kind, triggers = [] }) =>
        ["boundary", "event-sub-process", "event-based"].includes(kind) ||
        triggers.some(({ type }) => type === "terminate" || type === "signal" || RISING.includes(type)),
    );
    this.#leavable = graph.upstreamOf(nodes.filter((node) => graph.after(node).length === 0));
  }

  /** Those of one token, with the optional ones that are `wanted` whichever token moves. */
  among(marking: Marking, steps: Step[], wanted: (optional: Step) => boolean = () => true): Step[] {
    const usual = steps.filter(({ optional }) => !optional);
    const ofPlace = ({ place }: Step) => usual.filter((step) => step.place === place);
    const canMove = (step: Step) =>
      !this.#hasRaces ||
      (this.#leavable.has(step.node) && ofPlace(step).some((own) => !this.net.move(marking, own).cancels));
    // Tasks go first, then choices with a queue, so that a loop's side branch drains before the loop goes round again.
    const isWork = ({ effect }: Step) => effect.type === "work" || effect.type === "happen";
    const hasQueue = ({ place = -1 }: Step) => marking.indexOf(place) !== marking.lastIndexOf(place);
    const mover =
      usual.find((step) => isWork(step) && canMove(step)) ??
      usual.find((step) => hasQueue(step) && canMove(step)) ??
      usual.find(canMove);
    if (!mover) return steps;

    const isRival = ({ node, optional }: Step) => optional === "instead" && node.host === mover.node.id;
    const events = steps.filter((step) => step.optional && (wanted(step) || isRival(step)));
    return [...this.#thinned(ofPlace(mover)), ...events];
  }

  /** Whether a queue has grown so long since `start` that a walk would learn nothing by going on. */
  isCrowded(marking: Marking, start: Marking): boolean {
    const { layout, graph } = this.net;
    return marking.some((place, at) => {
      if (marking[at + SPARE_IN_A_QUEUE] !== place || marking[at - 1] === place) return false;
      const { node, use } = layout.place(place);
      const isQueue = ["gate", "reply", "mailbox"].includes(use) || (use === "work" && node.body !== undefined);
      const atOnce = graph.into(node).length + graph.sendersOf(node).length;
      return (
        isQueue && marking[at + SPARE_IN_A_QUEUE + atOnce + start.filter((held) => held === place).length] === place
      );
    });
  }

  #thinned(steps: Step[]): Step[] {
    const goOn = steps.find(({ effect }) => effect.type === "go-on");
    const isWide = goOn && this.net.layout.station(goOn.node).picked.size > MOST_WAYS_COMBINED;
    return isWide ? [goOn, ...steps.slice(0, 1)] : steps;
  }
}
