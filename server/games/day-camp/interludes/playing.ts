import type { Entity } from "../../../../shared/entity.ts";
import type { Move } from "../../../../shared/games/day-camp/actions.ts";
import { DIRECTOR } from "../../../../shared/games/day-camp/backdrop.ts";
import type { CampEvent } from "../../../../shared/games/day-camp/events.ts";
import type { Offers, Playing } from "../../../../shared/games/day-camp/interludes.ts";
import type { Json } from "../../../../shared/json.ts";
import type { Refusal } from "../../../../shared/refusal.ts";
import { alarmRings } from "../drill/state.ts";
import { refusalOf } from "../refusal.ts";
import type { World } from "../state.ts";
import { stopScenes } from "../vignettes/company.ts";
import { sessionTick } from "../week/clock.ts";
import type { Interlude, Offer, Terms, Turn } from "./interlude.ts";
import { interludeNamed, interludesIn } from "./registry.ts";

export type Current = { interlude: Interlude; turn: Turn<Json> };

/** The interlude under way. One that is played alone stays after its end, for the last picture and the debrief. */
export function currentOf(world: World): Current | undefined {
  const { state, events } = world;
  if (!state.interlude) return undefined;
  const { id, play } = state.interlude;
  const turn: Turn<Json> = { world, play, now: sessionTick(state), tell: (event) => events.push(event as CampEvent) };
  return { interlude: interludeNamed(id), turn };
}

function offersIn(world: World): (Offer & { interlude: Interlude })[] {
  const { day, played, search, interlude: underWay } = world.state;
  if (underWay || search || alarmRings(world) || day.phase !== "day") return [];
  return interludesIn(world.script).flatMap(({ interlude }) => {
    const offer = !played.some((each) => each.id === interlude.id && each.day === day.number) && interlude.offer(world);
    return offer ? [{ ...offer, interlude }] : [];
  });
}

/** An interlude stops everybody's day, so a counsellor may start one only while no person directs. */
const startersIn = ({ state: { controllers } }: World) =>
  controllers[DIRECTOR] === "person" ? [DIRECTOR] : Object.keys(controllers);

export function beginInterlude(world: World, interlude: Interlude, seat: string | null): void {
  const { id, name } = interlude;
  const since = sessionTick(world.state);
  stopScenes(world);
  const text = { key: "log.interlude", params: { name } };
  world.events.push({ kind: "interlude", audience: "everyone", text, data: { id, over: false } });
  world.state.interlude = { id, since, play: interlude.begin(world, since, seat) };
}

export function beginWhatIsDue(world: World): void {
  const due = offersIn(world).find(({ urgency }) => urgency === "due");
  if (due) beginInterlude(world, due.interlude, null);
}

export function startInterlude(world: World, seat: string, id: string): Refusal | undefined {
  if (!startersIn(world).includes(seat)) return refusalOf("not-your-job");
  const offer = offersIn(world).find(({ interlude }) => interlude.id === id);
  return offer ? void beginInterlude(world, offer.interlude, seat) : refusalOf("not-now");
}

export function playMove(world: World, seat: string, move: Move): Refusal | undefined {
  const current = currentOf(world);
  const parsed = current?.interlude.moves.safeParse(move).data;
  return current && parsed ? current.interlude.apply(current.turn, seat, parsed) : refusalOf("not-now");
}

/** A tick of the session in which the camp's own clock stands still. */
export function tickInterlude(world: World): void {
  const { state, script } = world;
  state.stood++;
  const { interlude, turn } = currentOf(world) as Current;
  const { id } = interlude;
  const since = state.interlude?.since as number;
  interlude.tick(turn);
  if (!interlude.isOver(turn) && turn.now - since < (interlude.termsOf(script) as Terms).mostTicks) return;
  const upshot = interlude.end(turn);
  state.played.push({ ...upshot, id, day: state.day.number, tick: since });
  if (script.alone !== null) state.ending = "finished";
  else {
    state.interlude = null;
    world.events.push({ kind: "interlude", audience: "everyone", text: upshot.text, data: { id, over: true } });
  }
}

export function interludeEntities(world: World): Entity[] {
  const current = currentOf(world);
  if (current) {
    const { interlude, turn } = current;
    const data = { id: interlude.id, name: interlude.name, alone: world.script.alone !== null };
    const playing: Playing = { id: "interlude", kind: "interlude", audience: "everyone", data };
    return [playing, ...interlude.entities(turn)];
  }
  const offers = offersIn(world).map(({ interlude: { id, name }, text, urgency }) => ({
    id,
    name,
    text,
    invited: urgency !== "open",
  }));
  const offered: Offers = { id: "offers", kind: "offers", audience: startersIn(world), data: { offers } };
  return offers.length > 0 ? [offered] : [];
}
