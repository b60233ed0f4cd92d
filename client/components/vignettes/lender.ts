import type { Json } from "../../../shared/json.ts";
import { fieldsOf, valueAt } from "../../../shared/paths.ts";

/**
 * Another zone of the same scene that has values which `zone` still needs, and those values.
 * A parameter that has a default is not needed.
 */
export function lenderTo(script: Json, zone: string): { zone: string; values: Record<string, Json> } | undefined {
  const at = (...path: string[]) => valueAt(script, path) ?? null;
  const scene = String(at("zones", zone, "scene"));
  const needed = Object.keys(fieldsOf(at("scenes", scene, "parameters"))).filter(
    (id) => at("scenes", scene, "parameters", id, "default") === null && at("zones", zone, "with", id) === null,
  );
  for (const other of Object.keys(fieldsOf(at("zones")))) {
    if (at("zones", other, "scene") !== scene) continue;
    const values = needed.map((id) => [id, at("zones", other, "with", id)]).filter(([, value]) => value !== null);
    if (values.length > 0) return { zone: other, values: Object.fromEntries(values) };
  }
  return undefined;
}
