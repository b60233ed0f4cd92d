import { standingAt } from "../../../../shared/entity.ts";
import { DIRECTOR, TOYS } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Agenda, Camp, CampEntity, Desk } from "../../../../shared/games/day-camp/entities.ts";
import type { Bond } from "../../../../shared/games/day-camp/review.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import { drillEntities } from "../drill/drill.ts";
import { within } from "../life/walking.ts";
import { searchEntities } from "../missing/scene.ts";
import { type Band, isMissing, personOf, type World } from "../state.ts";
import { vignetteEntities } from "../vignettes/entities.ts";
import { wishText } from "../week/aims.ts";
import { dayOf, minuteOf, sessionTick, WAIT_TICKS, weatherOf, whyUnavailable } from "../week/clock.ts";
import { cuesOf } from "../week/cues.ts";
import { dilemmaOf, withNames } from "../week/dilemma.ts";
import { lessonOf } from "../week/lessons.ts";
import { itemsOf } from "../week/shop.ts";
import { scoresOf } from "../week/verdicts.ts";
import { entitiesOf } from "./people.ts";

/** A liking that has drifted this far from 0 is a bond, even though the week did not start with it. */
const BOND_LIKING = 0.4;

export function sceneOf(world: World): CampEntity[] {
  const { state } = world;
  const everyone = "everyone";
  const scene = [
    campOf(world),
    agendaOf(world),
    ...vignetteEntities(world),
    ...searchEntities(world),
    ...entitiesOf(world, personOf(world, DIRECTOR)),
    ...Object.values(state.groups).flatMap((group) => groupEntities(world, group)),
    ...Object.keys(world.script.alone === null ? state.controllers : {}).map((seat) => deskOf(world, seat)),
    ...drillEntities(world),
  ];
  for (const toy of state.looseToys) {
    const { point } = within(world, "green", [1.5 * TOYS.indexOf(toy) - 2.2, -2.7]);
    scene.push({ id: `toy:${toy}`, kind: "toy", audience: everyone, motion: standingAt(point), data: { toy } });
  }
  if (state.day.phase === "morning")
    scene.push({ id: "shop", kind: "shop", audience: everyone, data: { items: itemsOf(world) } });
  if (state.day.phase === "evening") {
    scene.push({
      id: "evening",
      kind: "evening",
      audience: everyone,
      data: { reviews: [...state.reviews], bonds: bondsOf(world, false) },
    });
  }
  scene.push({ id: "cues", kind: "cues", audience: "instructor", data: { cues: cuesOf(world) } });
  return scene;
}

/** Of a missing child, the staff have only their page in the notebook. */
const unseen = (entity: CampEntity): CampEntity =>
  entity.kind === "page" ? entity : { ...entity, audience: "instructor" };

/** A group, its people, and their quarrels. */
export function groupEntities(world: World, group: Band, show = entitiesOf): CampEntity[] {
  const { counsellor, children, activity, since, by, proposal, objection } = group;
  const colour = world.script.counsellors[counsellor]?.look.clothes as string;
  const data = {
    counsellor,
    colour,
    children: [...children],
    activity,
    since,
    by,
    break: group.break,
    proposal,
    objection,
  };
  const entities: CampEntity[] = [{ id: `group:${counsellor}`, kind: "group", audience: "everyone", data }];
  for (const id of [counsellor, ...children]) {
    const person = personOf(world, id);
    entities.push(...(isMissing(world, person) ? show(world, person).map(unseen) : show(world, person)));
    if (!person.quarrel?.opened) continue;
    const { over, with: other } = person.quarrel;
    entities.push({ id: `quarrel:${id}`, kind: "quarrel", audience: "everyone", data: { between: [id, other], over } });
  }
  return entities;
}

export function campOf(world: World): Camp {
  const { script, state } = world;
  const { number, phase, since, desserts } = state.day;
  const reasons = Object.keys(script.activities).map((id) => [id, whyUnavailable(world, id)]);
  return {
    id: "camp",
    kind: "camp",
    audience: "everyone",
    data: {
      day: number,
      phase,
      minute: 5 * Math.floor(minuteOf(world) / 5),
      movesOnAt: phase === "day" ? null : sessionTick(state, since + WAIT_TICKS),
      weather: weatherOf(world),
      score: (state.reviews[number - 1] ?? scoresOf(world)).score,
      target: script.targets[number - 1] as number,
      money: state.money,
      desserts,
      unavailable: Object.fromEntries(reasons.filter(([, why]) => why)),
    },
  };
}

function agendaOf(world: World): Agenda {
  const { title, text } = dayOf(world);
  const { star, wishes } = world.state.day;
  return {
    id: "agenda",
    kind: "agenda",
    audience: "everyone",
    data: {
      title,
      text: withNames(world, text),
      star,
      dilemma: dilemmaOf(world),
      wishes: wishes.map((wish) => ({
        child: wish.child,
        text: wishText(world, wish),
        aim: wish.aim,
        state: wish.state,
      })),
    },
  };
}

export function deskOf(world: World, seat: string): Desk {
  const { watching, errands } = personOf(world, seat);
  const lesson = seat === DIRECTOR && world.state.controllers[seat] === "person" ? lessonOf(world) : null;
  return {
    id: `desk:${seat}`,
    kind: "desk",
    audience: [seat],
    data: { seat, watching, errands: [...errands], lesson },
  };
}

/** The bonds in the notebook, or all of them. */
export function bondsOf(world: World, all: boolean): Bond[] {
  const came = (id: string) => personOf(world, id).role === "child" && personOf(world, id).stance !== "expected";
  const bonds = new Map<string, Bond>();
  for (const child of Object.values(world.state.people).filter(({ id }) => came(id))) {
    for (const id of Object.keys(child.mind.relations).filter(came)) {
      const liking = (likingOf(child.mind, id) + likingOf(personOf(world, id).mind, child.id)) / 2;
      const secret = child.secrets.find(({ about }) => about === id);
      if (all ? !secret && Math.abs(liking) < BOND_LIKING : !secret?.known) continue;
      const between = [child.id, id].sort() as Bond["between"];
      bonds.set(String(between), { between, liking: Math.round(100 * liking) + 0 });
    }
  }
  return [...bonds.values()];
}
