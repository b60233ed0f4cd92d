import type { Pair } from "../../../shared/pairs.ts";
import type { Localised } from "../../../shared/text.ts";
import { type ParameterKind, parameterIn, ROLE_BLANK, TAKES, type Vocabulary } from "../../../shared/vignettes.ts";
import type { Value } from "../../ai/vignettes/parameters.ts";
import { say } from "../guide-words.ts";
import type { Fault } from "../script/read.ts";
import { MOST_SECONDS, type SceneScript, type Vignettes, type ZoneScript } from "./script.ts";

/** The same faults, for an author who sees forms. */
const WORDS = {
  gone: ["This refers to something that is no longer there.", "Ceci renvoie à quelque chose qui n’existe plus."],
  pick: ["Pick one from the list.", "Choisissez dans la liste."],
  kind: ["This parameter is of another kind.", "Ce paramètre est d’un autre type."],
  words: ["Write the words.", "Écrivez les paroles."],
  seconds: ["Give a duration of up to {{most}} s.", "Donnez une durée d’au plus {{most}} s."],
  value: ["The scene needs a value for “{{name}}”.", "La scène a besoin d’une valeur pour « {{name}} »."],
  lead: ["The first role must be a main one.", "Le premier rôle doit être principal."],
  stray: ["This step takes no such setting.", "Cette étape ne prend pas ce réglage."],
  blank: ["There is no role “{{role}}”.", "Il n’y a pas de rôle « {{role}} »."],
  hours: ["These hours leave no time for the scene.", "Ces heures ne laissent aucun moment à la scène."],
} as const satisfies Record<string, Pair>;

type Path = PropertyKey[];
type Faults = Generator<Fault>;

const fault = (path: Path, message: string, words: Pair, blanks?: Parameters<typeof say>[1]): Fault => ({
  path,
  message,
  text: say(words, blanks),
});

/** What is wrong with well-formed scenes and zones, in a game with this vocabulary and these places. */
export function* faultsIn({ scenes, zones }: Vignettes, vocabulary: Vocabulary, places: readonly string[]): Faults {
  for (const [id, scene] of Object.entries(scenes)) yield* new Proofs(scene, vocabulary).ofScene(["scenes", id]);
  for (const [id, zone] of Object.entries(zones)) {
    const path = ["zones", id];
    const { place, trigger } = zone;
    if (place !== null && !places.includes(place))
      yield fault([...path, "place"], `there is no place "${place}"`, WORDS.gone);
    for (const [at, state] of trigger.when.entries())
      yield* among(vocabulary.state, state, [...path, "trigger", "when", at]);
    if (trigger.until === (trigger.from ?? 0))
      yield fault([...path, "trigger", "until"], "this leaves no time for the scene", WORDS.hours);
    const scene = scenes[zone.scene];
    if (scene) yield* new Proofs(scene, vocabulary).ofValues(zone, [...path, "with"]);
    else yield fault([...path, "scene"], `there is no scene "${zone.scene}"`, WORDS.gone);
  }
}

function* among(names: object, given: unknown, path: Path): Faults {
  if (typeof given !== "string" || !Object.hasOwn(names, given))
    yield fault(path, `expected one of ${Object.keys(names).join(", ")}`, WORDS.pick);
}

class Proofs {
  constructor(
    private readonly scene: SceneScript,
    private readonly vocabulary: Vocabulary,
  ) {}

  *ofScene(path: Path): Faults {
    const { parameters, roles, timeline, ending } = this.scene;
    for (const [id, parameter] of Object.entries(parameters)) {
      if (parameter.default !== null)
        yield* this.#value(parameter.kind, parameter.default, [...path, "parameters", id, "default"]);
    }
    for (const [rank, [id, { kind, is, prefers }]] of Object.entries(roles).entries()) {
      const role = [...path, "roles", id];
      if (rank === 0 && kind !== "main") yield fault([...role, "kind"], "the first role must be `main`", WORDS.lead);
      for (const [at, quality] of is.entries()) yield* this.#field("quality", quality, [...role, "is", at]);
      for (const quality in prefers) yield* among(this.vocabulary.quality, quality, [...role, "prefers", quality]);
    }
    for (const [at, { caption, prop, seconds, tracks }] of timeline.entries()) {
      const beat = [...path, "timeline", at];
      yield* this.#field("words", caption, [...beat, "caption"]);
      yield* this.#field("seconds", seconds, [...beat, "seconds"]);
      if (prop !== null) yield* this.#field("prop", prop, [...beat, "prop"]);
      yield* this.#tracks(tracks, [...beat, "tracks"]);
    }
    yield* this.#tracks(ending, [...path, "ending"]);
  }

  *ofValues({ with: values }: ZoneScript, path: Path): Faults {
    const { parameters } = this.scene;
    for (const id in values)
      if (!parameters[id]) yield fault([...path, id], "the scene has no such parameter", WORDS.gone);
    for (const [id, parameter] of Object.entries(parameters)) {
      const value = values[id];
      if (value !== undefined) yield* this.#value(parameter.kind, value, [...path, id]);
      else if (parameter.default === null)
        yield fault([...path, id], "missing, and it has no default", WORDS.value, { name: parameter.name });
    }
  }

  *#tracks(tracks: SceneScript["ending"], path: Path): Faults {
    for (const [role, steps] of Object.entries(tracks)) {
      if (!this.scene.roles[role]) yield fault([...path, role], `there is no role "${role}"`, WORDS.gone);
      for (const [at, step] of steps.entries()) {
        const kinds = {
          with: TAKES[step.do],
          words: step.do === "say" ? "words" : undefined,
          seconds: "seconds",
        } as const;
        for (const field of ["with", "words", "seconds"] as const) {
          const [kind, here] = [kinds[field], [...path, role, at, field]];
          if (kind) yield* this.#field(kind, step[field], here);
          else if (step[field] !== null) yield fault(here, `${step.do} takes no \`${field}\``, WORDS.stray);
        }
      }
    }
  }

  /** A value, or a parameter that stands for one. */
  *#field(kind: ParameterKind, given: Value | null, path: Path): Faults {
    const name = parameterIn(given);
    if (name === undefined) return yield* this.#value(kind, given, path);
    const parameter = Object.hasOwn(this.scene.parameters, name) ? this.scene.parameters[name] : undefined;
    if (!parameter) yield fault(path, `there is no parameter "${name}"`, WORDS.gone);
    else if (parameter.kind !== kind) yield fault(path, `expected a parameter of the kind \`${kind}\``, WORDS.kind);
  }

  *#value(kind: ParameterKind, given: Value | null, path: Path): Faults {
    if (kind === "seconds") {
      if (typeof given !== "number" || given < 0 || given > MOST_SECONDS)
        yield fault(path, `expected up to ${MOST_SECONDS} seconds`, WORDS.seconds, { most: MOST_SECONDS });
    } else if (kind !== "words") yield* among(this.vocabulary[kind], given, path);
    else if (given === null || typeof given === "number") yield fault(path, "expected some words", WORDS.words);
    else yield* this.#blanks(given, path);
  }

  *#blanks(words: string | Localised, path: Path): Faults {
    const written = typeof words === "string" ? words : `${words.en} ${words.fr}`;
    for (const role of new Set([...written.matchAll(ROLE_BLANK)].map(([, name]) => name as string))) {
      if (!Object.hasOwn(this.scene.roles, role))
        yield fault(path, `there is no role "${role}"`, WORDS.blank, { role: { en: role, fr: role } });
    }
  }
}
