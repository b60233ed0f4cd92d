import { ADVICE } from "../../../shared/games/home-energy/actions.ts";
import { MANAGER } from "../../../shared/games/home-energy/backdrop.ts";
import type { Resource } from "../../../shared/games/home-energy/entities.ts";
import { RESOURCE_NAMES } from "../../../shared/games/home-energy/phrases/housemates.ts";
import { KINDS } from "../../../shared/games/home-energy/phrases/things.ts";
import { VOCABULARY } from "../../../shared/games/home-energy/phrases/vignettes.ts";
import type { Inspection, Panel } from "../../../shared/inspection.ts";
import type { Pair } from "../../../shared/pairs.ts";
import type { Text } from "../../../shared/text.ts";
import { unit } from "../../ai/range.ts";
import { say } from "../guide-words.ts";
import { factsPanel, figure, resourcesTab } from "../inspection.ts";
import { partName, scenesTabs } from "../vignettes/inspection.ts";
import { routineUse } from "./npc/routine.ts";
import { waysFor } from "./npc/ways.ts";
import { FULL_PATIENCE, weigh } from "./people/advice.ts";
import { namingIn, stageOf } from "./people/company.ts";
import { describeUse } from "./people/jobs.ts";
import { jobsOf } from "./people/offers.ts";
import { feltBy, MODEL, setPointOf } from "./people/wants.ts";
import { type Resident, residentsAtHome, secondOf, type View } from "./state.ts";

const WORDS = {
  out: ["Away from home", "Hors du logement"],
  idle: ["At a loose end", "Sans occupation"],
  manages: ["Weighing up whom to advise", "Cherche qui conseiller"],
  now: ["Now", "Maintenant"],
  plans: ["What I am about", "Ce qui m’occupe"],
  room: ["Where", "Où"],
  job: ["In hand", "En cours"],
  queue: ["Then", "Ensuite"],
  routine: ["My routine calls for", "Ma routine demande"],
  habits: ["Habits", "Habitudes"],
  setPoint: ["Set point that suits me", "Consigne qui me convient"],
  degrees: ["{{value}} °C", "{{value}} °C"],
  state: ["How I am", "Comment je vais"],
  felt: ["Cold (-3) to hot (3)", "De froid (-3) à chaud (3)"],
  patience: ["Patience", "Patience"],
  outOf: ["{{value}} of {{most}}", "{{value}} sur {{most}}"],
  advice: ["Advice", "Conseils"],
  taken: ["I would take", "Je suivrais"],
  refused: ["I would refuse", "Je refuserais"],
  takenBy: ["{{name}} would take", "{{name}} suivrait"],
  nobody: ["Nobody at home would take any advice just now.", "Personne ne suivrait de conseil pour l’instant."],
  cause: ["{{thing}}, {{room}}", "{{thing}}, {{room}}"],
} as const satisfies Record<string, Pair>;

/** Beyond this either way, a resident starts to lack warmth. */
const COMFORTABLE = 0.45;
const LOW_PATIENCE = 2;

export function inspect(view: View, entity: string): Inspection | null {
  if (view.home.script.manager && entity === `figure:${MANAGER}`) return inspectManager(view);
  const me = Object.values(view.state.residents).find(({ seat }) => entity === `figure:${seat}`);
  if (!me) return null;
  const { home } = view;
  const atHome = me.room !== null;
  const resource = (id: string) => say(RESOURCE_NAMES[id as Resource]);
  const resources = resourcesTab(MODEL, me.holder, atHome ? waysFor(view, me) : [], secondOf(view), {
    resource,
    thing: ({ compensations }) => resource(Object.keys(compensations)[0] as string),
    cause: (by) =>
      say(WORDS.cause, { thing: say(KINDS[home.thing(by).kind]), room: home.room(home.thing(by).room).name }),
    way: ({ use }) => describeUse(home, use),
  });
  const stage = stageOf({ ...view, events: [] });
  return {
    doing: partName(stage, me.seat) ?? (me.job ? describeUse(home, me.job.use) : say(atHome ? WORDS.idle : WORDS.out)),
    tabs: [
      { title: say(WORDS.now), panels: [plansPanel(view, me), statePanel(view, me)] },
      resources,
      { title: say(WORDS.advice), panels: [true, false].map((accept) => advicePanel(view, me, accept)) },
      ...scenesTabs(stage, me.seat, namingIn(view), VOCABULARY),
    ],
  };
}

const habit = (advice: string): Text => ({ key: `habit.${advice}` });

function plansPanel(view: View, me: Resident): Panel {
  const { home } = view;
  const uses = jobsOf(me).map((use) => describeUse(home, use));
  const due = me.room === null || me.pose === "sleep" ? undefined : routineUse(view, me);
  return factsPanel(say(WORDS.plans), [
    [say(WORDS.room), [me.room === null ? say(WORDS.out) : home.room(me.room).name]],
    [say(WORDS.job), uses.slice(0, 1)],
    [say(WORDS.queue), uses.slice(1)],
    [say(WORDS.routine), due ? [describeUse(home, due)] : []],
    [say(WORDS.setPoint), [say(WORDS.degrees, { value: setPointOf(view, me) })]],
    [say(WORDS.habits), me.habits.map(habit)],
  ]);
}

function statePanel(view: View, me: Resident): Panel {
  const felt = feltBy(view, me, me.pmv);
  const patience = say(WORDS.outOf, { value: me.patience, most: FULL_PATIENCE });
  return {
    kind: "gauges",
    title: say(WORDS.state),
    gauges: [
      {
        name: say(WORDS.felt),
        share: unit((felt + 3) / 6),
        reading: figure(felt),
        pressing: Math.abs(felt) > COMFORTABLE,
      },
      {
        name: say(WORDS.patience),
        share: me.patience / FULL_PATIENCE,
        reading: patience,
        pressing: me.patience <= LOW_PATIENCE,
      },
    ],
  };
}

/** The answer that each piece of advice would get as they stand, before the bother of any nagging. */
const answersOf = (view: View, me: Resident) =>
  me.room === null ? [] : ADVICE.map((advice) => ({ advice, ...weigh(view, me, advice) }));

function advicePanel(view: View, me: Resident, accepted: boolean): Panel {
  const answers = answersOf(view, me).filter(({ accept }) => accept === accepted);
  return factsPanel(
    say(accepted ? WORDS.taken : WORDS.refused),
    answers.map(({ advice, why }) => [habit(advice), [{ key: `answer.${accepted ? "yes" : "no"}.${why}` }]]),
  );
}

function inspectManager(view: View): Inspection {
  const takers = residentsAtHome(view).map((resident): [Text, Text[]] => [
    say(WORDS.takenBy, { name: view.home.resident(resident.seat).name }),
    answersOf(view, resident).flatMap(({ advice, accept }) => (accept ? [habit(advice)] : [])),
  ]);
  const title = say(WORDS.advice);
  return { doing: say(WORDS.manages), tabs: [{ title, panels: [factsPanel(title, takers, say(WORDS.nobody))] }] };
}
