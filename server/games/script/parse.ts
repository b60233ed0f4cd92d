import type { ZodType, z } from "zod";
import { untranslated } from "../../../shared/text.ts";
import type { Problem } from "../reading.ts";
import type { Fault } from "./layers.ts";
import { plainWords } from "./plain-words.ts";

/** A work's script. Faults that are found later become problems through `placed`. */
export function parseScript<T>(content: unknown, schema: ZodType<T>): { script: T } | { problems: Problem[] } {
  const checked = checkScript(content, schema);
  return "faults" in checked ? { problems: placed(checked.faults) } : checked;
}

/** What `Layers.located` is to a file: each problem has its path, since a work has no lines. */
export function placed(faults: readonly Fault[], severity: Problem["severity"] = "error"): Problem[] {
  return faults.map(({ path, message, text, element, stray }) => ({
    severity,
    message: `${[path.join("."), message].filter(Boolean).join(": ")}.`,
    text: text ?? untranslated(`${message.charAt(0).toUpperCase()}${message.slice(1)}.`),
    path: path.map((step) => (typeof step === "number" ? step : String(step))),
    ...(element === undefined ? {} : { element }),
    ...(stray && { stray }),
  }));
}

export function checkScript<T>(content: unknown, schema: ZodType<T>): { script: T } | { faults: Fault[] } {
  const parsed = schema.safeParse(content, {
    reportInput: true,
    error: (issue) => {
      if (issue.code === "invalid_key") return issue.issues[0]?.message;
      return issue.input === undefined ? "missing" : undefined;
    },
  });
  return parsed.success ? { script: parsed.data } : { faults: parsed.error.issues.flatMap(faultsIn) };
}

function faultsIn(issue: z.core.$ZodIssue): Fault[] {
  if (issue.code !== "unrecognized_keys")
    return [{ path: issue.path, message: issue.message, text: plainWords(issue) }];
  return issue.keys.map((key) => ({
    path: [...issue.path, key],
    message: `there is no such field${key.includes(" ") ? ". Between braces, words that hold a comma need quotes" : ""}`,
    text: { en: `The game has no field “${key}”.`, fr: `Le jeu n’a pas de champ « ${key} ».` },
    stray: true,
  }));
}
