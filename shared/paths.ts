import type { Json } from "./json.ts";
import type { Path } from "./problem.ts";

export type Fields = { readonly [key: string]: Json | undefined };

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A draft may hold anything, so these read whatever is not a table or a list as an empty one. */
export const fieldsOf = (value: Json | undefined): Fields => (isFields(value) ? value : {});
export const listOf = (value: Json | undefined): readonly Json[] => (Array.isArray(value) ? value : []);

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Fields)[step];
  }
  return value;
}

/** A copy with `value` at `path`, sharing all else. Missing parents are made, and `undefined` takes the value out. */
export function withValue(root: Json | undefined, path: Path, value: Json | undefined): Json {
  const [step, ...rest] = path;
  if (step === undefined) return value ?? null;
  if (value === undefined && valueAt(root, path) === undefined) return root ?? null;
  const inner = rest.length === 0 ? value : withValue(valueAt(root, [step]), rest, value);
  if (typeof step === "number") {
    const list = listOf(root);
    if (inner === undefined) return list.filter((_, at) => at !== step);
    return Array.from({ length: Math.max(list.length, step + 1) }, (_, at) =>
      at === step ? inner : (list[at] ?? null),
    );
  }
  const fields = Object.entries({ ...fieldsOf(root), [step]: inner });
  return Object.fromEntries(fields.filter(([, each]) => each !== undefined));
}

/** Whether `path` is `parent` or leads through it. */
export function isWithin(path: Path | undefined, parent: Path): boolean {
  return path !== undefined && path.length >= parent.length && parent.every((step, at) => `${step}` === `${path[at]}`);
}
