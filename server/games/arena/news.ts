import type { Lapse } from "../../../shared/games/arena/actions.ts";
import type { ArenaEvent } from "../../../shared/games/arena/events.ts";
import { otherSide, PATROLS, type Patrol, type Side } from "../../../shared/games/arena/ruleset.ts";
import type { Result } from "../../../shared/games/arena/view.ts";
import type { Phrase, Text } from "../../../shared/text.ts";
import { sum } from "../../ai/range.ts";
import type { Deed } from "./engine/orders.ts";
import type { Position } from "./engine/position.ts";

export const sideName = (side: Side): Phrase => ({ key: `side.${side}` });
export const patrolName = (patrol: Patrol): Phrase => ({ key: `patrol.${patrol}` });
export const childName = (side: Side, patrol: Patrol): Phrase => ({ key: `child.${side}.${patrol}` });

/** Such as "Fox × 2, Owl × 1". Undefined for nobody. */
export function teamName(patrols: readonly Patrol[]): Text | undefined {
  const counts = PATROLS.map((patrol) => ({
    what: patrolName(patrol),
    count: patrols.filter((it) => it === patrol).length,
  }));
  const parts = counts.filter(({ count }) => count > 0).map((params): Phrase => ({ key: "list.count", params }));
  return parts.length === 0 ? undefined : parts.reduce((first, next) => ({ key: "list.and", params: { first, next } }));
}

export function deedEvents(seat: Side, deed: Deed): ArenaEvent[] {
  const from = { audience: "everyone", seat } as const;
  const side = sideName(seat);
  if (deed.kind === "throw") {
    const { kind, ...data } = deed;
    const params = {
      child: childName(seat, deed.patrol),
      target: childName(otherSide(seat), deed.target),
      dry: deed.dry,
    };
    return [{ kind, ...from, data, text: { key: deed.dry > 0 ? "news.soaked" : "news.tagged", params } }];
  }
  if (deed.kind === "capture") {
    const text = { key: deed.from ? "news.retaken" : "news.taken", params: { side } };
    return [{ kind: "capture", ...from, data: { at: deed.at, from: deed.from }, text }];
  }
  if (deed.kind !== "flag") return [];
  const { kind, ...data } = deed;
  return [{ kind, ...from, data, text: { key: `news.flag-${deed.what}`, params: { side } } }];
}

export function turnEvent({ round, turn: side }: Position): ArenaEvent {
  const text = side === "red" && { text: { key: "news.round", params: { round } } };
  return { kind: "turn", audience: "everyone", data: { round, side }, ...text };
}

export function spendingEvent({ rules, turn: seat }: Position, recruits: Patrol[]): ArenaEvent {
  const spent = sum(recruits.map((patrol) => rules.patrols[patrol].cost));
  const team = teamName(recruits);
  const text = team && { text: { key: "news.recruited", params: { side: sideName(seat), team } } };
  return { kind: "spending", audience: [seat], seat, data: { recruits, spent }, ...text };
}

export const lapseName = (reason: Lapse): Phrase => ({ key: `lapse.${reason}` });

export function lapseEvent(seat: Side, reason: Lapse, loses: "turn" | "match"): ArenaEvent {
  const text = { key: `news.loses-${loses}`, params: { side: sideName(seat), reason: lapseName(reason) } };
  return { kind: "lapse", audience: "everyone", seat, tone: "warning", data: { reason, loses }, text };
}

export const resultText = ({ winner, by }: Result): Phrase =>
  winner ? { key: `result.${by}`, params: { side: sideName(winner) } } : { key: "result.draw" };

export function resultEvent(result: Result): ArenaEvent {
  return { kind: "result", audience: "everyone", data: result, text: resultText(result) };
}
