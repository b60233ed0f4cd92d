import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { REFUGE } from "../../../../shared/games/day-camp/drill.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { chance } from "../../../ai/random.ts";
import { choose } from "../../../ai/resources/choice.ts";
import { release, undergo } from "../../../ai/resources/effects.ts";
import { leaveQueue } from "../life/canteen.ts";
import { happen } from "../life/feelings.ts";
import { breakUp } from "../life/quarrels.ts";
import { effect, MODEL, toyOf, toyThing } from "../life/things.ts";
import { giveUpSpot, positionOf, rounded, say, spotIn, type Target } from "../life/walking.ts";
import { groupOf, nameOf, type Person, personOf, type World } from "../state.ts";
import { DREAD, endanger, leftBehind, protectionsFor, safety } from "./danger.ts";
import { type DrillState, type Evacuee, evacueeOf, type Flight } from "./state.ts";

const SMOKE_METRES = 7;
const DITHER_TICKS = ticksIn(4);
const REACH_METRES = 2.5;
/** The chance, each second, that a child takes a bell seriously, and that they follow others who have run off. */
const HEEDS = { least: 0.01, dutiful: 0.12, nervous: 0.08, others: 0.05 };

/** The danger sinks in, which threatens their safety. What they do about it is for `weigh`. */
export function alarm(world: World, person: Person, dread: number): void {
  const evacuee = evacueeOf(world, person);
  if (!evacuee || dread <= evacuee.dread) return;
  if (evacuee.dread === 0 && person.role === "child")
    happen(world, { kind: "alarm", patient: person, features: ["fire"], does: { safety: -dread / 20 } });
  evacuee.dread = dread;
  endanger(person, safety(dread));
}

/** One second of what reaches someone: smoke, the bell, the others. A sleeper hears none of it. */
export function notice(world: World, person: Person, { place }: DrillState): void {
  if (person.role !== "child") return void alarm(world, person, DREAD.smoke);
  if (person.body.pose === "sleep" || evacueeOf(world, person)?.flight) return;
  const smoke = world.script.places[place]?.at as Point;
  if (distanceBetween(positionOf(world, person), smoke) < SMOKE_METRES) return void alarm(world, person, DREAD.smoke);
  const { conscientiousness, neuroticism } = person.mind.personality;
  if (chance(person.random, HEEDS.least + HEEDS.dutiful * conscientiousness + HEEDS.nervous * neuroticism))
    alarm(world, person, DREAD.bell);
  const haveGone = groupOf(world, person)?.children.some((id) => evacueeOf(world, { id })?.flight);
  if (haveGone && chance(person.random, HEEDS.others)) alarm(world, person, DREAD.others);
}

/** An adult has reached a child. The danger is plain now, and a detour is abandoned. */
export function warn(world: World, child: Person): void {
  const evacuee = evacueeOf(world, child);
  if (!evacuee) return;
  alarm(world, child, DREAD.warned);
  evacuee.warned = true;
  if (evacuee.flight?.kind !== "escape") reconsider(world, child, evacuee);
}

/** A flight is seen through. Whoever has none, or is at the gate, protects what is most worth protecting. */
export function weigh(world: World, person: Person, evacuee: Evacuee): void {
  const { flight, left } = evacuee;
  const isNear = (point: Point) => distanceBetween(positionOf(world, person), point) < REACH_METRES;
  if (flight?.kind === "salvage") {
    if (evacuee.dithersUntil !== null && world.state.tick >= evacuee.dithersUntil) {
      evacuee.dithersUntil = null;
      person.goal = null;
    }
    if (!left || !isNear(left.at)) return;
    pickUp(person, evacuee);
  } else if (flight?.kind === "warn") {
    const friend = personOf(world, flight.friend);
    if (isNear(positionOf(world, friend))) alarm(world, friend, DREAD.smoke);
    if (evacueeOf(world, friend)?.dread === 0) return;
  } else if (flight) {
    if (person.body.place !== REFUGE) return;
    evacuee.safeAt ??= world.state.tick;
    undergo(MODEL, effect(person, "protect", safety(evacuee.dread)), world.state.tick);
  }
  reconsider(world, person, evacuee);
}

function reconsider(world: World, person: Person, evacuee: Evacuee): void {
  const chosen = choose(MODEL, person.holder, protectionsFor(world, person), world.state.tick, person.random);
  if (chosen) takeFlight(world, person, evacuee, chosen.flight);
}

function takeFlight(world: World, person: Person, evacuee: Evacuee, flight: Flight): void {
  const toy = toyOf(person);
  if (!evacuee.flight) {
    breakUp(world, person);
    leaveQueue(world, person);
    if (person.role === "child") say(world, person, "fire");
    if (toy) {
      release(person.holder, toy);
      evacuee.left = { toy, at: rounded(positionOf(world, person)) };
      endanger(person, leftBehind(toy));
    }
  }
  Object.assign(evacuee, { flight, safeAt: null, dithersUntil: null });
  // The goal's tree starts again, towards the new aim.
  if (person.errands.length === 0) person.goal = null;
  if (flight.kind !== "salvage" || !evacuee.left) return;
  endanger(person, safety(evacuee.dread));
  evacuee.dithersUntil = world.state.tick + DITHER_TICKS;
  say(world, person, "my-toy");
  const params = { child: nameOf(world, person.id), toy: { key: `word.${evacuee.left.toy}` } };
  const text = { key: "log.turned-back", params };
  world.events.push({ kind: "turned-back", audience: "everyone", tone: "warning", text, data: { child: person.id } });
}

export function pickUp({ holder }: Person, evacuee: Evacuee): void {
  if (!evacuee.left) return;
  release(holder, leftBehind(evacuee.left.toy).id);
  holder.acquired.push(toyThing(evacuee.left.toy));
  evacuee.left = null;
}

/** Where the flight in hand leads. */
export function refugeOf(world: World, person: Person): Target {
  const { flight, left, dithersUntil } = evacueeOf(world, person) ?? {};
  const friend = flight?.kind === "warn" && positionOf(world, personOf(world, flight.friend));
  const detour = friend || (flight?.kind === "salvage" && dithersUntil === null && left?.at);
  if (!detour) return spotIn(world, person, REFUGE);
  giveUpSpot(world, person);
  return { place: null, point: rounded(detour) };
}
