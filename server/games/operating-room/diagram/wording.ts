import { type Localised, untranslated } from "../../../../shared/text.ts";
import type { DiagramNode, Flow, Trigger } from "./diagram.ts";
import { type Graph, reach } from "./graph.ts";

const words = (en: string, fr: string): Localised => ({ en, fr });

const HAPPENS = words("Something happens", "Un événement survient");

/** What a player does when a token waits for an event. */
const WAITS: Partial<Record<Trigger["type"], Localised>> = {
  timer: words("Let the time pass", "Laisser passer le temps"),
  conditional: words("Wait for the condition", "Attendre la condition"),
  message: words("Receive a message", "Recevoir un message"),
  signal: words("Receive a signal", "Recevoir un signal"),
};

/** What may befall work in hand. */
const BEFALLS: Partial<Record<Trigger["type"], Localised>> = {
  timer: words("Time is up", "Le délai est écoulé"),
  conditional: words("A condition is met", "Une condition est remplie"),
  message: words("A message comes", "Un message arrive"),
  signal: words("A signal comes", "Un signal arrive"),
  error: words("Something goes wrong", "Un problème survient"),
  escalation: words("The matter is escalated", "Le cas est remonté"),
  cancel: words("It is cancelled", "C’est annulé"),
};

/** Names the steps that an author has not named, in words for players. */
export class Wording {
  constructor(private readonly graph: Graph) {}

  /** By its question and its answer, or else by where it leads. */
  decision(node: DiagramNode, flow: Flow): Localised {
    const ahead = this.#ahead(this.graph.node(flow.to));
    const answer = flow.name ? untranslated(flow.name) : words(`→ ${ahead.en}`, `→ ${ahead.fr}`);
    const question = node.name ? `${node.name}${/[?:]$/.test(node.name) || !flow.name ? "" : ":"} ` : "";
    return words(question + answer.en, question + answer.fr);
  }

  pick(node: DiagramNode, flow: Flow): Localised {
    const { en, fr } = this.decision(node, flow);
    return flow.isDefault
      ? words(`${en} (only this)`, `${fr} (seulement)`)
      : words(`Include: ${en}`, `Inclure : ${fr}`);
  }

  goOn({ name }: DiagramNode): Localised {
    return about(words("Go on with the ways included", "Continuer avec les voies incluses"), name);
  }

  start(node: DiagramNode): Localised {
    if (node.name) return untranslated(node.name);
    const { en, fr } = this.#ahead(node);
    return words(`Start → ${en}`, `Début → ${fr}`);
  }

  again({ name, repeats }: DiagramNode): Localised {
    if (repeats?.marker === "multi-instance") return about(words("Another one", "Encore un"), name);
    return about(repeats?.least === 0 ? words("Do it", "Le faire") : words("Do it again", "Recommencer"), name);
  }

  stop({ name }: DiagramNode): Localised {
    return about(words("No more", "C’est tout"), name);
  }

  event(node: DiagramNode): Localised {
    const message = this.graph.messageFromOutside(node);
    const type = node.triggers?.[0]?.type ?? (message ? "message" : undefined);
    const opening = (type && ((node.kind === "catch" ? WAITS[type] : undefined) ?? BEFALLS[type])) ?? HAPPENS;
    const sender = this.graph.diagram.pools?.find(({ id }) => id === message?.from)?.name;
    const from = sender ? words(`${opening.en} from ${sender}`, `${opening.fr} de « ${sender} »`) : opening;
    const { en, fr } = about(from, node.name || message?.name || "");
    if (node.name || message?.name) return words(en, fr);
    // Two nameless events would read alike.
    const ahead = this.#ahead(node);
    return words(`${en} → ${ahead.en}`, `${fr} → ${ahead.fr}`);
  }

  /** The first thing with a name on the way from a node. */
  #ahead(node: DiagramNode): Localised {
    const onward = reach([node], (passed) => (passed.name ? [] : this.graph.outOf(passed).map(this.#target)));
    const named = [...onward].find(({ name }) => name);
    if (named) return untranslated(named.name);
    return [...onward].some(({ kind }) => kind === "task") ? words("next task", "tâche suivante") : words("end", "fin");
  }

  readonly #target = ({ to }: Flow) => this.graph.node(to);
}

function about({ en, fr }: Localised, name: string): Localised {
  return name ? words(`${en}: ${name}`, `${fr} : ${name}`) : words(en, fr);
}
