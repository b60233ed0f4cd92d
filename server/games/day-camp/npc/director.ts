import { isPleasant } from "../../../../shared/affect.ts";
import type { Action, Break } from "../../../../shared/games/day-camp/actions.ts";
import { laggingIn } from "../../../../shared/games/day-camp/drill.ts";
import { CLOSES, type Group, type Need } from "../../../../shared/games/day-camp/entities.ts";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { draw, type Random } from "../../../ai/random.ts";
import { best, mean } from "../../../ai/range.ts";
import { WAIT_TICKS } from "../week/clock.ts";
import type { Planner } from "./planning.ts";

/** One action this often at most, which a person can match. */
export const LOOK_TICKS = ticksIn(2);
/** How long the morning's card and the review stay up, for whoever is watching. */
const LINGER_TICKS = { morning: ticksIn(12), evening: ticksIn(20) };
const LONGEST_MORNING_TICKS = ticksIn(50);
/** On the needs' scale of ten, where 6 starts to nag. */
const CALL_AT = { mean: 4.6, worst: 6 };
/** One step of surge, or two of bad mood. */
const DISTRESSED = 1;
const TOO_LATE_FOR_A_BREAK = CLOSES - 25;

/** The NPC director. It has no memory but the notebook, and sees exactly what a player in the seat would. */
export function direct(planner: Planner, picture: Picture, tick: number, random: Random): Action | undefined {
  const { camp } = picture;
  const replan = () => planner.improvement(picture, Math.floor(tick / LOOK_TICKS));
  if (camp.phase === "day") {
    const looksFirst = Math.floor(tick / LOOK_TICKS) % 2 === 0;
    return (
      intervention(picture) ??
      breakDue(picture) ??
      (looksFirst ? (glance(picture, random) ?? replan()) : (replan() ?? glance(picture, random)))
    );
  }
  const waited = tick - ((camp.movesOnAt as number) - WAIT_TICKS);
  const business =
    camp.phase === "morning"
      ? (morningBusiness(picture) ?? (waited < LONGEST_MORNING_TICKS ? replan() : undefined))
      : undefined;
  return business ?? (waited >= LINGER_TICKS[camp.phase] ? { type: "next" } : undefined);
}

/** The dilemma's least bad choice, then the cheapest thing in the shop. */
export function morningBusiness({ camp, shop, agenda: { dilemma } }: Picture): Action | undefined {
  if (dilemma.chosen === null) {
    const affordable = dilemma.choices.filter(({ price }) => price <= camp.money);
    const choice = best(affordable, ({ effects }) => effects.reduce((total, { good }) => total + (good ? 1 : -1.1), 0));
    return choice && { type: "choose", choice: choice.id };
  }
  const item = best(
    (shop?.items ?? []).filter(({ owned }) => !owned),
    ({ price, kind }) => -price - (kind === "staff" ? 30 : 0),
  );
  return item && item.price <= camp.money ? { type: "buy", item: item.id } : undefined;
}

function intervention({ desk, quarrels, figures, minds, pages, drill }: Picture): Action | undefined {
  if (desk?.errands.length) return undefined;
  const [laggard] = drill ? laggingIn(drill) : [];
  if (laggard) return { type: "call-back", child: laggard.child };
  const [quarrel] = quarrels;
  if (quarrel) return { type: "mediate", child: quarrel.between[0] };
  const distress = (child: string) => (figures.get(child)?.surge ?? 0) - 0.5 * Math.min(0, minds.get(child)?.mood ?? 0);
  const worst = best(pages.keys(), distress);
  if (worst && distress(worst) >= DISTRESSED) return { type: "comfort", child: worst };
  for (const [child, { story }] of pages) {
    if (!minds.has(child)) continue;
    if (minds.get(child)?.grudge) return { type: "mediate", child };
    if (story.next?.aim.type === "receive" && story.next.aim.care === "comfort") return { type: "comfort", child };
  }
  return undefined;
}

/** Groups eat one or two at a time, to keep the queue short. */
function breakDue({ camp, groups, minds, agenda, pages }: Picture): Action | undefined {
  if (camp.minute > TOO_LATE_FOR_A_BREAK) return undefined;
  const pressure = ({ counsellor, children }: Group["data"], need: Need) => {
    const levels = [counsellor, ...children].map((id) => minds.get(id)?.needs[need] ?? 0);
    return Math.max(mean(levels) - CALL_AT.mean, Math.max(...levels) - CALL_AT.worst);
  };
  const owesNap = (child: string) =>
    pages.get(child)?.story.next?.aim.type === "nap" ||
    agenda.wishes.some((wish) => wish.child === child && wish.aim.type === "nap" && wish.state === "open");
  const eating = groups.filter((group) => group.break === "meal").length;
  const due = groups
    .filter((group) => !group.break)
    .flatMap((group): { to: Break; counsellor: string; pressure: number }[] => [
      {
        to: "meal",
        counsellor: group.counsellor,
        pressure: pressure(group, "food") - (eating > groups.length / 4 ? 1 : 0),
      },
      {
        to: "rest",
        counsellor: group.counsellor,
        pressure: pressure(group, "rest") + (group.children.some(owesNap) ? 1.5 : 0),
      },
    ]);
  const first = best(due, ({ pressure }) => pressure);
  return first && first.pressure >= 0 ? { type: "call", to: first.to, counsellor: first.counsellor } : undefined;
}

/** Looks at a telling face: a strong one, or an unhappy one, on a child who still has secrets. */
function glance({ figures, pages, desk }: Picture, random: Random): Action | undefined {
  const interest = (child: string) => {
    const { emotion, strength } = figures.get(child) ?? {};
    if (!emotion || !strength || child === desk?.watching) return 0;
    return (
      Math.min(3, pages.get(child)?.unknown ?? 0) * (strength + (isPleasant(emotion) ? 0 : 0.5)) * (0.3 + draw(random))
    );
  };
  const child = best(pages.keys(), interest);
  return child && interest(child) > 0 ? { type: "watch", child } : undefined;
}
