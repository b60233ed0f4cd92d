import { DAY_TICKS, MINUTES_PER_TICK } from "../../../../shared/games/day-camp/entities.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { EMOTION_HALF_LIFE_SECONDS, fade, leftAfter } from "../../../ai/appraisal/feeling.ts";
import { strain } from "../../../ai/behaviour/needs.ts";
import { chance } from "../../../ai/random.ts";
import { passTime } from "../../../ai/resources/holder.ts";
import { holdDrill } from "../drill/drill.ts";
import { mindTheMissing } from "../missing/missing.ts";
import { childrenAt, groupOf, type Person, personOf, type World } from "../state.ts";
import { playScenes } from "../vignettes/company.ts";
import { advanceAims } from "../week/aims.ts";
import { weatherOf } from "../week/clock.ts";
import { noteWhatShows } from "../week/notebook.ts";
import { dullnessOf, holdContest } from "./activities.ts";
import { loseInterest } from "./deeds.ts";
import { happen, NOTICEABLE } from "./feelings.ts";
import { endBreakIfDone } from "./groups.ts";
import { breakOut } from "./powers.ts";
import { carryOnQuarrel } from "./quarrels.ts";
import { MODEL } from "./things.ts";
import { think } from "./thinking.ts";
import { stride } from "./walking.ts";

const THINK_TICKS = 5;
const DAY_SECONDS = DAY_TICKS / TICKS_PER_SECOND;
const MINUTES_PER_SECOND = MINUTES_PER_TICK * TICKS_PER_SECOND;
/** How much each need grows in a whole day. Effort adds to the need for rest, and more so in a heat wave. */
const DAILY = { food: 0.8, rest: 0.5, effort: 0.22, fun: 1.5 };
const HEAT_STRAIN = 1.4;
const SLEEP_PER_SECOND = 0.035;
/** A surfeit wears off at this share of the speed at which it builds. */
const RECOVERY = 0.3;
export const SURGE_HALF_LIFE_SECONDS = 30;
const THUNDER_PER_SECOND = 0.04;
const MOOD_SAMPLE_SECONDS = 30 / MINUTES_PER_SECOND;

/** One tick of the day. People take turns to think, so that no tick does all the work. */
export function live(world: World): void {
  const { state } = world;
  let turn = state.tick;
  for (const id in state.people) {
    const person = personOf(world, id);
    turn++;
    if (person.group === null && person.role !== "director") continue;
    stride(world, person);
    carryOnQuarrel(world, person);
    if (turn % TICKS_PER_SECOND === 0) passSecond(world, person);
    if (turn % THINK_TICKS === 0) think(world, person);
  }
  playScenes(world);
  holdDrill(world);
  if (state.tick % TICKS_PER_SECOND !== 0) return;
  for (const group of Object.values(state.groups)) {
    holdContest(world, group);
    endBreakIfDone(world, group);
  }
  mindTheMissing(world);
  if (weatherOf(world) === "storm" && chance(state.random, THUNDER_PER_SECOND)) thunder(world);
}

function thunder(world: World): void {
  world.events.push({ kind: "thunder", audience: "everyone", data: null });
  for (const child of childrenAt(world)) {
    child.signals.push("thunder");
    happen(world, { kind: "thunder", patient: child, features: ["noise"] });
  }
}

/** What fades by itself, for anyone. */
export function calmDown({ state }: World, person: Person): void {
  fade(person.mind, 1);
  if (person.lead) person.lead.intensity *= leftAfter(1, EMOTION_HALF_LIFE_SECONDS);
  if (person.lead && person.lead.intensity < NOTICEABLE / 2) person.lead = null;
  for (const field of ["urge", "conduct"] as const) if (state.tick >= (person[field]?.until ?? 0)) person[field] = null;
}

function passSecond(world: World, person: Person): void {
  calmDown(world, person);
  if (person.watching) noteWhatShows(world, personOf(world, person.watching));
  if (person.role === "director") return;
  const { pose, place } = person.body;
  const doing = pose === "activity" || pose === "lead" || pose === "play" ? place : null;
  tire(world, person, doing);
  if (person.role !== "child") return;

  for (const activity in person.surfeit) {
    person.surfeit[activity] = Math.max(0, (person.surfeit[activity] as number) - RECOVERY * MINUTES_PER_SECOND);
  }
  if (doing) person.surfeit[doing] = (person.surfeit[doing] ?? 0) + (1 + RECOVERY) * MINUTES_PER_SECOND;
  passTime(MODEL, person.holder, world.state.tick);
  loseInterest(world, person);
  if (person.surge >= 1 && place !== null) breakOut(world, person);
  person.surge *= leftAfter(1, SURGE_HALF_LIFE_SECONDS);
  keepScore(world, person, doing);
}

function tire(world: World, person: Person, doing: string | null): void {
  const { script } = world;
  const { id, needs, role, body } = person;
  strain(needs, "food", (DAILY.food * (script.children[id]?.appetite ?? 0.8)) / DAY_SECONDS);
  if (body.pose === "sleep") return void strain(needs, "rest", -SLEEP_PER_SECOND);
  const effort = (script.activities[doing ?? ""]?.effort ?? 0) * (weatherOf(world) === "heat" ? HEAT_STRAIN : 1);
  strain(needs, "rest", (DAILY.rest + DAILY.effort * effort) / (script.counsellors[id]?.stamina ?? 1) / DAY_SECONDS);
  if (role === "child" && doing) strain(needs, "fun", (DAILY.fun * dullnessOf(person, doing)) / DAY_SECONDS);
}

function keepScore(world: World, child: Person, doing: string | null): void {
  const { today, mind, body } = child;
  today.moodTotal += mind.mood;
  today.samples++;
  // Adding 0 turns -0, which JSON would lose, into 0.
  if (today.samples >= (today.moods.length + 1) * MOOD_SAMPLE_SECONDS - 1)
    today.moods.push(Math.round(100 * mind.mood) + 0);
  advanceAims(world, child, (aim) => {
    if (aim.type === "feel") return Number(child.lead?.shown.emotion === aim.emotion);
    const together =
      (aim.type === "with" || aim.type === "apart") && groupOf(world, child)?.children.includes(aim.child);
    const atIt =
      aim.type === "do"
        ? body.place === aim.activity && (doing !== null || child.urge)
        : aim.type === "nap" && body.pose === "sleep";
    return together || atIt ? MINUTES_PER_SECOND : 0;
  });
}
