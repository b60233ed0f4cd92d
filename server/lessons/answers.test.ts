import { expect, test } from "vitest";
import { planSchema } from "../../shared/protocol/lessons.ts";
import { rulesOf } from "../games/day-camp/rules.ts";
import { WEEK } from "../games/day-camp/testing/camp.ts";
import { withTranslations } from "./answers.ts";

test("the game's lines for observers keep every language, and the instructor's own stay as typed", () => {
  const rules = rulesOf(WEEK);
  const [first, second] = rules.guide?.(rules.start(1)).watchFor ?? [];
  const plan = planSchema.parse({ watchFor: [first?.en, second?.fr, "Who leads?"] });
  expect(withTranslations(plan, rules)).toEqual({ ...plan, translated: [first, second] });
});
