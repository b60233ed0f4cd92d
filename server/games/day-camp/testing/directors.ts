import { FACE_AT_REST } from "../../../../shared/affect.ts";
import type { Action } from "../../../../shared/games/day-camp/actions.ts";
import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import { OPENS } from "../../../../shared/games/day-camp/entities.ts";
import type { Picture } from "../../../../shared/games/day-camp/picture.ts";
import type { Random } from "../../../ai/random.ts";
import { STAND_INS, type StandIn } from "../../../host/simulation.ts";
import { direct, LOOK_TICKS, morningBusiness } from "../npc/director.ts";
import { Planner } from "../npc/planning.ts";
import type { Knowledge } from "../rules.ts";
import type { State } from "../state.ts";

type Policy = (picture: Picture, tick: number, random: Random) => Action | undefined;

/** Every director but the random one acts at the same pace, from the seat's picture alone. */
function seated(policy: Policy): StandIn {
  return ({ rules, state, tick }, seat, random) => {
    // They differ in how they run a day, so all play an interlude as the NPC does.
    if ((state as State).interlude) return rules.decide(rules.knows(state, seat), random).next().value ?? undefined;
    return tick % LOOK_TICKS === 0
      ? policy((rules.knows(state, seat) as Knowledge).picture(), tick, random)
      : undefined;
  };
}

/**
 * The picture without faces, feelings, moods or surges, nor what the notebook learnt from them.
 * Needs, quarrels, grudges, stories, wishes, the weather and what children are tired of all stay.
 */
export function withoutEmotions(picture: Picture): Picture {
  const blank = <Data>(rows: Map<string, Data>, hidden: Partial<Data>) =>
    new Map([...rows].map(([id, row]) => [id, { ...row, ...hidden }]));
  return {
    ...picture,
    figures: blank(picture.figures, { face: FACE_AT_REST, emotion: null, strength: 0, surge: 0 }),
    minds: blank(picture.minds, { mood: 0, contentment: 50 }),
    feelings: new Map(),
    pages: blank(picture.pages, { likes: [], dislikes: [], fears: [], bonds: {}, unknown: 8 }),
  };
}

export type Timetable = {
  /** Minutes from midnight: when activities change, and the first group's meal and rest. The others follow in turn. */
  changes: number[];
  meal: number;
  rest: number;
  stagger: number;
  /** Whether it keeps to activities that nobody could fear, while there are enough of them. */
  cautious: boolean;
  /** Whether it steps into quarrels and grudges, which takes no reading of faces. */
  mediates: boolean;
};

/** The best of the variants that were tried on seeds from 1001. */
export const TIMETABLE: Timetable = {
  changes: [OPENS, 610, 680, 750, 820, 890, 960],
  meal: 690,
  rest: 820,
  stagger: 15,
  cautious: true,
  mediates: true,
};

/** Rotates every group through the activities that suit the weather, with staggered breaks. It shops as the NPC does. */
export function timetabled({ activities, places }: Backdrop, timetable: Timetable): Policy {
  const { changes, meal, rest, stagger, cautious, mediates } = timetable;
  const roofed = (id: string) => places.some((place) => place.id === id && place.roofed);
  return (picture) => {
    const { camp, groups, minds, quarrels, desk } = picture;
    if (camp.phase === "evening") return { type: "next" };
    const business = camp.phase === "morning" ? morningBusiness(picture) : undefined;
    if (business) return business;
    const aggrieved = quarrels[0]?.between[0] ?? [...minds.values()].find(({ grudge }) => grudge)?.who;
    if (mediates && aggrieved && camp.phase === "day" && !desk?.errands.length)
      return { type: "mediate", child: aggrieved };
    const wet = camp.weather === "rain" || camp.weather === "storm";
    const fit = activities.filter(
      ({ id, effort, cooling }) =>
        !camp.unavailable[id] && (roofed(id) || (!wet && (camp.weather !== "heat" || cooling || effort < 2))),
    );
    const safe = fit.filter(({ hazards }) => hazards.length === 0);
    const suitable = cautious && safe.length >= groups.length - 1 ? safe : fit;
    const slot = changes.findLastIndex((minute) => camp.minute >= minute) + changes.length * camp.day;
    for (const [rank, { counsellor, children, activity: present, break: pause, objection }] of groups.entries()) {
      if (children.length === 0) continue;
      const due = (minute: number) =>
        camp.phase === "day" &&
        !pause &&
        camp.minute >= minute + rank * stagger &&
        camp.minute < minute + rank * stagger + 20;
      if (due(meal) && (minds.get(counsellor)?.needs.food ?? 0) > 1) return { type: "call", to: "meal", counsellor };
      if (due(rest) && (minds.get(counsellor)?.needs.rest ?? 0) > 1) return { type: "call", to: "rest", counsellor };
      const activity = suitable[(slot + rank) % suitable.length]?.id ?? null;
      if (activity !== present && objection?.activity !== activity) return { type: "propose", counsellor, activity };
    }
    return camp.phase === "morning" ? { type: "next" } : undefined;
  };
}

export function directorsOf(backdrop: Backdrop, timetable = TIMETABLE) {
  const planner = new Planner(backdrop);
  return {
    reader: seated((picture, tick, random) => direct(planner, picture, tick, random)),
    blind: seated((picture, tick, random) => direct(planner, withoutEmotions(picture), tick, random)),
    timetable: seated(timetabled(backdrop, timetable)),
    random: STAND_INS.random,
    idle: STAND_INS.idle,
  };
}
