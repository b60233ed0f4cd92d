import { z } from "zod";
import { SHORT_FORMS } from "./fields.ts";

type Schema = z.core.JSONSchema.BaseSchema;

const OPTIONS = { io: "input", target: "draft-7", unrepresentable: "any" } as const;

/** The JSON Schema by which a text editor completes and checks a game's YAML file. It knows shapes, not references. */
export function editorSchema(game: string, script: z.ZodType): Schema {
  const { required = [], properties = {}, ...whole } = z.toJSONSchema(script, { ...OPTIONS, reused: "ref", override });
  const definitionOf = (field: Schema): Schema => {
    const reference = field.$ref ?? (field.allOf?.[0] as Schema | undefined)?.$ref;
    const definitions = whole.definitions as Record<string, Schema>;
    return reference ? definitionOf(definitions[reference.replace("#/definitions/", "")] as Schema) : field;
  };
  const loosened = (field: Schema): Schema => {
    const definition = definitionOf(field);
    const forms = definition.anyOf as Schema[] | undefined;
    if (forms?.some(({ type }) => type === "null")) return { ...definition, anyOf: forms.map(loosened) };
    return definition.type === "object" ? asChanges(definition) : field;
  };
  const fields = Object.entries(properties as Record<string, Schema>).map(([name, field]) => [name, loosened(field)]);
  return {
    title: `A scenario of Understudy's game ${game}`,
    ...whole,
    properties: {
      game: { const: game },
      extends: { type: "string", description: "A shipped scenario's name, or a file's path from this one" },
      ...Object.fromEntries(fields),
    },
    anyOf: [{ required: ["extends"] }, { required }],
  };
}

function override({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodType; jsonSchema: Schema }): void {
  const { short } = SHORT_FORMS.get(zodSchema) ?? {};
  if (!short) return;
  const { $schema: _, ...shortForm } = z.toJSONSchema(short as z.ZodType, OPTIONS);
  const fullForm = { ...jsonSchema };
  for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
  jsonSchema.anyOf = [shortForm, fullForm];
}

/** A script that extends another gives only the rows that differ, and takes one out with `null`. */
function asChanges({ required: _, ...table }: Schema): Schema {
  const row = table.additionalProperties;
  return typeof row === "object" ? { ...table, additionalProperties: { anyOf: [row, { type: "null" }] } } : table;
}

/** For the studio's forms. Without references, a behaviour tree's twelve levels would be written out branch by branch. */
export const formSchemaOf = (script: z.ZodType): Schema =>
  z.toJSONSchema(script, { io: "input", unrepresentable: "any", reused: "ref" });
