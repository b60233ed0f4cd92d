import type { Recorded } from "../../../shared/event.ts";
import { type Action, actionSchema } from "../../../shared/games/day-camp/actions.ts";
import { DIRECTOR } from "../../../shared/games/day-camp/backdrop.ts";
import type { CampEntity } from "../../../shared/games/day-camp/entities.ts";
import { DAY_TICKS } from "../../../shared/games/day-camp/entities.ts";
import type { CampEvent } from "../../../shared/games/day-camp/events.ts";
import type { RefusalCode } from "../../../shared/games/day-camp/phrases/staff.ts";
import { type Picture, pictureOf } from "../../../shared/games/day-camp/picture.ts";
import type { Input } from "../../../shared/input.ts";
import type { Rules } from "../contract.ts";
import { atOnce } from "../inspection.ts";
import { backdropOf, briefingOf } from "./backdrop.ts";
import { debriefOf } from "./debrief.ts";
import { guideOf } from "./guide.ts";
import { charactersOf, inspect } from "./inspection/inspection.ts";
import { withInterludes } from "./interludes/rules.ts";
import { live } from "./life/living.ts";
import { searchEntities } from "./missing/scene.ts";
import { heedSearch, ponderSearch } from "./missing/searching.ts";
import { counsel, ROUND_TICKS } from "./npc/counsellor.ts";
import { direct, LOOK_TICKS } from "./npc/director.ts";
import { Planner } from "./npc/planning.ts";
import { optionsOf } from "./options.ts";
import { obey } from "./orders.ts";
import { refusalOf } from "./refusal.ts";
import { outwardEntitiesOf } from "./scene/people.ts";
import { deskOf, groupEntities, sceneOf } from "./scene/scene.ts";
import type { Script } from "./script/script.ts";
import { type Band, personOf, type Setting, type State, settingOf, type World } from "./state.ts";
import { sessionTick, WAIT_TICKS } from "./week/clock.ts";
import { setOffCue } from "./week/cues.ts";
import { closeGates, leaveReview, openGates, startWeek } from "./week/days.ts";
import { learn } from "./week/lessons.ts";

/** A seat knows what is on its screen, and no more. Both views are made only when asked for, as NPCs seldom look. */
export type Knowledge = { seat: string; tick: number; picture(): Picture; ownGroup(): CampEntity[] };

export function rulesOf(script: Script) {
  const setting = settingOf(script);
  return withInterludes(setting, dayRules(setting));
}

function dayRules(setting: Setting): Rules<State, Knowledge, Action> {
  const { script, paths, goals, zones } = setting;
  const [briefing, backdrop] = [briefingOf(script), backdropOf(script)];
  const seats = briefing.seats.map(({ id }) => id);
  const planner = new Planner(backdrop);
  const worldOf = (state: State): World => ({ script, paths, goals, zones, state, events: [] });

  return {
    briefing,
    backdrop,
    limitTicks: script.targets.length * (DAY_TICKS + 2 * WAIT_TICKS) + 1,
    actions: actionSchema,
    start: (seed) => startWeek(setting, seed, seats),

    apply(state, input) {
      const world = worldOf(state);
      const refused = apply(world, input);
      return refused ? refusalOf(refused) : world.events;
    },

    tick(state) {
      const world = worldOf(state);
      state.tick++;
      const elapsed = state.tick - state.day.since;
      if (state.day.phase !== "day") {
        if (elapsed >= WAIT_TICKS) (state.day.phase === "morning" ? openGates : leaveReview)(world);
      } else if (elapsed >= DAY_TICKS) closeGates(world);
      else {
        live(world);
        if (state.tick % ROUND_TICKS === 0) promptHiredStaff(world);
      }
      return world.events;
    },

    status: ({ ending }) => (ending === null ? "running" : { ending }),

    knows: (state, seat) => ({
      seat,
      tick: sessionTick(state),
      picture: () => pictureOf(sceneOf(worldOf(state)).filter(isForStaff), seat) as Picture,
      ownGroup: () => ownGroup(worldOf(state), seat),
    }),

    options: ({ seat, picture }) => optionsOf(picture(), seat, Object.keys(script.activities)),

    // biome-ignore lint/correctness/useYield: no choice here takes long enough to be sliced
    *decide({ seat, tick, picture, ownGroup }, random) {
      if (seat === DIRECTOR) return tick % LOOK_TICKS === 0 ? direct(planner, picture(), tick, random) : undefined;
      return (tick + 7 * seats.indexOf(seat)) % ROUND_TICKS === 0 ? counsel(ownGroup(), seat, random) : undefined;
    },

    ponder: (state) => ponderSearch(worldOf(state)),
    scene: (state) => sceneOf(worldOf(state)),
    characters: (state) => charactersOf(worldOf(state)),
    inspect: atOnce((state, entity) => inspect(worldOf(state), backdrop, entity)),
    guide: (state) => guideOf(worldOf(state)),
    debrief: async ({ state, events }) => debriefOf(worldOf(state), events as Recorded<CampEvent>[]),
  };
}

const isForStaff = ({ audience }: CampEntity) => audience !== "instructor";

const ownGroup = (world: World, counsellor: string) => [
  ...groupEntities(world, world.state.groups[counsellor] as Band, outwardEntitiesOf).filter(isForStaff),
  ...searchEntities(world),
  deskOf(world, counsellor),
];

/** Counsellors who were hired during the week have no seat, so the rules ask their NPC. */
function promptHiredStaff(world: World): void {
  for (const id in world.state.groups) {
    if (id in world.state.controllers) continue;
    const counsellor = personOf(world, id);
    const action = counsel(ownGroup(world, id), id, counsellor.random);
    if (action) obey(world, counsellor, action);
  }
}

function apply(world: World, input: Input<Action>): RefusalCode | undefined {
  switch (input.type) {
    case "action": {
      const refused = obey(world, personOf(world, input.seat), input.action);
      if (!refused && input.seat === DIRECTOR) learn(world, input.action);
      return refused;
    }
    case "control":
      world.state.controllers[input.seat] = input.controller;
      return undefined;
    case "cue":
      return setOffCue(world, input.cue) ? undefined : "not-now";
    case "external":
      return heedSearch(world, input.result);
    case "setting":
      return "unknown";
  }
}
