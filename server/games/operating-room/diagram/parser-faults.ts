import type { Warning } from "bpmn-moddle";
import { error, type Problem } from "../../reading.ts";
import { mentionElement } from "./elements.ts";
import { at } from "./problems.ts";

/** The tags whose loss would change what is played. Data, annotations, drawings and vendors' tags never do. */
const NEEDED_FOR_PLAY =
  /^(\w*task|\w*event|\w*gateway|\w*process|\w*eventDefinition|\w*loopCharacteristics|sequenceFlow|messageFlow|callActivity|transaction|lane|\w*laneSet|participant|collaboration|conditionExpression)$/i;

/** There is no telling what such a tag was meant to be. */
const MISSPELT = /^unknown type <bpmn:/;

const UNPARSABLE =
  /^unparsable content (?:<\/?(?:[\w.-]+:)?(?<tag>[\w.-]+))?.*?line: (?<line>\d+).*nested error: (?<cause>.*)$/s;

const NEEDLESS_ID = /(<(?:[\w.-]+:)?(?:\w+EventDefinition|laneSet|childLaneSet)\s(?:[^<>]*?\s)?)id="([^"<>]*)"/g;

/** Some tools make the id of an event definition or a lane set from a label, spaces and all. Play needs neither. */
export function withoutNeedlessIds(xml: string): string {
  return xml.replace(NEEDLESS_ID, (whole, opening, id) => (/^[a-z_][\w.-]*$/i.test(id) ? whole : opening));
}

/** bpmn-moddle drops what it cannot read and only warns. Such a diagram must not be played with parts missing. */
export function droppedElements(warnings: readonly Warning[]): Problem[] {
  return warnings.flatMap(({ message, element, property, value }) => {
    if (element && property === "bpmn:eventDefinitionRef") {
      const message = `The ${mentionElement(element)} refers to the event definition ${value}, which is not in the file.`;
      return at(element, "unsupported", error(message));
    }
    const { tag = "", line, cause = "" } = UNPARSABLE.exec(message)?.groups ?? {};
    const isNeeded = NEEDED_FOR_PLAY.test(tag) && !/^unrecognized element <(?!bpmn:)/.test(cause);
    if (!isNeeded && !MISSPELT.test(cause)) return [];
    return error(`The <${tag}> on line ${Number(line) + 1} could not be read: ${explained(cause)}`);
  });
}

export function notADiagram(failure: Error & { warnings?: Warning[] }): Problem {
  const { line, cause } = UNPARSABLE.exec(failure.message)?.groups ?? {};
  if (cause === undefined)
    return error("This is not a BPMN 2.0 diagram: its root element is not BPMN's <definitions>.");
  return error(`This is not well-formed XML: ${cause} on line ${Number(line) + 1}.`);
}

function explained(cause: string): string {
  const { fault, id } = /^(?<fault>illegal|duplicate) ID <(?<id>.*)>$/s.exec(cause)?.groups ?? {};
  if (MISSPELT.test(cause)) return "BPMN 2.0 has no such element.";
  if (fault === "duplicate") return `the id "${id}" is used twice.`;
  if (fault) return `the id "${id}" must start with a letter and hold no space or accent.`;
  return `${cause}.`;
}
