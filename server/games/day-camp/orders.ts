import type { Action, Errand } from "../../../shared/games/day-camp/actions.ts";
import { DIRECTOR } from "../../../shared/games/day-camp/backdrop.ts";
import { LARGEST_GROUP } from "../../../shared/games/day-camp/entities.ts";
import type { RefusalCode } from "../../../shared/games/day-camp/phrases/staff.ts";
import { evacueeOf, isMissed } from "./drill/state.ts";
import { callTo, join, setActivity } from "./life/groups.ts";
import { object, propose } from "./life/proposals.ts";
import { opponentOf } from "./life/quarrels.ts";
import { help } from "./missing/searching.ts";
import { type Band, isMissing, type Person, personOf, type World } from "./state.ts";
import { dayOf, whyUnavailable } from "./week/clock.ts";
import { leaveReview, openGates } from "./week/days.ts";
import { settleDilemma } from "./week/dilemma.ts";
import { noteWhatShows } from "./week/notebook.ts";
import { buy, itemsOf } from "./week/shop.ts";

export const MOST_ERRANDS = 3;
const COUNSELLORS_ONLY = new Set(["lead", "object", "call-back", "praise", "scold"]);
const ANYONES = new Set(["call", "comfort", "watch", "look", "ask"]);

const own = <Row>(rows: Record<string, Row>, id: string): Row | undefined =>
  Object.hasOwn(rows, id) ? rows[id] : undefined;

/** Carries out an adult's action, or says why not and changes nothing. */
export function obey(world: World, adult: Person, action: Action): RefusalCode | undefined {
  const { state } = world;
  const { phase } = state.day;
  const isAnyones = ANYONES.has(action.type) || (action.type === "call-back" && evacueeOf(world, adult));
  if (!isAnyones && COUNSELLORS_ONLY.has(action.type) === (adult.id === DIRECTOR)) return "not-your-job";
  if (phase === "evening" && action.type !== "next" && action.type !== "watch") return "closed";
  const ownGroup = state.groups[adult.id] as Band;

  switch (action.type) {
    case "propose":
    case "lead": {
      const group = action.type === "lead" ? ownGroup : own(state.groups, action.counsellor);
      if (!group || (action.activity !== null && !own(world.script.activities, action.activity))) return "unknown";
      const unavailable = action.activity !== null && whyUnavailable(world, action.activity);
      if (unavailable) return unavailable;
      if (group.activity === action.activity) return "already-doing";
      if (action.type === "propose") return void propose(world, group, action.activity);
      return void setActivity(
        world,
        group,
        action.activity,
        group.proposal?.activity === action.activity ? "director" : "counsellor",
      );
    }
    case "object":
      return ownGroup.proposal ? void object(world, ownGroup) : "no-proposal";
    case "move": {
      const [child, group] = [childAt(world, action.child), own(state.groups, action.counsellor)];
      if (!child || !group) return "unknown";
      if (child.group === group.counsellor) return "already-there";
      return group.children.length >= LARGEST_GROUP ? "group-full" : void join(world, child, group);
    }
    case "call": {
      const named = action.counsellor ?? ownGroup?.counsellor;
      if (ownGroup && named !== adult.id) return "not-your-group";
      if (named !== undefined && !own(state.groups, named)) return "unknown";
      if (phase !== "day") return "not-open";
      const called = Object.values(state.groups).filter(
        (group) => (named ?? group.counsellor) === group.counsellor && group.break !== action.to,
      );
      for (const group of called) callTo(world, group, action.to);
      return called.length > 0 ? undefined : "already-doing";
    }
    case "watch": {
      const child = action.child === null ? null : childAt(world, action.child);
      if (child === undefined) return "unknown";
      adult.watching = action.child;
      return child ? void noteWhatShows(world, child) : undefined;
    }
    case "buy": {
      const item = itemsOf(world).find(({ id, owned }) => id === action.item && !owned);
      if (!item) return "unknown";
      if (phase !== "morning") return "morning-only";
      return item.price > state.money ? "too-dear" : void buy(world, item);
    }
    case "choose": {
      const choice = own(dayOf(world).choices, action.choice);
      if (!choice) return "unknown";
      if (state.day.chosen !== null) return "already-chosen";
      return -choice.money > state.money ? "too-dear" : void settleDilemma(world, action.choice);
    }
    case "next":
      if (phase === "evening") return void leaveReview(world);
      if (phase === "day") return "already-open";
      return state.day.chosen === null ? "choose-first" : void openGates(world);
    case "skip-lesson":
      return undefined;
    case "look":
    case "ask":
      return help(world, adult, action);
    case "start":
    case "play":
      return "not-now";
    default:
      return sendOnErrand(world, adult, action);
  }
}

function childAt(world: World, id: string): Person | undefined {
  return own(world.script.children, id) && personOf(world, id).group !== null ? personOf(world, id) : undefined;
}

function sendOnErrand(world: World, adult: Person, errand: Errand): RefusalCode | undefined {
  const child = childAt(world, errand.child);
  if (!child) return "unknown";
  if (world.state.day.phase !== "day") return "not-open";
  if (adult.id !== DIRECTOR && child.group !== adult.id) return "not-your-group";
  if (isMissing(world, child)) return "missing";
  if (errand.type === "mediate" && opponentOf(child) === null) return "no-quarrel";
  if (errand.type === "call-back" && !child.astray && !isMissed(world, child)) return "not-astray";
  if (adult.errands.some((each) => each.child === errand.child && each.type === errand.type)) return "on-the-way";
  if (adult.errands.length >= MOST_ERRANDS) return "hands-full";
  adult.errands.push({ type: errand.type, child: errand.child });
  return undefined;
}
