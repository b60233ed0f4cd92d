import type { Pair } from "../../../shared/pairs.ts";
import type { Language, Localised } from "../../../shared/text.ts";
import { PULLS, ROLE_BLANK } from "../../../shared/vignettes.ts";
import { type Casting, type Cut, playersOf, roleOf, type Why } from "../../ai/vignettes/programme.ts";
import type { Zone } from "../../ai/vignettes/vignette.ts";
import { listed, say } from "../guide-words.ts";

export type Naming = (actor: string) => Localised;

export const WHYS: Record<Why, Pair> = {
  ...PULLS,
  unwilling: ["no wish to", "pas envie"],
  engaged: ["already in another scene", "déjà dans une autre scène"],
  taken: ["a more pressing scene", "une scène plus pressante"],
  away: ["called away", "l’appel d’ailleurs"],
};

export const CUTS: Record<Cut, Pair> = {
  deserted: ["someone it needed has left", "il manque quelqu’un"],
  displaced: ["something else takes its place", "autre chose prend sa place"],
  lapsed: ["the moment has passed", "le moment est passé"],
  stopped: ["it is time for something else", "il est l’heure d’autre chose"],
};

const WORDS = {
  news: ["{{scene}}: {{news}}", "{{scene}} : {{news}}"],
  cut: ["It ends early, as {{why}}.", "La scène tourne court, car {{why}}."],
  left: ["{{name}} leaves before the end ({{why}}).", "{{name}} s’en va avant la fin ({{why}})."],
  someone: ["someone", "quelqu’un"],
} as const satisfies Record<string, Pair>;

/** Puts those who have each role, or else those who had it, into an author's words. */
export function withCast(words: Localised, casting: Casting, nameOf: Naming): Localised {
  const namesOf = (role: string) => {
    const players = playersOf(casting).filter((call) => call.role === role);
    const present = players.filter(({ verdict }) => verdict === "chosen");
    const named = (present.length > 0 ? present : players).map(({ actor }) => nameOf(actor));
    return named.length > 0 ? listed(named) : say(WORDS.someone);
  };
  const fill = (language: Language) => words[language].replace(ROLE_BLANK, (_, role) => namesOf(role)[language]);
  return { en: fill("en"), fr: fill("fr") };
}

/** The last caption of a scene that was played out, why one was not, or else its first caption. */
export function newsOf(zone: Zone, casting: Casting, nameOf: Naming): Localised {
  const { outcome, calls } = casting;
  if (outcome === "played" || outcome === "playing" || outcome === "uncast") {
    const { caption } = zone.vignette.timeline.at(outcome === "played" ? -1 : 0) as Zone["vignette"]["timeline"][0];
    return withCast(caption, casting, nameOf);
  }
  const deserter = calls.findLast(({ verdict, role }) => verdict === "left" && roleOf(zone, role).kind === "main");
  return outcome === "deserted" && deserter?.verdict === "left"
    ? say(WORDS.left, { name: nameOf(deserter.actor), why: say(WHYS[deserter.why]) })
    : say(WORDS.cut, { why: say(CUTS[outcome]) });
}

/** For the log. */
export const lineOf = (zone: Zone, casting: Casting, nameOf: Naming): Localised =>
  say(WORDS.news, { scene: zone.name, news: newsOf(zone, casting, nameOf) });
