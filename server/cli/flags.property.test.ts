import fc from "fast-check";
import { expect, test } from "vitest";
import { checkChoices } from "../../shared/protocol/settings.ts";
import type { Playable } from "../games/catalogue.ts";
import { InputError } from "../input-error.ts";
import { awkwardText, mutatedText, seeded } from "../testing/mutations.ts";
import { SEATS, toyCatalogue } from "../testing/toy.ts";
import { settingsFrom, standInsFrom } from "./simulate.ts";

const toy = toyCatalogue().find("toy") as Playable;
const { briefing } = toy.rules;
const SETTINGS = (briefing.settings ?? []).flatMap(({ id, choices }) => choices.map((choice) => `${id}=${choice.id}`));

function flagsLike(valid: string[]) {
  const flag = fc.oneof(fc.constantFrom(...valid), ...valid.map(mutatedText), awkwardText);
  return fc.array(flag, { maxLength: 3 });
}

function unlessRefused<Value>(name: string, flags: string[], read: () => Value): Value | undefined {
  try {
    return read();
  } catch (failure) {
    if (!(failure instanceof InputError)) throw failure;
    expect(flags.some((flag) => failure.message.startsWith(`${name} ${flag}: `))).toBe(true);
    return undefined;
  }
}

test("any --seat names seats of the scenario, or is refused by name", () => {
  fc.assert(
    fc.property(flagsLike(["red=random", "blue=idle", "red=npc"]), (flags) => {
      const standIns = unlessRefused("--seat", flags, () => standInsFrom(flags, toy));
      expect(SEATS).toEqual(expect.arrayContaining(Object.keys(standIns ?? {})));
    }),
    seeded(200),
  );
});

test("any --set gives choices on offer and drops none, or is refused by name", () => {
  fc.assert(
    fc.property(flagsLike(SETTINGS), (flags) => {
      const settings = unlessRefused("--set", flags, () => settingsFrom(flags, toy));
      if (!settings) return;
      expect(checkChoices(briefing, settings)).toBeUndefined();
      expect(settings).toEqual(Object.fromEntries(flags.map((flag) => flag.split("="))));
    }),
    seeded(200),
  );
});
