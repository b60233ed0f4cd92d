import { distanceBetween, type Point, positionAt, standingAt } from "../../../../shared/entity.ts";
import type { Use } from "../../../../shared/games/home-energy/actions.ts";
import type { Text } from "../../../../shared/text.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { toCentimetres } from "../../../ai/navigation/floor.ts";
import { setLack } from "../../../ai/resources/holder.ts";
import { daylightIn } from "../house/climate.ts";
import type { Home } from "../house/home.ts";
import type { Chore } from "../script/script.ts";
import { deviceOf, type Job, type Resident, residentsAtHome, secondOf, type World } from "../state.ts";
import { whyNot } from "./offers.ts";
import { recipeOf, type Step } from "./recipes.ts";
import { speak } from "./speech.ts";
import { protestIfAggrieved } from "./wants.ts";

/** In metres a real second. The clock runs a hundred times too fast, so a brisk walk keeps chores short. */
const PACE = 4;
const DARK = 0.25;

const CHORES: Record<string, Chore> = {
  "fridge.put-away": "put-away",
  hob: "cook",
  oven: "cook",
  sink: "dishes",
  dishwasher: "dishes",
  washer: "laundry",
  shower: "shower",
  kettle: "tea",
};

export function describeUse(home: Home, { thing: id, verb, value = 0 }: Use): Text {
  const { kind, room } = home.thing(id);
  return {
    key: `did.${kind}.${verb === "set" && value === 0 ? "off" : verb}`,
    params: { room: home.room(room).name, value },
  };
}

export function walkTo({ home, state }: World, resident: Resident, to: Point): void {
  const from = toCentimetres(positionAt(resident.leg, state.tick));
  Object.assign(resident, { leg: standingAt(from), route: [...home.ways.route(from, to)], pose: "walk", using: null });
}

/** Whether they are still on their way. */
function stride(world: World, resident: Resident): boolean {
  const { tick } = world.state;
  if (tick < resident.leg.end) return true;
  if (resident.pose !== "walk") return false;
  enter(world, resident, world.home.ways.roomAt(resident.leg.to));
  const next = resident.route.shift();
  if (!next) {
    resident.pose = "stand";
    return false;
  }
  const from = resident.leg.to;
  resident.leg = {
    from,
    to: next.to,
    start: tick,
    end: tick + (next.jump ? 0 : Math.ceil((distanceBetween(from, next.to) / PACE) * TICKS_PER_SECOND)),
  };
  return true;
}

/** Only those with the habit switch the light off behind them. */
function enter(world: World, resident: Resident, room: string | null | undefined): void {
  const left = resident.room;
  if (room === undefined || room === left) return;
  resident.room = room;
  if (!resident.habits.includes("switch-off") || residentsAtHome(world).some((each) => each.room === left)) return;
  for (const { id } of world.home.in(left, "light")) deviceOf(world, id).mode = "off";
}

/** Anyone who settles to something in the dark puts the light on, unless someone is asleep there. */
function lightUp(world: World, { room }: Resident): void {
  if (
    daylightIn(world, room as string) >= DARK ||
    residentsAtHome(world).some((each) => each.room === room && each.pose === "sleep")
  )
    return;
  for (const { id } of world.home.in(room, "light")) deviceOf(world, id).mode = "on";
}

export const stepOf = (world: World, resident: Resident, { use, step }: Job): Step | undefined =>
  recipeOf(world, resident, use)[step];

export const isResting = ({ job, pose }: Resident): boolean => job !== null && (pose === "sit" || pose === "sleep");

/** One tick of a resident's body. */
export function work(world: World, resident: Resident): void {
  const now = secondOf(world);
  keepAppointments(world, resident, now);
  if (resident.room === null || stride(world, resident)) return;
  const { job } = resident;
  if (!job) return void startNext(world, resident);
  if (job.until !== null && now < job.until && !(isResting(resident) && resident.queue.length > 0)) return;

  const step = stepOf(world, resident, job) as Step;
  if (job.until === null) return void beginStep(world, resident, job, step);
  step.end?.();
  Object.assign(job, { step: job.step + 1, until: null });
  const next = stepOf(world, resident, job);
  if (next) walkTo(world, resident, next.at.stand);
  else standUp(resident);
}

export function standUp(resident: Resident): void {
  Object.assign(resident, { job: null, pose: "stand", using: null });
}

function startNext(world: World, resident: Resident): void {
  const use = resident.queue.shift();
  if (!use) return;
  const { home, events } = world;
  const leaving = use.verb === "go-out" && resident.backAt > secondOf(world);
  const refusal = leaving ? undefined : whyNot(world, resident, use, []);
  if (refusal) return void (refusal !== "already" && speak(world, resident, { key: `refusal.${refusal}` }));
  const { kind } = home.thing(use.thing);
  const chore = CHORES[kind] ?? CHORES[`${kind}.${use.verb}`];
  if (chore) resident.did[chore] = secondOf(world);
  if (use.verb === "go-out" && !leaving) resident.outings++;
  resident.touched[use.thing] = secondOf(world);
  resident.job = { use, step: 0, until: null };
  protestIfAggrieved(world, resident, chore === "cook" ? home.the("fridge").id : use.thing);
  const logged = kind === "sofa" ? {} : { text: describeUse(home, use) };
  events.push({
    kind: "use",
    audience: "everyone",
    seat: resident.seat,
    ...logged,
    data: { thing: use.thing, verb: use.verb },
  });
  walkTo(world, resident, (stepOf(world, resident, resident.job) as Step).at.stand);
}

function beginStep(world: World, resident: Resident, job: Job, { at, pose, seconds, begin }: Step): void {
  enter(world, resident, at.room);
  if (at.kind !== "light" && pose !== "sleep" && (pose !== "reach" || job.step > 0)) lightUp(world, resident);
  if (begin?.() === false) return void standUp(resident);
  Object.assign(resident, { pose, using: at.id });
  job.until = secondOf(world) + seconds;
}

/** Work takes a resident out whoever plays them, once they have finished what is in hand. They eat while they are out. */
function keepAppointments(world: World, resident: Resident, now: number): void {
  const { home } = world;
  const entrance = home.the("entrance");
  for (const [from, to] of home.resident(resident.seat).away) {
    if (home.next(from, now) !== now) continue;
    resident.backAt = home.next(to, now);
    resident.queue = resident.room === null ? [] : [{ type: "use", thing: entrance.id, verb: "go-out" }];
  }
  if (resident.room !== null || now < resident.backAt) return;
  Object.assign(resident, { room: entrance.room, leg: standingAt(entrance.stand), route: [], queue: [] });
  standUp(resident);
  setLack(resident.holder, "food", 1, now);
}
