import type { Pose } from "../../../../shared/games/day-camp/entities.ts";
import type { CampState, Effect, Quality } from "../../../../shared/games/day-camp/phrases/vignettes.ts";
import type { Localised } from "../../../../shared/text.ts";
import {
  type Company,
  castingOf,
  type Part,
  type Performance,
  playersOf,
  type Stage,
} from "../../../ai/vignettes/programme.ts";
import type { Step, Zone } from "../../../ai/vignettes/vignette.ts";
import { DIRECTING_TICKS, direct, stopAll } from "../../../ai/vignettes/zones.ts";
import { lineOf, newsOf, withCast } from "../../vignettes/telling.ts";
import { alarmRings } from "../drill/state.ts";
import { nameOf } from "../inspection/words.ts";
import { takeUp } from "../life/thinking.ts";
import { isMoving, positionOf, rounded, setOff, spotIn } from "../life/walking.ts";
import { groupOf, type Person, personOf, type World } from "../state.ts";
import { minuteOf } from "../week/clock.ts";
import { EFFECTS } from "./effects.ts";
import { markOf } from "./marks.ts";
import { speak } from "./parents.ts";
import { holds, isPassing, pullsOn, QUALITIES } from "./qualities.ts";

/** The evening's review lists this many. */
const MOST_BILLED = 40;

export function stageOf(world: World): Stage {
  const { zones, state } = world;
  return {
    zones,
    programme: state.day.vignettes,
    company: new Campers(world),
    now: state.tick,
    timeOfDay: 60 * minuteOf(world),
    seed: `${state.seed}/${state.day.number}`,
  };
}

export function playScenes(world: World): void {
  if (world.zones.length > 0 && world.state.tick % DIRECTING_TICKS === 0 && !alarmRings(world)) direct(stageOf(world));
}

export function stopScenes(world: World): void {
  stopAll(stageOf(world));
  world.state.day.vignettes.lines = {};
}

class Campers implements Company {
  readonly actors: string[];

  constructor(private readonly world: World) {
    const { people, search } = world.state;
    const isAtCamp = (id: string) => people[id]?.group !== null || people[id].role === "director";
    this.actors = Object.keys(people).filter((id) => isAtCamp(id) && id !== search?.child);
  }

  positionOf = (actor: string) => rounded(positionOf(this.world, this.#person(actor)));
  holds = (state: string) => holds(this.world, state as CampState);
  pulls = (actor: string, part: Part | undefined) => pullsOn(this.world, this.#person(actor), part);

  rate(actor: string, quality: string, lead: string | undefined): number {
    const leading = lead === undefined ? undefined : this.#person(lead);
    return Number(QUALITIES[quality as Quality](this.#person(actor), leading, this.world));
  }

  enter(actor: string): void {
    const person = this.#person(actor);
    person.plan = groupOf(this.world, person)?.plan ?? 0;
  }

  begin(actor: string, step: Step, zone: Zone): void {
    if (step.do === "carry-on") return;
    const { world } = this;
    const { vignettes } = world.state.day;
    const person = this.#person(actor);
    const lead = this.#person((vignettes.playing[zone.id] as Performance).lead);
    if (person.goal !== null) takeUp(world, person, null);
    Object.assign(person, { astray: false, thwarted: null, signals: [] });
    person.body.towards = lead === person ? null : lead.id;
    if (step.do === "pose") person.body.pose = step.with as Pose;
    else if (step.do === "cause") EFFECTS[step.with as Effect](world, person, lead);
    else if (step.do === "say")
      speak(
        world,
        actor,
        withCast(step.words as Localised, castingOf(vignettes, zone), (id) => nameOf(world, id)),
      );
    else {
      const place = world.script.zones[zone.id]?.place ?? lead.body.place;
      if (place !== null) spotIn(world, person, place);
      setOff(world, person, { place, point: markOf(world, vignettes.parts[actor] as Part) }, step.do);
    }
  }

  hasArrived(actor: string): boolean {
    const person = this.#person(actor);
    if (isMoving(this.world, person)) return false;
    Object.assign(person.body, { place: person.body.bound, pose: "idle" });
    return true;
  }

  /** Someone who had carried on with a goal of their own keeps it. */
  exit(actor: string): void {
    const person = this.#person(actor);
    if (person.goal !== null) return;
    if (isPassing(person)) person.urge = null;
    takeUp(this.world, person, null);
  }

  announce(zone: Zone, { at }: Performance): void {
    const { world } = this;
    const { vignettes } = world.state.day;
    const casting = castingOf(vignettes, zone);
    const naming = (id: string) => nameOf(world, id);
    const stage = casting.outcome === "playing" ? "begun" : casting.outcome === "played" ? "played" : "cut";
    const data = { zone: zone.id, name: zone.name, at, stage } as const;
    world.events.push({ kind: "vignette", audience: "everyone", text: lineOf(zone, casting, naming), data });
    if (stage === "begun" || vignettes.over.length >= MOST_BILLED) return;
    vignettes.over.push({
      name: zone.name,
      minute: minuteOf(world, casting.since),
      cast: playersOf(casting).map(({ actor }) => actor),
      played: stage === "played",
      news: newsOf(zone, casting, naming),
    });
  }

  #person(id: string): Person {
    return personOf(this.world, id);
  }
}
