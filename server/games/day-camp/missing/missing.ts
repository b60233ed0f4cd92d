import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import { CLOSES, MINUTES_PER_TICK } from "../../../../shared/games/day-camp/entities.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { firstSuspicion, type Suspicion } from "../../../ai/hunt/suspicion.ts";
import { sample, weighted } from "../../../ai/pomdp/model.ts";
import { chance, randomStream } from "../../../ai/random.ts";
import { best } from "../../../ai/range.ts";
import { alarmRings } from "../drill/state.ts";
import { leaveQueue } from "../life/canteen.ts";
import { dropDeed } from "../life/deeds.ts";
import { happen } from "../life/feelings.ts";
import { breakUp } from "../life/quarrels.ts";
import { giveUpSpot, positionOf, putAt, rounded } from "../life/walking.ts";
import { childrenAt, nameOf, type Person, personOf, type World } from "../state.ts";
import { minuteOf } from "../week/clock.ts";
import { bushesNear, groundOf } from "./ground.ts";

export type Searching = {
  child: string;
  searcher: string;
  since: number;
  /** `truth`, `tip` and the helpers' goals are among these, by number. */
  bushes: Point[];
  truth: number;
  tip: number | null;
  helpers: Record<string, number>;
  suspicion: Suspicion;
  /** The cell that the searcher is bound for, and whether the suspicion has taken in what is seen from it. */
  to: number;
  hasLooked: boolean;
  /** The cell after that, once it is thought out. `question` goes up whenever that must be done again. */
  next: number | null;
  question: number;
  /** By adult, the tick at which they will have looked behind the bush that they stand at. */
  peering: Record<string, number>;
};

/** In each second that a frightened child cowers with nobody minding them. */
const SLIPS_AWAY = 0.03;
/** A hideout this much further off is e times less likely. */
const WANDER_METRES = 25;
const LATEST = CLOSES - 90;
const GIVES_UP_TICKS = ticksIn(60);
const LONELY_TICKS = ticksIn(10);

export const minutesMissing = ({ state }: World, { since }: Searching) =>
  Math.floor((state.tick - since) * MINUTES_PER_TICK);

/** At most one a day, and only in a camp whose script says what a missing child and a searcher do. */
export function mayLoseAChild(world: World): boolean {
  const { state, goals } = world;
  return (
    !state.search &&
    !alarmRings(world) &&
    state.lost.at(-1)?.day !== state.day.number &&
    minuteOf(world) < LATEST &&
    ["missing", "searching"].every((condition) => goals.some(({ when }) => when === condition))
  );
}

/** A child who has a part in a scene has all eyes on them. */
const unnoticed = (world: World) => childrenAt(world).filter(({ id }) => !world.state.day.vignettes.parts[id]);

/** Once a second. The first day is for learning, so nobody slips away then. */
export function mindTheMissing(world: World): void {
  const { state, script } = world;
  if (state.search) {
    const elapsed = state.tick - state.search.since;
    if (elapsed >= GIVES_UP_TICKS) endSearch(world, null);
    else if (elapsed % LONELY_TICKS < ticksIn(1))
      happen(world, { kind: "lost", patient: personOf(world, state.search.child) });
    return;
  }
  if (state.day.number === 1) return;
  const isMinded = ({ id }: Person) =>
    Object.values(state.people).some(
      ({ watching, errands }) => watching === id || errands.some(({ child }) => child === id),
    );
  const child = unnoticed(world).find(
    (each) => each.body.pose === "hide" && script.goals[each.goal ?? ""]?.coping === "flee" && !isMinded(each),
  );
  if (child && mayLoseAChild(world) && chance(randomStream(state.seed, "slip", state.tick), SLIPS_AWAY))
    lose(world, child);
}

/** The one whom an instructor's cue takes: the unhappiest who has somewhere to go. */
export function likeliestToGo(world: World): Person | undefined {
  const child = mayLoseAChild(world) ? best(unnoticed(world), ({ mind }) => -mind.mood) : undefined;
  return child && bushesNear(world, positionOf(world, child)).length > 0 ? child : undefined;
}

/** The hideout is drawn from the very chances that the searcher starts with, and only the state keeps it. */
export function lose(world: World, child: Person): void {
  const { state } = world;
  const lastSeen = rounded(positionOf(world, child));
  const bushes = bushesNear(world, lastSeen);
  if (bushes.length === 0) return;
  const { maze } = groundOf(world, bushes).hunt;
  const searcher = personOf(world, child.group as string);
  const here = positionOf(world, searcher);
  const corners = [...maze.cells.keys()].slice(bushes.length);
  const to = best(corners, (cell) => -distanceBetween(here, maze.cells[cell] as Point)) as number;
  const hunch = bushes.map((bush) => Math.exp(-distanceBetween(bush, lastSeen) / WANDER_METRES));
  const suspicion = firstSuspicion(maze, to, hunch);
  const truth = sample(randomStream(state.seed, "hideout", state.tick), weighted([...suspicion.chances.entries()]));

  cutOff(world, child);
  putAt(child, { place: null, point: bushes[truth] as Point });
  state.search = {
    child: child.id,
    searcher: searcher.id,
    since: state.tick,
    bushes,
    truth,
    tip: null,
    helpers: {},
    suspicion,
    to,
    hasLooked: false,
    next: null,
    question: state.tick,
    peering: {},
  };
  const text = { key: "log.missing", params: { child: nameOf(world, child.id), searcher: nameOf(world, searcher.id) } };
  const data = { child: child.id, at: lastSeen };
  world.events.push({ kind: "missing", audience: "everyone", tone: "warning", text, data });
}

/** Whoever was on their way to the child would otherwise lead everyone to the hideout. */
function cutOff(world: World, child: Person): void {
  breakUp(world, child);
  leaveQueue(world, child);
  giveUpSpot(world, child);
  for (const person of Object.values(world.state.people)) {
    if (person === child || person.deed?.other === child.id) dropDeed(world, person);
    if (person.body.towards === child.id) person.body.towards = null;
    person.errands = person.errands.filter((errand, at) => errand.child !== child.id || (at === 0 && person.attended));
  }
}

/** With no finder, the child comes out by themself. */
export function endSearch(world: World, finder: Person | null): void {
  const { state } = world;
  if (!state.search) return;
  const child = personOf(world, state.search.child);
  const minutes = minutesMissing(world, state.search);
  state.search = null;
  state.lost.push({ day: state.day.number, child: child.id, minutes });
  child.urge = null;
  if (finder) {
    Object.assign(child, { lead: null, surge: 0 });
    happen(world, { kind: "recovered", patient: child, agent: finder });
  }
  const params = { child: nameOf(world, child.id), minutes };
  const text = finder
    ? { key: "log.recovered", params: { ...params, adult: nameOf(world, finder.id) } }
    : { key: "log.came-out", params };
  const data = { child: child.id, by: finder?.id ?? null, minutes };
  world.events.push({ kind: "recovered", audience: "everyone", text, data });
}
