import { positionAt } from "../../../../shared/entity.ts";
import type { HomeEntity, Pose } from "../../../../shared/games/home-energy/entities.ts";
import type { Quality } from "../../../../shared/games/home-energy/phrases/vignettes.ts";
import type { Kind, Thing } from "../../../../shared/games/home-energy/plan.ts";
import type { Localised } from "../../../../shared/text.ts";
import type { Pull } from "../../../../shared/vignettes.ts";
import { lackOf } from "../../../ai/resources/holder.ts";
import { dismiss } from "../../../ai/vignettes/casting.ts";
import { beatOf } from "../../../ai/vignettes/performance.ts";
import { type Company, castingOf, castOf, type Part, type Stage } from "../../../ai/vignettes/programme.ts";
import type { Step, Zone } from "../../../ai/vignettes/vignette.ts";
import { DIRECTING_TICKS, direct } from "../../../ai/vignettes/zones.ts";
import { lineOf, newsOf, withCast } from "../../vignettes/telling.ts";
import { deviceOf, type Resident, residentsAtHome, secondOf, type View, type World } from "../state.ts";
import { SECONDS_PER_DAY } from "../weather/calendar.ts";
import { FULL_PATIENCE } from "./advice.ts";
import { isResting, standUp, walkTo } from "./jobs.ts";
import { speak } from "./speech.ts";
import { MODEL } from "./wants.ts";

export const stageOf = (world: World): Stage => ({
  zones: world.home.zones,
  programme: world.state.vignettes,
  company: new Household(world),
  now: world.state.tick,
  timeOfDay: secondOf(world) % SECONDS_PER_DAY,
  seed: "home",
});

export function playScenes(world: World): void {
  if (world.home.zones.length > 0 && world.state.tick % DIRECTING_TICKS === 0) direct(stageOf(world));
}

/** An order of their own takes a resident out at once. */
export function leaveScene(world: World, seat: string): void {
  if (seat in world.state.vignettes.parts) dismiss(stageOf(world), seat, "duty");
}

export const namingIn =
  ({ home }: View) =>
  (seat: string): Localised =>
    home.resident(seat).name;

export function vignetteEntities(view: View): HomeEntity[] {
  const { vignettes } = view.state;
  return view.home.zones.flatMap((zone) => {
    const performance = vignettes.playing[zone.id];
    if (!performance) return [];
    const casting = castingOf(vignettes, zone);
    const caption = performance.cut
      ? newsOf(zone, { ...casting, outcome: performance.cut }, namingIn(view))
      : withCast(beatOf(zone, performance).caption, casting, namingIn(view));
    const cast = castOf(vignettes, zone).map(([seat]) => seat);
    const data = { name: zone.name, hint: view.home.script.zones[zone.id]?.hint ?? null, caption, cast };
    return [{ id: `vignette:${zone.id}`, kind: "vignette", audience: "everyone", data }];
  });
}

const isServing = ({ job, pose }: Resident) => job !== null && pose === "eat";

/** A scene never takes over a body that has a job in hand, so the cook's meal takes the time that it always does. */
class Household implements Company {
  readonly actors: string[];

  constructor(private readonly world: World) {
    this.actors = residentsAtHome(world).map(({ seat }) => seat);
  }

  positionOf = (seat: string) => positionAt(this.#resident(seat).leg, this.world.state.tick);
  holds = () => deviceOf(this.world, this.world.home.the("table").id).holds.includes("meal");
  hasArrived = (seat: string) => this.#resident(seat).pose !== "walk";

  rate(seat: string, quality: string): number {
    const resident = this.#resident(seat);
    const ratings: Record<Quality, number> = {
      cook: Number(isServing(resident)),
      housemate: Number(!isServing(resident)),
      agreeableness: this.world.home.resident(seat).altruism,
      fondness: resident.patience / FULL_PATIENCE,
    };
    return ratings[quality as Quality];
  }

  /** A person's resident is not fetched: they join by standing idle in the table's room, and leave by giving an order. */
  pulls(seat: string, part: Part | undefined): Pull[] {
    const { home, state } = this.world;
    const me = this.#resident(seat);
    if (isServing(me)) return [];
    const isAtHand = !me.job && me.pose === "stand" && me.room === home.the("table").room;
    const isPlayed = state.controllers[seat] === "person";
    const pulls: Partial<Record<Pull, boolean>> = {
      tiredness: me.pose === "sleep",
      duty: me.queue.length > 0 || (me.job !== null && !isResting(me)) || (isPlayed && !part && !isAtHand),
      feeling: !isPlayed && (me.patience === 0 || me.holder.threatened.length > 0),
      discomfort: !isPlayed && part !== undefined && lackOf(me.holder, "warmth") >= MODEL.maxLack,
    };
    return (Object.keys(pulls) as Pull[]).filter((pull) => pulls[pull]);
  }

  enter(seat: string): void {
    if (isResting(this.#resident(seat))) standUp(this.#resident(seat));
  }

  begin(seat: string, step: Step, zone: Zone): void {
    const { world } = this;
    const me = this.#resident(seat);
    const thing = this.#thingOf(zone);
    if (step.do === "say")
      speak(world, me, withCast(step.words as Localised, castingOf(world.state.vignettes, zone), namingIn(world)));
    // Someone who is fed up stays so.
    else if (step.do === "cause") me.patience = me.patience > 0 ? Math.min(FULL_PATIENCE, me.patience + 1) : 0;
    else if (me.job || step.do === "carry-on") return;
    else if (step.do !== "pose") walkTo(world, me, thing.stand);
    else if (me.pose !== "walk")
      Object.assign(me, { pose: step.with as Pose, using: step.with === "stand" ? null : thing.id });
  }

  /** A walk is finished, since it may have taken them to the stairs. */
  exit(seat: string): void {
    const me = this.#resident(seat);
    if (!me.job && me.pose !== "walk") standUp(me);
  }

  announce(zone: Zone): void {
    const { state, events } = this.world;
    const text = lineOf(zone, castingOf(state.vignettes, zone), namingIn(this.world));
    events.push({ kind: "vignette", audience: "everyone", text, data: { thing: this.#thingOf(zone).id } });
  }

  #thingOf({ id }: Zone): Thing {
    const { home } = this.world;
    return home.the((home.script.zones[id]?.place ?? "table") as Kind);
  }

  #resident(seat: string): Resident {
    return this.world.state.residents[seat] as Resident;
  }
}
