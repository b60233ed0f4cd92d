import { useTranslation } from "react-i18next";
import type { Pair } from "../../../shared/pairs.ts";
import type { Condition, Need } from "../../../shared/strategy.ts";
import { useText } from "../../texts/use-text.ts";
import { useLabelsOf } from "../forms/labels.ts";
import { wordsOfId } from "../forms/names.ts";

// biome-ignore format: a table
const LABELS = {
  task: ["Task", "Tâche"],
  logical: ["One at a time", "Un à la fois"],
  parallel: ["All at once", "Tous à la fois"],
  first: ["At first", "Au début"],
  from: ["From", "Depuis"],
  if: ["If", "Si"],
  and: ["and", "et"],
  otherwise: ["Otherwise", "Sinon"],
  never: ["Never entered", "Jamais atteint"],
  importance: ["Importance", "Importance"],
  needs: ["needs", "exige"],
  takes: ["can use", "peut employer"],
  repeated: ["shown in full elsewhere", "détaillé ailleurs"],
  gone: ["No longer exists", "N’existe plus"],
  running: ["Runs", "Actif"],
  share: ["Its share of the resources", "Sa part des ressources"],
  nothing: ["Was given nothing", "N’a rien reçu"],
} as const satisfies Record<string, Pair>;

/**
 * A game names its words with the phrases `behaviour.<id>`, `task.<id>`, `fact.<id>` and `resource.<id>`. A fact that is
 * 0 or 1 may also have `holds.<id>` and `fails.<id>`. A resource may have `one.<id>` and `several.<id>`, to follow a count.
 */
export function useStrategyWords() {
  const { i18n } = useTranslation();
  const words = useText();
  const { say } = useLabelsOf(LABELS);
  const phrase = (key: string) =>
    /^[\w.-]+$/.test(key) && i18n.exists(key, { ns: "game" }) ? words({ key }) : undefined;
  /** An author's own behaviour goes by the words of its id. */
  function named(family: "behaviour" | "task" | "fact" | "resource", id: string): string {
    return phrase(`${family}.${id}`) ?? wordsOfId(id);
  }
  function condition({ fact, atLeast, atMost }: Condition): string {
    const [admitsNo, admitsYes] = [0, 1].map((value) => (atLeast ?? value) <= value && value <= (atMost ?? value));
    const plain = admitsNo !== admitsYes && phrase(`${admitsYes ? "holds" : "fails"}.${fact}`);
    if (plain) return plain;
    const number = (value: number) => value.toLocaleString(i18n.language).replace("-", "−");
    const [low, high] = [atLeast, atMost].map((bound) => (bound === undefined ? undefined : number(bound)));
    const name = named("fact", fact);
    if (low && high)
      return low === high ? `${name}\u00a0=\u00a0${low}` : `${low}\u00a0≤\u00a0${name}\u00a0≤\u00a0${high}`;
    return low ? `${name}\u00a0≥\u00a0${low}` : high ? `${name}\u00a0≤\u00a0${high}` : name;
  }
  function need({ resource, count }: Need): string {
    const counted = phrase(`${count === 1 ? "one" : "several"}.${resource}`);
    return counted ? `${count}\u00a0${counted}` : `${named("resource", resource)}\u00a0×\u00a0${count}`;
  }
  const percent = (share: number) => share.toLocaleString(i18n.language, { style: "percent" });
  return { say, named, condition, need, percent };
}
