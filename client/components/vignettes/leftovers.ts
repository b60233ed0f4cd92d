import type { Json } from "../../../shared/json.ts";
import { fieldsOf, listOf, valueAt, withValue } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";

/** Takes out the tracks of a role that is gone, and the values of a parameter that is: no form would show them. */
export function withoutLeftovers(script: Json): Json {
  const keysAt = (path: Path) => Object.keys(fieldsOf(valueAt(script, path)));
  const strays = (table: Path, owners: Path) =>
    keysAt(table).flatMap((key) => (keysAt(owners).includes(key) ? [] : [[...table, key]]));
  const tracks = keysAt(["scenes"]).flatMap((id) => {
    const beats = listOf(valueAt(script, ["scenes", id, "timeline"])).map((_, at) => ["timeline", at, "tracks"]);
    return [...beats, ["ending"]].flatMap((table) => strays(["scenes", id, ...table], ["scenes", id, "roles"]));
  });
  const values = keysAt(["zones"]).flatMap((id) => {
    const scene = String(valueAt(script, ["zones", id, "scene"]));
    return keysAt(["scenes"]).includes(scene) ? strays(["zones", id, "with"], ["scenes", scene, "parameters"]) : [];
  });
  return [...tracks, ...values].reduce<Json>((pruned, path) => withValue(pruned, path, undefined), script);
}
