import type { Plan } from "../../../shared/protocol/lessons.ts";

export const numberIn = (form: FormData, name: string): number | null =>
  form.get(name) ? Number(form.get(name)) : null;

/** Reads the launch form. The seats of the `n`th profession are its fields `profession.<n>`. */
export function planFrom(form: FormData, professions: readonly string[]): Plan {
  const all = (name: string) => form.getAll(name).map(String);
  const settings = [...form].flatMap(([name, choice]) =>
    name.startsWith("setting.") ? [[name.slice("setting.".length), String(choice)]] : [],
  );
  return {
    teaming: form.get("teaming") === "groups" ? "groups" : "random",
    teams: numberIn(form, "teams"),
    reserved: all("reserved"),
    professions: Object.fromEntries(professions.map((name, index) => [name, all(`profession.${index}`)])),
    seed: numberIn(form, "seed"),
    minutes: numberIn(form, "minutes"),
    settings: Object.fromEntries(settings),
    watchFor: [...new Set(all("watchFor").map((line) => line.trim()))].filter(Boolean),
  };
}
