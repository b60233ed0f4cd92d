import type { Inspection, Panel } from "../../shared/inspection.ts";
import type { Json } from "../../shared/json.ts";
import type { Text } from "../../shared/text.ts";
import type { Rules } from "../games/contract.ts";

export function inspected<State extends Json>(
  rules: Pick<Rules<State>, "inspect">,
  state: State,
  entity: string,
): Inspection | null {
  const looking = rules.inspect(state, entity);
  for (let slice = looking.next(); ; slice = looking.next()) if (slice.done) return slice.value;
}

export const panelsOf = <Kind extends Panel["kind"]>(inspection: Inspection | null, kind: Kind) =>
  (inspection?.tabs ?? [])
    .flatMap(({ panels }) => panels)
    .filter((panel): panel is Extract<Panel, { kind: Kind }> => panel.kind === kind);

/** An author's words in English, or a phrase's key. */
export const plain = (text: Text | undefined) => text && ("key" in text ? text.key : text.en);
