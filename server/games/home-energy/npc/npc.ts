import type { Action, Advice } from "../../../../shared/games/home-energy/actions.ts";
import { MANAGER } from "../../../../shared/games/home-energy/backdrop.ts";
import { randomStream } from "../../../ai/random.ts";
import { choose } from "../../../ai/resources/choice.ts";
import { isDirected } from "../../../ai/vignettes/performance.ts";
import { weigh } from "../people/advice.ts";
import { isResting } from "../people/jobs.ts";
import { MODEL } from "../people/wants.ts";
import { deviceOf, minutes, type Resident, residentsAtHome, secondOf, type View } from "../state.ts";
import { routineUse } from "./routine.ts";
import { waysFor } from "./ways.ts";

/** Someone at rest looks up this often, in ticks. Someone with nothing to do decides at once. */
const LOOK_TICKS = 12;

/** Nothing in a home is secret, so a seat knows all of it. */
export function decide(view: View, seat: string): Action | undefined {
  if (seat === MANAGER) return secondOf(view) % MANAGER_LOOK_SECONDS === 0 ? manage(view) : undefined;
  const resident = view.state.residents[seat] as Resident;
  if (resident.asked && resident.room !== null)
    return { type: "answer", accept: weigh(view, resident, resident.asked.advice).accept };
  if (isDirected(view.home.zones, view.state.vignettes, seat)) return undefined;
  const idle = !resident.job && resident.pose === "stand";
  if (resident.room === null || resident.queue.length > 0 || resident.backAt > secondOf(view)) return undefined;
  if (!idle && (!isResting(resident) || view.state.tick % LOOK_TICKS !== 0)) return undefined;

  // Choosing can excite a holder, and deciding must change nothing.
  const me = { ...resident, holder: { ...resident.holder } };
  const way = choose(MODEL, me.holder, waysFor(view, me), secondOf(view), randomStream(seat, view.state.tick));
  return way?.use ?? (resident.pose === "sleep" ? undefined : routineUse(view, resident));
}

const MANAGER_LOOK_SECONDS = minutes(2);
const TIPS: Advice[] = ["jumper", "turn-down", "run-later", "switch-off", "quick-shower", "line-dry"];
const SPACING_SECONDS = minutes(45);
const PATIENCE_KEPT = 2;
const SETBACK_C = 16;

/** The NPC manager lowers the heating by night, and gives well-spaced advice that it expects to be taken. */
function manage(view: View): Action | undefined {
  const { home, state } = view;
  if (deviceOf(view, home.the("water-heater").id).mode === "always")
    return { type: "schedule-water", mode: "off-peak" };
  for (const [room, schedule] of Object.entries(state.schedules)) {
    if (schedule.night > SETBACK_C && room !== home.the("sofa").room)
      return { type: "schedule", room, period: "night", value: SETBACK_C };
  }
  for (const resident of residentsAtHome(view)) {
    const lately = resident.advised.some(({ second }) => secondOf(view) - second < SPACING_SECONDS);
    if (lately || resident.asked || resident.pose === "sleep" || resident.patience <= PATIENCE_KEPT) continue;
    if (state.controllers[resident.seat] === "person") continue;
    const advice = TIPS.find((tip) => weigh(view, resident, tip).accept);
    if (advice) return { type: "advise", seat: resident.seat, advice };
  }
  return undefined;
}
