import type { Point } from "../../../../shared/entity.ts";
import { untranslated } from "../../../../shared/text.ts";
import { ticksIn } from "../../../../shared/time.ts";
import type { Pull } from "../../../../shared/vignettes.ts";
import { byPriority, type Company, newProgramme, type Stage } from "../programme.ts";
import type { Beat, Role, Step, Zone } from "../vignette.ts";
import { DIRECTING_TICKS, direct } from "../zones.ts";

const name = untranslated("");

export const role = (given: Partial<Role> = {}): Role => ({
  ...{ name, kind: "main", count: 1, is: [], prefers: {}, threshold: 0, ignores: [], recast: true, distance: 1 },
  ...given,
});

export const step = (kind: Step["do"], word: string | null = null, seconds = 0): Step => ({
  do: kind,
  with: word,
  words: null,
  seconds,
});

export const beat = (tracks: Beat["tracks"], seconds = 20): Beat => ({ caption: name, prop: null, seconds, tracks });

export const zone = (id: string, vignette: Zone["vignette"], given: Partial<Zone> = {}): Zone => ({
  ...{ id, name, vignette, at: [0, 0], radius: 2, reach: 10, priority: 1, pause: 600 },
  trigger: { from: null, until: null, near: 0, when: [] },
  ...given,
});

export type Passer = { at: Point; qualities: Record<string, number>; pulls: Pull[]; isLame: boolean };

/** A world of people who do as they are told. It keeps its own book of who is in a scene, and throws if that is broken. */
export class Square implements Company {
  people: Record<string, Passer> = {};
  states: string[] = [];
  programme = newProgramme();
  now = 0;
  timeOfDay = 0;
  /** By actor: the tick at which they entered. */
  readonly held = new Map<string, number>();
  readonly log: string[] = [];

  constructor(readonly zones: Zone[]) {}

  get actors() {
    return Object.keys(this.people);
  }

  get stage(): Stage {
    const { programme, now, timeOfDay } = this;
    return { zones: byPriority(this.zones), programme, company: this, now, timeOfDay, seed: "square" };
  }

  /** Who has which role, as `zone role`. */
  get parts() {
    return Object.fromEntries(
      Object.entries(this.programme.parts).map(([id, { zone, role }]) => [id, `${zone} ${role}`]),
    );
  }

  add(id: string, given: Partial<Passer> = {}): this {
    this.people[id] = { at: [0, 0], qualities: {}, pulls: [], isLame: false, ...given };
    return this;
  }

  waits(seconds: number): this {
    for (let tick = 0; tick < ticksIn(seconds); tick++) if (++this.now % DIRECTING_TICKS === 0) direct(this.stage);
    return this;
  }

  person = (actor: string) => this.people[actor] as Passer;
  positionOf = (actor: string) => this.person(actor).at;
  holds = (state: string) => this.states.includes(state);
  rate = (actor: string, quality: string) => this.person(actor).qualities[quality] ?? 0;
  pulls = (actor: string) => this.person(actor).pulls;
  hasArrived = (actor: string) => !this.person(actor).isLame;

  enter(actor: string): void {
    if (this.held.has(actor)) throw new Error(`${actor} is in two scenes.`);
    this.held.set(actor, this.now);
  }

  begin(actor: string, step: Step): void {
    if (!this.held.has(actor)) throw new Error(`${actor} is directed, but in no scene.`);
    this.log.push(`${actor} ${step.with ?? step.do}`);
  }

  exit(actor: string): void {
    if (!this.held.delete(actor)) throw new Error(`${actor} leaves no scene.`);
  }

  announce({ id }: Zone): void {
    this.log.push(`${id} ${this.programme.castings[id]?.outcome}`);
  }
}
