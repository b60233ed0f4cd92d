import type { Field } from "../../../../shared/games/arena/field.ts";
import { otherSide, SIDES, type Side } from "../../../../shared/games/arena/ruleset.ts";
import { mean } from "../../../ai/range.ts";
import type { Bot } from "../bots/bot.ts";
import { duel } from "../bots/duel.ts";
import { drawRules } from "../engine/draw.ts";
import { fieldOf } from "../script/map.ts";
import type { Script } from "../script/script.ts";
import { MAPS } from "./scripts.ts";

const FIELDS = MAPS.map(({ map }) => fieldOf(map));

export const seedsFrom = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);

/** The shipped maps take turns from seed to seed. `score` is the first bot's: 1 for a win, and a half for a draw. */
export function meeting(bot: Bot, rival: Bot, side: Side, seed: number, way: "drawn" | "default") {
  const [script, field] = [MAPS[seed % MAPS.length] as Script, FIELDS[seed % MAPS.length] as Field];
  const rules = way === "drawn" ? drawRules(script, seed) : script.rules;
  const bots = { [side]: bot, [otherSide(side)]: rival } as Record<Side, Bot>;
  const { position, accounts } = duel(field, rules, bots, seed);
  const winner = position.result?.winner;
  return { score: winner ? Number(winner === side) : 0.5, position, account: accounts[side] };
}

/** Both sides of every seed. */
export const series = (bot: Bot, rival: Bot, seeds: number[], way: "drawn" | "default") =>
  seeds.flatMap((seed) => SIDES.map((side) => meeting(bot, rival, side, seed, way)));

export const scoreIn = (meetings: { score: number }[]) => mean(meetings.map(({ score }) => score));
