import type { SeatId } from "../../shared/audience.ts";
import type { Json } from "../../shared/json.ts";
import type { LoggedInput } from "../../shared/recording/format.ts";
import type { Localised } from "../../shared/text.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import type { Goal } from "./digest.ts";
import { pseudonymOf, uuidOf } from "./identifiers.ts";
import { type Participant, type Played, participantsOf, stintsOf } from "./played.ts";

const PROFILE = "https://w3id.org/xapi/seriousgames";
/** An IRI names a thing and need not resolve. `.invalid` is reserved (RFC 2606), so these can be nobody else's. */
const HOME = "https://understudy.invalid";

const VERBS = {
  initialized: { en: "initialized", fr: "a commencé" },
  interacted: { en: "interacted", fr: "a interagi" },
  completed: { en: "completed", fr: "a terminé" },
};

type Account = { homePage: string; name: string };
type Activity = { objectType: "Activity"; id: string; definition?: { type: string; name?: Localised } };
type Result = { [field: string]: Json };

export type Statement = {
  id: string;
  timestamp: string;
  actor: { objectType: "Agent"; account: Account };
  verb: { id: string; display: Localised };
  object: Activity;
  result?: Result;
  context: {
    registration: string;
    platform: string;
    team: { objectType: "Group"; account: Account };
    contextActivities: Partial<Record<"category" | "parent" | "grouping", Activity[]>>;
    extensions: Record<string, Json>;
  };
};

/** `name` is unique in the session, and gives the statement its id. */
type Deed = { name: string; tick: number; verb: keyof typeof VERBS; object: Activity; result?: Result; seat?: SeatId };

function activity(path: string[], type?: string, name?: Localised): Activity {
  // A lone surrogate, which an imported file may hold, cannot be percent-encoded.
  const id = [HOME, ...path.map((part) => encodeURIComponent(part.replace(/\p{Surrogate}/gu, "_")))].join("/");
  return { objectType: "Activity", id, ...(type && { definition: { type, ...(name && { name }) } }) };
}

const typed = (name: string) => `${PROFILE}/activity-types/${name}`;
const scoreOf = (raw: number) => ({ raw, min: 0, max: 100, scaled: raw / 100 });

/** xAPI 1.0.3 for those who held a seat, in the order of play. The same session always gives the same statements. */
export function statementsOf(played: Played, inputs: readonly LoggedInput[]): Statement[] {
  const { id: session, briefing, classId, lessonId, createdAt, updatedAt, ticks } = played;
  const start = played.branchTick ?? 0;
  const path = ["games", briefing.game, "scenarios", briefing.id];
  const game = activity(path, typed("serious-game"), briefing.title);
  const grouping = Object.entries({ classes: classId, lessons: lessonId }).flatMap(([kind, id]) =>
    id === null ? [] : activity([kind, id]),
  );
  const actions = actionsByPeople(played, inputs);

  const quests = (whose: string, { number }: Participant, goals: Goal[]) =>
    goals.flatMap(({ id, title, outcome, tick = ticks }, place): Deed[] => {
      if ((outcome !== "met" && outcome !== "missed") || tick < start) return [];
      const object = activity([...path, whose, id], typed("quest"), title);
      const result = { success: outcome === "met" };
      return [{ name: `${whose}/${place}/${number}`, tick, verb: "completed", object, result }];
    });

  function deedsOf(person: Participant): Deed[] {
    if (person.since === null) return [];
    const begun: Deed = { name: `start/${person.number}`, tick: person.since, verb: "initialized", object: game };
    const done = actions
      .filter(({ player }) => person.numbers.includes(player))
      .map(
        ({ sequence, tick, seat, action }): Deed => ({
          ...{ name: `input/${sequence}`, tick, verb: "interacted", seat },
          object: activity(["games", briefing.game, "actions", kindOf(action)], typed("item")),
          result: { extensions: { [`${HOME}/extensions/action`]: action } },
        }),
      );
    if (person.removed) return [begun, ...done];
    const score = person.personalScore ?? played.score;
    const result = {
      completion: played.finished,
      duration: `PT${(ticks - start) / TICKS_PER_SECOND}S`,
      ...(score !== null && { score: scoreOf(score) }),
      ...(played.score !== null && { extensions: { [`${HOME}/extensions/team-score`]: played.score } }),
    };
    return [
      ...[begun, ...done, ...quests("goals", person, played.goals), ...quests("personal-goals", person, person.goals)],
      { name: `end/${person.number}`, tick: ticks, verb: "completed", object: game, result },
    ];
  }

  // No tick's time of day is stored. Game time can outrun the clock, so it is held to the session's last write.
  const timeOf = (tick: number) =>
    new Date(Math.min(createdAt.getTime() + ((tick - start) * 1000) / TICKS_PER_SECOND, updatedAt.getTime()));

  return participantsOf(played)
    .flatMap((person) => deedsOf(person).map((deed) => ({ ...deed, pseudonym: pseudonymOf(session, person) })))
    .sort((one, other) => one.tick - other.tick)
    .map(({ name, tick, verb, object, result, seat, pseudonym }) => ({
      id: uuidOf(session, name),
      timestamp: timeOf(tick).toISOString(),
      actor: { objectType: "Agent", account: { homePage: HOME, name: pseudonym } },
      verb: { id: `http://adlnet.gov/expapi/verbs/${verb}`, display: VERBS[verb] },
      object,
      ...(result && { result }),
      context: {
        registration: session,
        platform: "Understudy",
        team: { objectType: "Group", account: { homePage: HOME, name: uuidOf(session, "team") } },
        contextActivities: {
          category: [{ objectType: "Activity", id: PROFILE }],
          ...(object !== game && { parent: [game] }),
          ...(grouping.length > 0 && { grouping }),
        },
        extensions: {
          [`${HOME}/extensions/game-seconds`]: tick / TICKS_PER_SECOND,
          ...(seat !== undefined && { [`${HOME}/extensions/seat`]: seat }),
          ...(played.branchTick !== null && { [`${HOME}/extensions/played-again-from`]: start / TICKS_PER_SECOND }),
        },
      },
    }));
}

function kindOf(action: Json): string {
  const type = typeof action === "object" && action !== null && "type" in action ? action.type : undefined;
  return typeof type === "string" ? type : "action";
}

/** A seat can change hands within a tick, so the log's own order says whether a person acted. */
function actionsByPeople(played: Played, inputs: readonly LoggedInput[]) {
  const stints = stintsOf(played);
  const byPerson = new Map<SeatId, boolean>();
  return inputs.flatMap(({ sequence, tick, input, request }) => {
    if (input.type === "control") byPerson.set(input.seat, input.controller === "person");
    if (input.type !== "action" || !byPerson.get(input.seat)) return [];
    const holders = stints.filter(({ seat, from, to }) => seat === input.seat && from <= tick && tick <= to);
    // A live request's id starts with its sender's number.
    const holder = holders.find(({ player }) => request?.startsWith(`${player}:`)) ?? holders.at(-1);
    return holder ? [{ sequence, tick, seat: input.seat, action: input.action, player: holder.player }] : [];
  });
}
