import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import type { Pose } from "../../../../shared/games/day-camp/entities.ts";
import type { Saying } from "../../../../shared/games/day-camp/phrases/sayings.ts";
import type { ActName, Condition, Destination } from "../../../../shared/games/day-camp/vocabulary.ts";
import { ticksIn } from "../../../../shared/time.ts";
import type { Act, Status } from "../../../ai/behaviour/tree.ts";
import { best } from "../../../ai/range.ts";
import { refugeOf } from "../drill/alarm.ts";
import { evacueeOf } from "../drill/state.ts";
import { isSearching, searchOn } from "../missing/searching.ts";
import { groupOf, isMissing, type Person, personOf, type World } from "../state.ts";
import { play, rest, takePart } from "./activities.ts";
import { isServed, standInLine } from "./canteen.ts";
import { attend } from "./care.ts";
import { dropDeed, finishDeed, wish } from "./deeds.ts";
import { happen } from "./feelings.ts";
import { SATED } from "./groups.ts";
import { behave, startQuarrel } from "./quarrels.ts";
import { affect, GOOD_NAME } from "./things.ts";
import {
  giveUpSpot,
  halt,
  isMoving,
  type PACES,
  positionOf,
  rounded,
  say,
  setOff,
  spotIn,
  type Target,
} from "./walking.ts";

/** Near enough to talk, and how far apart two people then stand. */
const EARSHOT_METRES = 2.2;
const APART_METRES = 1.4;
const CHASE_TICKS = ticksIn(1);
const LONGEST_CHASE_TICKS = ticksIn(15);

/** Whoever the goal in hand is about. */
export function otherOf(world: World, person: Person): Person | undefined {
  const { quarrel, errands, urge, deed, goal } = person;
  const copingWith =
    urge &&
    world.script.goals[goal ?? ""]?.coping &&
    (urge.what.agent === person.id ? urge.what.patient : urge.what.agent);
  const id = quarrel?.with ?? errands[0]?.child ?? (copingWith || deed?.other);
  const other = id && id !== person.id ? personOf(world, id) : undefined;
  return other?.group && !isMissing(world, other) ? other : undefined;
}

export const CONDITIONS: Record<Condition, (world: World, person: Person) => boolean> = {
  frozen: ({ state }, { frozenUntil }) => state.tick < frozenUntil,
  quarrelling: (_, { quarrel }) => quarrel !== null,
  "has-errand": (_, { errands }) => errands.length > 0,
  "has-deed": (_, { deed }) => deed !== null && deed.kind !== "jump",
  missing: isMissing,
  searching: (world, person) => isSearching(world, person),
  "in-danger": (world, person) => person.errands.length === 0 && Boolean(evacueeOf(world, person)?.flight),
  "could-eat": (_, { needs }) => needs.food >= SATED,
  "wronged-by-a-child": (world, person) =>
    person.urge?.what.agent !== person.id && otherOf(world, person)?.role === "child",
  "wronged-a-child": (world, person) =>
    person.urge?.what.agent === person.id && otherOf(world, person)?.role === "child",
};

type Perform = (world: World, person: Person, act: Act, elapsed: number) => Status;

const lasting = ({ seconds }: Act, elapsed: number): Status =>
  seconds !== undefined && elapsed >= ticksIn(seconds) ? "success" : "running";

function targetOf(world: World, person: Person, destination: Exclude<Destination, "other" | "counsellor">): Target {
  if (destination === "refuge") return refugeOf(world, person);
  if (destination === "hideout") {
    giveUpSpot(world, person);
    const here = positionOf(world, person);
    return { place: null, point: best(world.script.hideouts, (point) => -distanceBetween(here, point)) as Point };
  }
  const place =
    destination === "group"
      ? (groupOf(world, person)?.activity ?? "green")
      : destination === "table"
        ? "canteen"
        : destination;
  return spotIn(world, person, place);
}

function goTo(pace: keyof typeof PACES): Perform {
  return (world, person, act, elapsed) => {
    const destination = act.with as Destination;
    if (destination === "other") return approach(world, person, otherOf(world, person), pace, elapsed);
    if (destination === "counsellor")
      return approach(world, person, world.state.people[person.group ?? ""], pace, elapsed);
    if (elapsed === 0) setOff(world, person, targetOf(world, person, destination), pace);
    if (isMoving(world, person)) return "running";
    person.body.place = person.body.bound;
    return "success";
  };
}

/** With nobody to go to, they are there already. */
function approach(
  world: World,
  person: Person,
  other: Person | undefined,
  pace: keyof typeof PACES,
  elapsed: number,
): Status {
  if (!other) return "success";
  const [here, there] = [positionOf(world, person), positionOf(world, other)];
  person.body.towards = other.id;
  if (distanceBetween(here, there) <= EARSHOT_METRES) {
    halt(world, person);
    person.body.place = other.body.place;
    person.body.bound = other.body.place;
    return "success";
  }
  if (elapsed > LONGEST_CHASE_TICKS) return "failure";
  if (elapsed % CHASE_TICKS === 0 || !isMoving(world, person)) {
    const beside = rounded([there[0] + (here[0] < there[0] ? -APART_METRES : APART_METRES), there[1]]);
    setOff(world, person, { place: other.body.place, point: beside }, pace);
  }
  return "running";
}

const DEED_POSES: Record<string, Pose> = {
  snatch: "tease",
  tease: "tease",
  chat: "chat",
  console: "comfort",
  "show-off": "cheer",
};
const JUMP_TICKS = ticksIn(1.5);

export const ACTS: Record<ActName, Perform> = {
  walk: goTo("walk"),
  run: goTo("run"),

  pose(world, person, act, elapsed) {
    halt(world, person);
    person.body.pose = act.with as Pose;
    return lasting(act, elapsed);
  },

  say(world, person, act) {
    say(world, person, act.with as Saying);
    return "success";
  },

  "take-part"(world, person, act, elapsed) {
    const activity = groupOf(world, person)?.activity;
    if (!activity || person.body.place !== activity) return "failure";
    person.body.pose = person.role === "child" ? "activity" : "lead";
    if (person.role === "child") {
      takePart(world, person, activity);
      wish(world, person);
    }
    return lasting(act, elapsed);
  },

  play(world, person, act, elapsed) {
    person.body.pose = person.role === "child" ? "play" : "idle";
    if (person.role === "child") {
      play(world, person);
      wish(world, person);
    }
    return lasting(act, elapsed);
  },

  /** Counsellors eat at the table without queueing. */
  queue(world, person) {
    if (person.role !== "child") return "success";
    if (person.body.place !== "canteen") return "failure";
    standInLine(world, person);
    if (isServed(world, person)) {
      dropDeed(world, person);
      return "success";
    }
    if (person.deed?.kind === "jump" && world.state.tick >= person.nextWish) finishDeed(world, person);
    else if (!person.deed && person.body.pose === "queue") {
      wish(world, person);
      if (person.deed) person.nextWish = world.state.tick + JUMP_TICKS;
    }
    return "running";
  },

  eat(world, person, act, elapsed) {
    if (elapsed === 0) {
      setOff(world, person, spotIn(world, person, "canteen"), "walk");
      happen(world, { kind: "meal", patient: person });
      person.needs.food = 0;
    }
    if (!isMoving(world, person)) person.body.pose = "eat";
    return lasting({ seconds: 1, ...act }, elapsed);
  },

  sleep(world, person, act, elapsed) {
    person.body.pose = "sleep";
    rest(world, person);
    return lasting(act, elapsed);
  },

  deed(world, person, act, elapsed) {
    if (!person.deed) return "failure";
    person.body.pose = DEED_POSES[person.deed.kind] ?? "play";
    if (lasting({ seconds: 0, ...act }, elapsed) === "running") return "running";
    finishDeed(world, person);
    return "success";
  },

  attend(world, person, act, elapsed) {
    const [errand] = person.errands;
    if (!errand) return "failure";
    if (!person.attended) attend(world, person, errand);
    person.attended = true;
    person.body.pose = errand.type === "scold" || errand.type === "call-back" ? "scold" : "comfort";
    return lasting({ seconds: 0, ...act }, elapsed);
  },

  search: (world, person, _, elapsed) => searchOn(world, person, elapsed),

  "pick-quarrel"(world, person) {
    const other = otherOf(world, person);
    const kind = person.urge?.what.kind;
    const over = kind === "jump" ? "place" : kind === "snatch" ? "toy" : kind === "left-out" ? "attention" : "esteem";
    return other && startQuarrel(world, person, other, over) ? "success" : "failure";
  },

  tell(world, person) {
    const culprit = otherOf(world, person);
    if (!culprit) return "failure";
    if (!culprit.conduct || culprit.conduct.good) behave(world, culprit, false, undefined);
    return "success";
  },

  apologise(world, person) {
    const other = otherOf(world, person);
    if (!other) return "failure";
    if (other.grudge === person.id) other.grudge = null;
    if (person.grudge === other.id) person.grudge = null;
    behave(world, person, true, other);
    affect(world, person, "gain", GOOD_NAME);
    happen(world, { kind: "apology", patient: other, agent: person });
    return "success";
  },
};
