import type { Face } from "../../../../shared/affect.ts";
import {
  type CampEntity,
  type Figure,
  type Mind,
  type Page,
  RESOURCES,
  type Resource,
} from "../../../../shared/games/day-camp/entities.ts";
import { shownFace } from "../../../ai/appraisal/feeling.ts";
import { likingOf } from "../../../ai/appraisal/mind.ts";
import { lackOf, type Thing } from "../../../ai/resources/holder.ts";
import { partName } from "../../vignettes/inspection.ts";
import { PALLS_AFTER } from "../life/activities.ts";
import { SURGE_STEPS } from "../life/powers.ts";
import { toyOf } from "../life/things.ts";
import { type Person, personOf, type World } from "../state.ts";
import { chaptersOf, openChapter } from "../week/aims.ts";
import { sessionLeg } from "../week/clock.ts";
import { contentmentOf } from "../week/verdicts.ts";

/** An emotion shows with a strength of 1, 2 and 3 from these intensities. */
const STRENGTH_STEPS = [0, 0.3, 0.55];
const IDLE = { en: "Wait and see", fr: "Attendre de voir" };
const DIRECTORS_SMILE = 0.4;

/** What is shown is rounded, so that it is sent only when it has visibly changed. Adding 0 turns -0 into 0. */
const stepped = (value: number, steps: number) => Math.round(value * steps) + 0;

const fifths = (value: number) => stepped(value, 5) / 5;

function roundedFace({ brows, slant, eyes, smile, jaw, lips, wrinkle, sneer, gaze }: Face): Face {
  return {
    brows: fifths(brows),
    slant: fifths(slant),
    eyes: fifths(eyes),
    smile: fifths(smile),
    jaw: fifths(jaw),
    lips: fifths(lips),
    wrinkle: fifths(wrinkle),
    sneer: fifths(sneer),
    gaze: fifths(gaze),
  };
}

/** All that anyone can see of a person, or learn by clicking on them. */
export function entitiesOf(world: World, person: Person): CampEntity[] {
  const { id, lead, role } = person;
  const entities: CampEntity[] = [figureOf(world, person)];
  if (role !== "director") entities.push(mindOf(world, person));
  if (lead) entities.push({ id: `feeling:${id}`, kind: "feeling", audience: "everyone", data: lead.shown });
  if (role === "child") entities.push(pageOf(world, person));
  return entities;
}

/** The part of that which an NPC counsellor looks at. */
export const outwardEntitiesOf = (world: World, person: Person): CampEntity[] => [
  figureOf(world, person),
  mindOf(world, person),
];

function figureOf({ state }: World, person: Person): Figure {
  const { id, body, mind, lead, surge, role } = person;
  const face = role === "director" ? { ...mind.face, smile: DIRECTORS_SMILE } : shownFace(mind);
  return {
    id: `figure:${id}`,
    kind: "figure",
    audience: "everyone",
    motion: sessionLeg(state, body.leg),
    data: {
      who: id,
      pose: body.pose,
      place: body.place,
      face: roundedFace(face),
      emotion: lead?.shown.emotion ?? null,
      strength: lead ? STRENGTH_STEPS.filter((least) => lead.intensity >= least).length : 0,
      surge: SURGE_STEPS.filter((least) => surge >= least).length,
      toy: toyOf(person),
      towards: body.towards,
      says: body.says && state.tick < body.says.until ? `says.${body.says.saying}` : null,
    },
  };
}

function resourcesIn(stack: readonly { thing: Thing }[]): Resource[] {
  return stack.length === 0 ? [] : RESOURCES.filter((id) => stack.some(({ thing }) => id in thing.compensations));
}

function mindOf({ script: { goals }, zones, state }: World, person: Person): Mind {
  const { id, needs, mind, holder, conduct } = person;
  const goal = goals[person.goal ?? ""];
  const wants: Mind["data"]["wants"] = {};
  for (const resource of RESOURCES) if (lackOf(holder, resource) > 0) wants[resource] = lackOf(holder, resource);
  return {
    id: `mind:${id}`,
    kind: "mind",
    audience: "everyone",
    data: {
      who: id,
      needs: { food: Math.floor(10 * needs.food), rest: Math.floor(10 * needs.rest), fun: Math.floor(10 * needs.fun) },
      mood: stepped(mind.mood, 5),
      contentment: 2 * stepped(contentmentOf(person), 0.5),
      goal: goal?.name ?? partName({ zones, programme: state.day.vignettes }, id) ?? IDLE,
      imposed: Boolean(goal?.order),
      thwarted: goals[person.thwarted ?? ""]?.name ?? null,
      astray: person.astray,
      wants,
      defends: resourcesIn(holder.threatened),
      lost: resourcesIn(holder.lost),
      grudge: person.grudge,
      conduct: conduct && (conduct.good ? "good" : "bad"),
    },
  };
}

function pageOf(world: World, child: Person): Page {
  const found: Pick<Page["data"], "likes" | "dislikes" | "fears"> = { likes: [], dislikes: [], fears: [] };
  const bonds: Page["data"]["bonds"] = {};
  let unknown = 0;
  for (const { type, about, known } of child.secrets) {
    if (!known) unknown++;
    else if (type !== "friend" && type !== "rival") found[type].push(about);
    else if (personOf(world, about).stance !== "expected") bonds[about] = stepped(likingOf(child.mind, about), 5);
  }
  const chapters = chaptersOf(world, child);
  const next = openChapter(world, child);
  return {
    id: `page:${child.id}`,
    kind: "page",
    audience: "everyone",
    data: {
      child: child.id,
      likes: found.likes,
      dislikes: found.dislikes,
      fears: found.fears,
      bonds,
      unknown,
      tiredOf: Object.keys(child.surfeit).filter(
        (id) => world.script.activities[id] && (child.surfeit[id] as number) > PALLS_AFTER + 15,
      ),
      wavering: child.stance === "wavering",
      story: {
        told: chapters.slice(0, child.story.told).map(({ told }) => told),
        next: next ? { hint: next.hint, aim: next.aim } : null,
        chapters: chapters.length,
      },
    },
  };
}
