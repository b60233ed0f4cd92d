import type { Json } from "../../../shared/json.ts";
import { type Fields, fieldsOf, isFields, listOf, valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";

/** What the fields take from a JSON Schema. */
export type Rule = {
  type?: string;
  default?: Json;
  enum?: string[];
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  maxItems?: number;
  maxProperties?: number;
};

/** What the schema says of the value at `path`. Among alternatives, the first to say a thing is believed. */
export function ruleAt(schema: Json, path: Path): Rule {
  const alternatives = (node: Json | undefined): Fields[] => {
    if (!isFields(node)) return [];
    const referred = typeof node.$ref === "string" ? [valueAt(schema, node.$ref.split("/").slice(1))] : [];
    const others = [...referred, ...listOf(node.anyOf), ...listOf(node.oneOf), ...listOf(node.allOf)];
    return [node, ...others.flatMap(alternatives)];
  };
  const child = (node: Fields, step: string | number) =>
    typeof step === "number"
      ? (listOf(node.prefixItems)[step] ?? node.items)
      : (valueAt(fieldsOf(node.properties), [step]) ?? node.additionalProperties);

  let nodes = alternatives(schema);
  for (const step of path) nodes = nodes.flatMap((node) => alternatives(child(node, step)));
  return Object.assign({}, ...nodes.reverse());
}
