import type { Inspection, Panel } from "../../../shared/inspection.ts";
import type { Pair } from "../../../shared/pairs.ts";
import type { Localised, Text } from "../../../shared/text.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { ROLE_KINDS, STEP_KINDS, TAKES, type Vocabulary } from "../../../shared/vignettes.ts";
import { beatOf, stepOf } from "../../ai/vignettes/performance.ts";
import {
  type Call,
  type Casting,
  castingOf,
  type Performance,
  roleOf,
  type Stage,
  zoneOf,
} from "../../ai/vignettes/programme.ts";
import type { Zone } from "../../ai/vignettes/vignette.ts";
import { isTime } from "../../ai/vignettes/zones.ts";
import { say } from "../guide-words.ts";
import { factsPanel, percent } from "../inspection.ts";
import { type Naming, newsOf, WHYS, withCast } from "./telling.ts";

// biome-ignore format: a table
const WORDS = {
  tab: ["Scenes", "Scènes"],
  part: ["My part", "Mon rôle"],
  noPart: ["I am in no scene just now.", "Je ne suis dans aucune scène."],
  scene: ["Scene", "Scène"],
  role: ["Role", "Rôle"],
  roleAs: ["{{role}} ({{kind}})", "{{role}} ({{kind}})"],
  doing: ["{{scene}}: {{role}}", "{{scene}} : {{role}}"],
  beat: ["Beat", "Temps"],
  beatOf: ["{{at}} of {{count}}: {{caption}}", "{{at}} sur {{count}} : {{caption}}"],
  step: ["Step", "Étape"],
  stepWith: ["{{step}}: {{what}}", "{{step}} : {{what}}"],
  waiting: ["Waiting for the others, at the synchronisation point", "J’attends les autres, au point de synchronisation"],
  casting: ["Casting: {{scene}}", "Distribution : {{scene}}"],
  ago: ["{{seconds}} s ago. {{news}}", "Il y a {{seconds}} s. {{news}}"],
  fit: ["Fit", "Affinité"],
  cast: ["Cast", "Joue"],
  chosen: ["{{role}}", "{{role}}"],
  passed: ["{{role}}. Willing, but not taken", "{{role}}. D’accord, mais sans suite"],
  refused: ["{{role}}. Refused: {{why}}", "{{role}}. Refus : {{why}}"],
  left: ["{{role}}. Left: {{why}}", "{{role}}. Départ : {{why}}"],
  nobody: ["Nobody was considered.", "Personne n’a été envisagé."],
  zones: ["Every zone, by priority", "Toutes les zones, par priorité"],
  playing: ["Under way", "En cours"],
  uncast: ["A main role found nobody.", "Un rôle principal n’a trouvé personne."],
  paused: ["May start again in {{seconds}} s", "Peut reprendre dans {{seconds}} s"],
  early: ["Outside its hours", "Hors de ses heures"],
  unmet: ["Waits for: {{state}}", "Attend : {{state}}"],
  ready: ["Waits for its cast, or for room", "Attend ses interprètes, ou de la place"],
} as const satisfies Record<string, Pair>;

/** Beside the scene that they are in. */
const MOST_CASTINGS = 2;

const secondsIn = (ticks: number) => Math.round(ticks / TICKS_PER_SECOND);

/** "A ball game: Captain", for someone who has a part. */
export function partName(
  { zones, programme }: Pick<Stage, "zones" | "programme">,
  actor: string,
): Localised | undefined {
  const part = programme.parts[actor];
  if (!part) return undefined;
  const zone = zoneOf(zones, part.zone);
  return say(WORDS.doing, { scene: zone.name, role: roleOf(zone, part.role).name });
}

/** A character's part, the latest castings that considered them, and what each zone waits for. A world with no zone has no tab. */
export function scenesTabs(stage: Stage, actor: string, nameOf: Naming, vocabulary: Vocabulary): Inspection["tabs"] {
  const { zones, programme } = stage;
  if (zones.length === 0) return [];
  const recency = (zone: Zone) =>
    programme.parts[actor]?.zone === zone.id ? Number.MAX_SAFE_INTEGER : castingOf(programme, zone).since;
  const castings = zones
    .filter(({ id }) => programme.castings[id]?.calls.some((call) => call.actor === actor))
    .sort((a, b) => recency(b) - recency(a))
    .slice(0, MOST_CASTINGS)
    .map((zone) => castingPanel(stage, zone, nameOf));
  const states = zones.map((zone): [Text, Text[]] => [zone.name, [stateOf(stage, zone, vocabulary)]]);
  const panels = [partPanel(stage, actor, nameOf, vocabulary), ...castings, factsPanel(say(WORDS.zones), states)];
  return [{ title: say(WORDS.tab), panels }];
}

function partPanel({ zones, programme }: Stage, actor: string, nameOf: Naming, vocabulary: Vocabulary): Panel {
  const part = programme.parts[actor];
  if (!part) return factsPanel(say(WORDS.part), [], say(WORDS.noPart));
  const zone = zoneOf(zones, part.zone);
  const [performance, casting] = [programme.playing[zone.id] as Performance, castingOf(programme, zone)];
  const { name, kind } = roleOf(zone, part.role);
  const caption = withCast(beatOf(zone, performance).caption, casting, nameOf);
  const beat = performance.cut
    ? newsOf(zone, { ...casting, outcome: performance.cut }, nameOf)
    : say(WORDS.beatOf, { at: performance.beat + 1, count: zone.vignette.timeline.length, caption });
  const step = stepOf(zones, programme, actor);
  const taken = step && TAKES[step.do];
  const what = taken
    ? say(vocabulary[taken][step.with as string] as Pair)
    : step?.words && withCast(step.words, casting, nameOf);
  const doing = say(step ? STEP_KINDS[step.do] : WORDS.waiting);
  return factsPanel(say(WORDS.part), [
    [say(WORDS.scene), [zone.name]],
    [say(WORDS.role), [say(WORDS.roleAs, { role: name, kind: say(ROLE_KINDS[kind]) })]],
    [say(WORDS.beat), [beat]],
    [say(WORDS.step), [what ? say(WORDS.stepWith, { step: doing, what }) : doing]],
  ]);
}

const ORDER: Call["verdict"][] = ["chosen", "left", "refused", "passed"];

function castingPanel({ programme, now }: Stage, zone: Zone, nameOf: Naming): Panel {
  const casting = castingOf(programme, zone);
  const news = casting.outcome === "uncast" ? say(WORDS.uncast) : newsOf(zone, casting, nameOf);
  const rows = casting.calls
    .toSorted((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict))
    .map((call) => ({
      name: nameOf(call.actor),
      detail: say(WORDS[call.verdict], {
        role: roleOf(zone, call.role).name,
        ...("why" in call && { why: say(WHYS[call.why]) }),
      }),
      share: call.fit,
      figures: [percent(call.fit)],
      ...(call.verdict === "chosen" && { verdict: say(WORDS.cast) }),
    }));
  return {
    kind: "ranking",
    title: say(WORDS.casting, { scene: zone.name }),
    note: say(WORDS.ago, { seconds: secondsIn(now - casting.since), news }),
    columns: [say(WORDS.fit)],
    rows,
    empty: say(WORDS.nobody),
  };
}

function stateOf(
  { programme, company, now, timeOfDay }: Stage,
  { id, trigger }: Zone,
  { state }: Vocabulary,
): Localised {
  const casting: Casting | undefined = programme.castings[id];
  if (programme.playing[id]) return say(WORDS.playing);
  if (casting && now < casting.opensAt) return say(WORDS.paused, { seconds: secondsIn(casting.opensAt - now) });
  if (!isTime(trigger, timeOfDay)) return say(WORDS.early);
  const unmet = trigger.when.find((each) => !company.holds(each));
  return unmet === undefined ? say(WORDS.ready) : say(WORDS.unmet, { state: say(state[unmet] as Pair) });
}
